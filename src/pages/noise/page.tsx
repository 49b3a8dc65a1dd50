import type { Variance } from '../../engine/schemas/variance.ts';
import { varianceDocument } from '../../views/variance.ts';
import { Blocks } from '../common/parts/blocks.tsx';
import { type InWorkflow, WorkflowFrame } from '../common/parts/workflow-frame.tsx';
import { addressesIn } from '../common/paths.ts';
import type { Html } from '../common/render.ts';

export function NoisePage({ at, version, variance }: { at: InWorkflow; version: string; variance: Variance }): Html {
  const { title, blocks } = varianceDocument(variance);
  return (
    <WorkflowFrame at={at} tab="History">
      <h2>{`${title} of version ${version}`}</h2>
      <Blocks of={blocks} addresses={addressesIn(at.workflow)} />
    </WorkflowFrame>
  );
}

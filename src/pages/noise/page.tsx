import type { Variance } from '../../engine/schemas/variance.ts';
import { varianceDocument } from '../../views/variance.ts';
import { Blocks } from '../common/parts/blocks.tsx';
import { Notice, Pager } from '../common/parts/sections.tsx';
import { WorkflowFrame, type WorkflowInView } from '../common/parts/workflow-frame.tsx';
import { addressesIn, gradedOn, withQuery, workflowPath } from '../common/paths.ts';
import type { Html } from '../common/render.ts';

interface NoiseProps {
  at: WorkflowInView;
  version: string;
  variance: Variance;
  regraded: boolean;
  /** How many of the records that flip were on earlier pages. */
  from: number;
}

export function NoisePage({ at, version, variance, regraded, from }: NoiseProps): Html {
  const warnings = variance.warnings.filter(({ code }) => code !== 'on_old_key');
  const { title, blocks } = varianceDocument({ ...variance, warnings }, from);
  const path = `${workflowPath(at.workflow)}/noise`;
  const query = { version, on: regraded ? 'current' : null };
  const to = from + variance.unstable.length;
  return (
    <WorkflowFrame at={at} tab="History">
      <h2>{`${title} of version ${version}`}</h2>
      {warnings.length < variance.warnings.length && (
        <Notice tone="warn" title="These figures are on an old key">
          <p>
            The key has changed since these runs.{' '}
            <a href={withQuery(path, { version, on: 'current' })}>See them graded on the current key</a>. If it has
            other records, run the version again.
          </p>
        </Notice>
      )}
      <Blocks of={blocks} addresses={addressesIn(at.workflow, { on: gradedOn(variance) })} />
      <Pager
        first={from > 0 ? withQuery(path, query) : undefined}
        next={to < variance.unstable_count ? withQuery(path, { ...query, from: String(to) }) : undefined}
      />
    </WorkflowFrame>
  );
}

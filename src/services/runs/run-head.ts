import type { RunHead } from '../../store/runs.ts';
import { authorOf } from '../authorship.ts';
import { currentKey, type WorkflowContext } from '../context.ts';

/** A new run of this name, on the current key and config. */
export function headOf(context: WorkflowContext, name: string, version: string | undefined): RunHead {
  const { workflow, caller } = context;
  const { fingerprint: key, records: expected } = currentKey(context);
  return {
    workflowId: workflow.id,
    name,
    version: version ?? null,
    key,
    config: workflow.config,
    expected,
    ...authorOf(caller),
  };
}

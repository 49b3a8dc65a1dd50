import type { RunHead } from '../../store/runs.ts';
import { authorOf } from '../authorship.ts';
import { currentKey, type WorkflowContext } from '../context.ts';

/** A new run is graded on the current key and config. */
export function headOf(context: WorkflowContext, name: string, version: string | undefined): RunHead {
  const { workflow, caller } = context;
  const { fingerprint: key, records: expected } = currentKey(context);
  const { id: workflowId, config } = workflow;
  return { workflowId, name, version: version ?? null, key, config, expected, ...authorOf(caller) };
}

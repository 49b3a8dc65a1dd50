import type { RunHead } from '../../store/runs.ts';
import { currentKey, type Scope } from '../scope.ts';

/** A new run of this name, on the current key and config. */
export function headOf(scope: Scope, name: string, version: string | undefined): RunHead {
  const { workflow, caller } = scope;
  const { fingerprint: key, records: expected } = currentKey(scope);
  return {
    workflowId: workflow.id,
    name,
    version: version ?? null,
    key,
    config: workflow.config,
    expected,
    createdBy: caller.name,
  };
}

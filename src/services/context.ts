import { Refusal } from '../refusal.ts';
import type { Caller } from '../store/access.ts';
import type { Database } from '../store/database.ts';
import type { CurrentKey, StoredWorkflow } from '../store/workflows.ts';

/** A known caller, and the way to its team's data. */
export interface Session {
  db: Database;
  caller: Caller;
}

/** A session inside one of its team's workflows. */
export interface WorkflowContext extends Session {
  workflow: StoredWorkflow;
}

export function currentKey({ workflow }: WorkflowContext): CurrentKey {
  if (workflow.key) return workflow.key;
  throw new Refusal(409, 'no_key', `Workflow ${workflow.name} has no key yet. Post its answer key to /keys first.`);
}

export function resolveKey(context: WorkflowContext, reference: string): string {
  return reference === 'current' ? currentKey(context).fingerprint : reference;
}

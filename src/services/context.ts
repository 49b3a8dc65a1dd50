import { Refusal } from '../refusal.ts';
import type { Caller } from '../store/access.ts';
import type { Database } from '../store/database.ts';
import type { CurrentKey, StoredWorkflow } from '../store/workflows.ts';

/** A session exists only once the caller's token has been checked. */
export interface Session {
  db: Database;
  caller: Caller;
}

/** The workflow was found through the caller's team, so any query by its id stays inside that team. */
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

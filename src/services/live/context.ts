import type { Setup } from '../../engine/setup.ts';
import type { Database } from '../../store/database.ts';
import type { Author } from '../../store/schema.ts';
import { authorOf } from '../authorship.ts';
import type { WorkflowContext } from '../context.ts';
import { setupFrom } from '../materials.ts';

/** Work on live traffic has an author and no caller, because the hourly watch has no token. */
export interface LiveContext {
  db: Database;
  workflowId: string;
  setup: Setup;
  author: Author;
  now: Date;
}

/** Unseen itself is the author of what nobody asked for: a weekly draw, or an alert. */
export const UNSEEN: Author = { createdBy: 'Unseen', createdById: null };

export function liveIn({ db, workflow, caller }: WorkflowContext): LiveContext {
  return {
    db,
    workflowId: workflow.id,
    setup: setupFrom(workflow.configBody),
    author: authorOf(caller),
    now: new Date(),
  };
}

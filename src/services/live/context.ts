import type { Setup } from '../../engine/setup.ts';
import type { Database } from '../../store/database.ts';
import type { Author } from '../../store/schema.ts';
import { authorOf } from '../authorship.ts';
import type { WorkflowContext } from '../context.ts';
import { setupFrom } from '../materials.ts';

/** A workflow's live traffic, and who is at work on it. That may be the hourly watch, which has no token. */
export interface Live {
  db: Database;
  workflowId: string;
  setup: Setup;
  author: Author;
  now: Date;
}

/** The author of what nobody asked for: a weekly draw, or an alert. */
export const UNSEEN: Author = { createdBy: 'Unseen', createdById: null };

/** Another time than the present is for filling a workflow with a past, as an example does. */
export function liveIn({ db, workflow, caller }: WorkflowContext, now: Date = new Date()): Live {
  return { db, workflowId: workflow.id, setup: setupFrom(workflow.configBody), author: authorOf(caller), now };
}

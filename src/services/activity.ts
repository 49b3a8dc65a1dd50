import * as z from 'zod';
import { ACTIVITY_KINDS, type ActivityKind } from '../activity-kinds.ts';
import type { StoredActivity } from '../store/activity.ts';
import { listActivity } from '../store/activity.ts';
import { describeAuthor } from './authorship.ts';
import type { WorkflowContext } from './context.ts';
import { cursorNumber, type Page, type Paging, pageOf } from './paging.ts';
import { Authored } from './schemas/common.ts';

export const Activity = z
  .object({
    action: z.enum(Object.keys(ACTIVITY_KINDS) as ActivityKind[]),
    subject: z.string().describe('The name of a run or version, the id of a record, or a fingerprint.'),
    summary: z.string().describe('The action and its subject, in words.'),
    detail: z.string().nullable().describe('The reason given, what was ruled, or what changed to what.'),
    ...Authored,
  })
  .meta({ id: 'Activity' });
export type Activity = z.infer<typeof Activity>;

export async function activityOf({ db, workflow }: WorkflowContext, paging: Paging): Promise<Page<Activity>> {
  const rows = await listActivity(db, workflow.id, paging.limit + 1, cursorNumber(paging));
  return pageOf(rows, paging.limit, (row) => row.id, describeActivity);
}

function describeActivity({ action, subject, detail, ...row }: StoredActivity): Activity {
  return { action, subject, summary: ACTIVITY_KINDS[action](subject), detail, ...describeAuthor(row) };
}

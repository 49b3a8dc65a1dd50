import { and, desc, eq, type SQL, sql } from 'drizzle-orm';
import type { ActivityKind } from '../activity-kinds.ts';
import type { Database } from './database.ts';
import { olderThan } from './fragments.ts';
import { type Author, activity } from './schema.ts';

export type StoredActivity = typeof activity.$inferSelect;

interface NewActivity {
  action: ActivityKind;
  subject: string | SQL;
  detail?: string | null | SQL;
}

/**
 * Adds a line of activity for each row of `cause`, which has a `workflow_id`. Given the rows that the same statement
 * changed, it says nothing when nothing changed, so the write can safely be repeated.
 */
export function insertActivity(cause: SQL, { action, subject, detail = null }: NewActivity, author: Author): SQL {
  return sql`insert into ${activity} (workflow_id, action, subject, detail, created_by, created_by_id)
    select workflow_id, ${action}, ${subject}, ${detail}, ${author.createdBy}, ${author.createdById}::uuid from ${cause}`;
}

export function listActivity(
  db: Database,
  workflowId: string,
  limit: number,
  before?: number,
): Promise<StoredActivity[]> {
  const where = and(eq(activity.workflowId, workflowId), olderThan(activity.id, before));
  return db.run((orm) => orm.select().from(activity).where(where).orderBy(desc(activity.id)).limit(limit));
}

import { and, desc, eq } from 'drizzle-orm';
import type { Database } from './database.ts';
import { olderThan } from './fragments.ts';
import { activity } from './schema.ts';

type StoredActivity = typeof activity.$inferSelect;

export function listActivity(
  db: Database,
  workflowId: string,
  limit: number,
  before?: number,
): Promise<StoredActivity[]> {
  const where = and(eq(activity.workflowId, workflowId), olderThan(activity.id, before));
  return db.run((orm) => orm.select().from(activity).where(where).orderBy(desc(activity.id)).limit(limit));
}

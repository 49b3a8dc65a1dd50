import { and, asc, eq, gt, type SQL } from 'drizzle-orm';
import type { Database } from './database.ts';
import { webhooks } from './webhooks-schema.ts';

export type StoredWebhook = typeof webhooks.$inferSelect;

/** The id is made before the write, so a retry finds its own row and adds none. */
export async function insertWebhook(db: Database, webhook: typeof webhooks.$inferInsert): Promise<void> {
  await db.run((orm) => orm.insert(webhooks).values(webhook).onConflictDoNothing());
}

export function listWebhooks(db: Database, workflowId: string, limit: number, after = 0): Promise<StoredWebhook[]> {
  const where = and(eq(webhooks.workflowId, workflowId), gt(webhooks.position, after));
  return db.run((orm) => orm.select().from(webhooks).where(where).orderBy(asc(webhooks.position)).limit(limit));
}

export async function findWebhook(db: Database, workflowId: string, id: string): Promise<StoredWebhook | undefined> {
  const [webhook] = await db.run((orm) => orm.select().from(webhooks).where(isOwn(workflowId, id)));
  return webhook;
}

export async function deleteWebhook(db: Database, workflowId: string, id: string): Promise<void> {
  await db.run((orm) => orm.delete(webhooks).where(isOwn(workflowId, id)));
}

function isOwn(workflowId: string, id: string): SQL | undefined {
  return and(eq(webhooks.workflowId, workflowId), eq(webhooks.id, id));
}

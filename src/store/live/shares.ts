import { and, asc, eq, getTableColumns, gt, sql } from 'drizzle-orm';
import type { Database } from '../database.ts';
import { workflows } from '../schema.ts';
import { liveShares } from './schema.ts';

type Share = typeof liveShares.$inferSelect;
type Opened = Pick<Share, 'statement'> & { workflow: string; sharedAt: Date };

export async function insertShare(db: Database, share: typeof liveShares.$inferInsert): Promise<void> {
  await db.run((orm) => orm.insert(liveShares).values(share).onConflictDoNothing());
}

export function listShares(
  db: Database,
  workflowId: string,
  limit: number,
  after = 0,
): Promise<Omit<Share, 'statement'>[]> {
  const { statement: _, ...columns } = getTableColumns(liveShares);
  const where = and(eq(liveShares.workflowId, workflowId), gt(liveShares.position, after));
  return db.run((orm) =>
    orm.select(columns).from(liveShares).where(where).orderBy(asc(liveShares.position)).limit(limit),
  );
}

/** This is not scoped to a team: holding the link's secret is the permission. */
export async function useShare(db: Database, secretHash: string): Promise<Opened | undefined> {
  const [share] = await db.run((orm) =>
    orm
      .update(liveShares)
      .set({ lastUsedAt: sql`now()` })
      .from(workflows)
      .where(and(eq(liveShares.secretHash, secretHash), eq(workflows.id, liveShares.workflowId)))
      .returning({ workflow: workflows.name, statement: liveShares.statement, sharedAt: liveShares.createdAt }),
  );
  return share;
}

export async function deleteShare(db: Database, workflowId: string, id: string): Promise<boolean> {
  const where = and(eq(liveShares.workflowId, workflowId), eq(liveShares.id, id));
  return (await db.runOnce((orm) => orm.delete(liveShares).where(where).returning({ id: liveShares.id }))).length > 0;
}

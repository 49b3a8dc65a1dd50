import { and, asc, eq, getTableColumns, gt } from 'drizzle-orm';
import type { Database } from '../database.ts';
import { noteUse } from '../last-used.ts';
import { workflows } from '../schema.ts';
import { liveShares } from './schema.ts';

type Share = typeof liveShares.$inferSelect;
export type SharedStatement = Pick<Share, 'statement'> & { workflow: string; sharedAt: Date };

export async function insertStatementShare(db: Database, share: typeof liveShares.$inferInsert): Promise<void> {
  await db.run((orm) => orm.insert(liveShares).values(share).onConflictDoNothing());
}

export function listStatementShares(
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

/** A link's secret is the permission to see its statement, so no team is asked for. */
export async function findStatementShare(db: Database, secretHash: string): Promise<SharedStatement | undefined> {
  const { id, lastUsedAt, statement, createdAt: sharedAt } = liveShares;
  const [share] = await db.run((orm) =>
    orm
      .select({ id, lastUsedAt, statement, sharedAt, workflow: workflows.name })
      .from(liveShares)
      .innerJoin(workflows, eq(workflows.id, liveShares.workflowId))
      .where(eq(liveShares.secretHash, secretHash)),
  );
  if (share) await noteUse(db, liveShares, share);
  return share;
}

export async function deleteStatementShare(db: Database, workflowId: string, id: string): Promise<boolean> {
  const where = and(eq(liveShares.workflowId, workflowId), eq(liveShares.id, id));
  return (await db.runOnce((orm) => orm.delete(liveShares).where(where).returning({ id: liveShares.id }))).length > 0;
}

import { and, asc, eq, gt } from 'drizzle-orm';
import { FORMAT } from '../engine/canonical.ts';
import type { Database } from './database.ts';
import { runs, shares, workflows } from './schema.ts';

type Share = typeof shares.$inferSelect;
type ListedShare = Pick<Share, 'id' | 'position' | 'createdAt' | 'createdBy'>;
type SharedReport = Pick<Share, 'report' | 'createdAt'> & { workflow: string };

export async function insertShare(
  db: Database,
  share: Omit<Share, 'position' | 'format' | 'createdAt'>,
): Promise<void> {
  await db.run((orm) =>
    orm
      .insert(shares)
      .values({ ...share, format: FORMAT })
      .onConflictDoNothing(),
  );
}

export function listShares(db: Database, runId: number, limit: number, after = 0): Promise<ListedShare[]> {
  const { id, position, createdAt, createdBy } = shares;
  const where = and(eq(shares.runId, runId), gt(position, after));
  return db.run((orm) =>
    orm.select({ id, position, createdAt, createdBy }).from(shares).where(where).orderBy(asc(position)).limit(limit),
  );
}

/** The one query that is not scoped to a team: holding the link's secret is the permission. */
export async function findSharedReport(db: Database, secretHash: string): Promise<SharedReport | undefined> {
  const [share] = await db.run((orm) =>
    orm
      .select({ report: shares.report, createdAt: shares.createdAt, workflow: workflows.name })
      .from(shares)
      .innerJoin(runs, eq(runs.id, shares.runId))
      .innerJoin(workflows, eq(workflows.id, runs.workflowId))
      .where(eq(shares.secretHash, secretHash)),
  );
  return share;
}

export async function deleteShare(db: Database, runId: number, id: string): Promise<boolean> {
  const where = and(eq(shares.runId, runId), eq(shares.id, id));
  return (await db.runOnce((orm) => orm.delete(shares).where(where).returning({ id: shares.id }))).length > 0;
}

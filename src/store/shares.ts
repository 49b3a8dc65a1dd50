import { and, asc, eq, gt } from 'drizzle-orm';
import type { Database } from './database.ts';
import { noteUse } from './last-used.ts';
import { runColumns, type StoredRun } from './runs.ts';
import { runs, shares, workflows } from './schema.ts';

type Share = typeof shares.$inferSelect;

export interface FoundShare extends Pick<Share, 'id' | 'lastUsedAt'> {
  basis: Pick<Share, 'key' | 'config'>;
  sharedAt: Date;
  run: StoredRun;
  workflow: Pick<typeof workflows.$inferSelect, 'id' | 'teamId' | 'name' | 'config'>;
}

export async function insertShare(db: Database, share: typeof shares.$inferInsert): Promise<void> {
  await db.run((orm) => orm.insert(shares).values(share).onConflictDoNothing());
}

export function listShares(db: Database, runId: number, limit: number, after = 0): Promise<Share[]> {
  const where = and(eq(shares.runId, runId), gt(shares.position, after));
  return db.run((orm) => orm.select().from(shares).where(where).orderBy(asc(shares.position)).limit(limit));
}

/** A link's secret is the permission to see its report, so no team is asked for. */
export async function findShare(db: Database, secretHash: string): Promise<FoundShare | undefined> {
  const [share] = await db.run((orm) =>
    orm
      .select({
        id: shares.id,
        lastUsedAt: shares.lastUsedAt,
        basis: { key: shares.key, config: shares.config },
        sharedAt: shares.createdAt,
        run: runColumns,
        workflow: { id: workflows.id, teamId: workflows.teamId, name: workflows.name, config: workflows.config },
      })
      .from(shares)
      .innerJoin(runs, eq(runs.id, shares.runId))
      .innerJoin(workflows, eq(workflows.id, runs.workflowId))
      .where(eq(shares.secretHash, secretHash)),
  );
  if (share) await noteUse(db, shares, share);
  return share;
}

export async function deleteShare(db: Database, runId: number, id: string): Promise<boolean> {
  const where = and(eq(shares.runId, runId), eq(shares.id, id));
  return (await db.runOnce((orm) => orm.delete(shares).where(where).returning({ id: shares.id }))).length > 0;
}

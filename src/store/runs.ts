import { and, desc, eq, getTableColumns, inArray, isNotNull, isNull, max, type SQL, sql } from 'drizzle-orm';
import type { RunnableQuery } from 'drizzle-orm/runnable-query';
import type { Result } from '../engine/report/result.ts';
import type { Database, Orm } from './database.ts';
import { type Author, runs } from './schema.ts';

/** A claim lasts long enough to grade the largest run. Grading twice is harmless, so it need last no longer. */
const CLAIM_LASTS = sql.raw(`interval '5 seconds'`);

/** A run is stalled when it has every record, and the request that began to grade it never finished. */
export const isStalled = sql<boolean>`(runs.fingerprint is null and runs.claimed_at < now() - ${CLAIM_LASTS}) is true`;

export const runColumns = { ...getTableColumns(runs), stalled: isStalled };

export type StoredRun = typeof runs.$inferSelect & { stalled: boolean };
export type GradedRun = StoredRun & { fingerprint: string; result: Result };

/** A run's head is what is known before any record is read: its name, its author, and what it is graded on. */
export type RunHead = Pick<StoredRun, 'workflowId' | 'name' | 'version' | 'key' | 'config' | 'expected'> & Author;

export const RUN_STATUSES = ['collecting', 'graded', 'discarded'] as const;

export interface RunFilter {
  version?: string;
  status?: (typeof RUN_STATUSES)[number];
}

export const HAS_STATUS = {
  collecting: isNull(runs.fingerprint),
  graded: and(isNotNull(runs.fingerprint), isNull(runs.discarded)),
  discarded: isNotNull(runs.discarded),
};

export function isNamed({ workflowId, name }: Pick<StoredRun, 'workflowId' | 'name'>): SQL {
  return and(eq(runs.workflowId, workflowId), eq(runs.name, name))!;
}

export function selectRuns(
  orm: Orm,
  where: SQL | undefined,
  limit = 1,
): RunnableQuery<StoredRun[], 'pg'> & PromiseLike<StoredRun[]> {
  return orm.select(runColumns).from(runs).where(where).orderBy(desc(runs.workflowId), desc(runs.id)).limit(limit);
}

export function listRuns(
  db: Database,
  workflowId: string,
  { version, status }: RunFilter,
  limit: number,
  before?: number,
): Promise<StoredRun[]> {
  // Until Postgres has statistics, it would answer `workflow_id = …` by sorting every run. Given a range, it walks the index.
  const newest = (before ?? Number.MAX_SAFE_INTEGER) - 1;
  const where = and(
    sql`(runs.workflow_id, runs.id) between (${workflowId}::uuid, 0) and (${workflowId}::uuid, ${newest}::bigint)`,
    version === undefined ? undefined : and(eq(runs.workflowId, workflowId), eq(runs.version, version)),
    status && HAS_STATUS[status],
  );
  return db.run((orm) => selectRuns(orm, where, limit));
}

export async function findRun(
  db: Database,
  named: Pick<RunHead, 'workflowId' | 'name'>,
): Promise<StoredRun | undefined> {
  const [run] = await db.run((orm) => selectRuns(orm, isNamed(named)));
  return run;
}

export function findRuns(db: Database, workflowId: string, names: string[]): Promise<StoredRun[]> {
  return db.run((orm) =>
    selectRuns(orm, and(eq(runs.workflowId, workflowId), inArray(runs.name, names)), names.length),
  );
}

export async function largestRunSize(db: Database, workflowId: string): Promise<number> {
  const [largest] = await db.run((orm) =>
    orm
      .select({ size: max(runs.size) })
      .from(runs)
      .where(eq(runs.workflowId, workflowId)),
  );
  return largest?.size ?? 0;
}

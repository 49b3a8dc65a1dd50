import { and, desc, eq, getTableColumns, inArray, isNotNull, isNull, type SQL, sql } from 'drizzle-orm';
import type { RunnableQuery } from 'drizzle-orm/runnable-query';
import type { Result } from '../engine/report/result.ts';
import type { Database, Orm } from './database.ts';
import { textArray } from './fragments.ts';
import { runs } from './schema.ts';

/** Long enough to grade the largest run. Grading twice is harmless, so it need be no longer. */
const CLAIM_LASTS = sql.raw(`interval '5 seconds'`);
const MISSING_LISTED = sql.raw('100');

/** It has every record, and whoever claimed the grading never finished. */
export const isStalled = sql<boolean>`(runs.fingerprint is null and runs.claimed_at < now() - ${CLAIM_LASTS}) is true`;

// Until Postgres has statistics on a new run's rows, it would answer `run_id = …` by fetching and sorting them all.
// Asked for the first rows from there on, it walks the index, which costs the same on a key of any size.
const missing = sql<string[]>`case
  when runs.fingerprint is not null then '{}'::text[]
  when runs.received = 0 then array(
    select id from (
      select * from key_records where (workflow_id, key) >= (runs.workflow_id, runs.key)
      order by workflow_id, key, id limit ${MISSING_LISTED}
    ) as onward where workflow_id = runs.workflow_id and key = runs.key)
  else array(
    select id from (select * from awaited where run_id >= runs.id order by run_id, id limit ${MISSING_LISTED}) as onward
    where run_id = runs.id)
  end`;

export const runColumns = { ...getTableColumns(runs), stalled: isStalled, missing };

export type StoredRun = typeof runs.$inferSelect & {
  stalled: boolean;
  missing: string[];
};
/** As much of a run as is shown. */
export type ShownRun = Omit<
  StoredRun,
  'id' | 'format' | 'size' | 'stated' | 'outputsSeen' | 'answered' | 'claimedAt' | 'stamp' | 'stalled'
>;
export type GradedRun = StoredRun & { fingerprint: string; result: Result };

/** What names a run, and what it is graded on. */
export type RunHead = Pick<StoredRun, 'workflowId' | 'name' | 'version' | 'key' | 'config' | 'expected' | 'createdBy'>;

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
  // A range of the index, not an equality, for the same reason as `missing`.
  const newest = (before ?? Number.MAX_SAFE_INTEGER) - 1;
  const where = and(
    sql`(runs.workflow_id, runs.id) between (${workflowId}::uuid, 0) and (${workflowId}::uuid, ${newest}::bigint)`,
    version === undefined ? undefined : and(eq(runs.workflowId, workflowId), eq(runs.version, version)),
    status && HAS_STATUS[status],
  );
  return db.run((orm) => selectRuns(orm, where, limit));
}

export function findRuns(db: Database, workflowId: string, names: string[]): Promise<StoredRun[]> {
  return db.run((orm) =>
    selectRuns(orm, and(eq(runs.workflowId, workflowId), inArray(runs.name, names)), names.length),
  );
}

/** Two runs by name, with the latest graded runs of each one's version. */
export function findRunsWithRepeats(
  db: Database,
  workflowId: string,
  names: [string, string],
  limit: number,
): Promise<StoredRun[]> {
  const latestBeside = (name: string): SQL => sql`(
    select id from runs beside where workflow_id = ${workflowId} and fingerprint is not null and discarded is null
      and version = (select version from runs named where workflow_id = ${workflowId} and name = ${name})
    order by id desc limit ${limit})`;
  const wanted = sql`runs.id in (
    select id from runs named where workflow_id = ${workflowId} and name = any(${textArray(names)})
    union ${latestBeside(names[0])} union ${latestBeside(names[1])})`;
  return db.run((orm) => selectRuns(orm, wanted, 2 * limit + 2));
}

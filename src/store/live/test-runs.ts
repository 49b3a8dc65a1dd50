import { and, desc, eq, isNotNull, isNull } from 'drizzle-orm';
import type { Database } from '../database.ts';
import { runColumns, type StoredRun } from '../runs.ts';
import { runs } from '../schema.ts';

/** The latest may be an outage, which is no evidence, so a few are read. */
const RUNS_READ = 5;

/** Newest first, without the discarded ones. */
export function latestGradedRuns(db: Database, workflowId: string, version: string | undefined): Promise<StoredRun[]> {
  const where = and(
    eq(runs.workflowId, workflowId),
    version === undefined ? undefined : eq(runs.version, version),
    isNotNull(runs.fingerprint),
    isNull(runs.discarded),
  );
  return db.run((orm) => orm.select(runColumns).from(runs).where(where).orderBy(desc(runs.id)).limit(RUNS_READ));
}

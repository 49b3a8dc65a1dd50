import { and, type Column, eq, type SQL, sql } from 'drizzle-orm';
import { insertActivity } from './activity.ts';
import type { Database } from './database.ts';
import { lockWorkflow } from './locks.ts';
import { HAS_STATUS, type StoredRun, selectRuns } from './runs.ts';
import { type Author, contents, runs } from './schema.ts';

// Each change records its author in the same write, and only if something changed, so repeating it is harmless.

type RunChanges = Partial<Pick<StoredRun, 'version' | 'note' | 'discarded'>>;

export async function updateRun(
  db: Database,
  run: StoredRun,
  changes: RunChanges,
  author: Author,
): Promise<StoredRun | undefined> {
  const { discarded, version } = changes;
  const isThis = eq(runs.id, run.id);
  const ifChanged = (column: Column, value: string | null | undefined): SQL => {
    const differs = value === undefined ? sql`false` : sql`${column} is distinct from ${value}`;
    return sql`${runs} where ${isThis} and ${differs} for no key update`;
  };
  const subject = run.name;
  const action = discarded ? 'run_discarded' : 'run_restored';
  const fromAndTo = sql`concat('From ', coalesce(version, 'no version'), ' to ', ${version ?? 'no version'}::text)`;
  const formerVersions =
    version === undefined
      ? runs.formerVersions
      : sql`array(select distinct unnest(array_remove(former_versions || version, null)))`;
  const discarding = { action, subject, detail: discarded } as const;
  const relabelling = { action: 'run_version_changed', subject, detail: fromAndTo } as const;
  const [, , , [updated]] = await db.run((orm) =>
    orm.batch([
      orm.execute(insertActivity(ifChanged(runs.discarded, discarded), discarding, author)),
      orm.execute(insertActivity(ifChanged(runs.version, version), relabelling, author)),
      orm
        .update(runs)
        .set({ ...changes, formerVersions })
        .where(isThis),
      selectRuns(orm, isThis),
    ]),
  );
  return updated;
}

/** Deletes a run, and its content unless another run has it too. Says whether the run is gone. */
export async function deleteRun(
  db: Database,
  run: StoredRun,
  onlyIfCollecting: boolean,
  author: Author,
): Promise<boolean> {
  const isThis = eq(runs.id, run.id);
  const [, , left] = await db.run((orm) =>
    orm.batch([
      orm.execute(lockWorkflow(run.workflowId, 'update')),
      orm.execute(sql`
        with deleted as (
          delete from ${runs} where ${and(isThis, onlyIfCollecting ? HAS_STATUS.collecting : undefined)} returning *
        ), freed as (
          delete from ${contents} using deleted
          where contents.workflow_id = deleted.workflow_id and contents.fingerprint = deleted.fingerprint and not exists (
            select from ${runs} where workflow_id = deleted.workflow_id and fingerprint = deleted.fingerprint and id <> deleted.id)
        )
        ${insertActivity(sql`deleted`, { action: 'run_deleted', subject: run.name }, author)}`),
      orm.select({ id: runs.id }).from(runs).where(isThis),
    ]),
  );
  return left.length === 0;
}

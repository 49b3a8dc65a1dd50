import { and, eq, sql } from 'drizzle-orm';
import type { Database } from './database.ts';
import { lockOn } from './locks.ts';
import { HAS_STATUS, type StoredRun, selectRuns } from './runs.ts';
import { activity, contents, runs } from './schema.ts';

// Each change records its author in the same write, and only if something changed, so repeating it is harmless.

export type RunChanges = Partial<Pick<StoredRun, 'version' | 'note' | 'discarded'>>;

export async function updateRun(
  db: Database,
  run: StoredRun,
  changes: RunChanges,
  author: string,
): Promise<StoredRun | undefined> {
  const { discarded } = changes;
  const isThis = eq(runs.id, run.id);
  const isNews = discarded === undefined ? sql`false` : sql`discarded is distinct from ${discarded}`;
  const [, , [updated]] = await db.run((orm) =>
    orm.batch([
      orm.execute(sql`
        insert into ${activity} (workflow_id, action, subject, detail, created_by)
        select workflow_id, ${discarded ? 'run_discarded' : 'run_restored'}, name, ${discarded ?? null}, ${author}
        from ${runs} where ${isThis} and ${isNews} for no key update`),
      orm
        .update(runs)
        .set({ name: run.name, ...changes })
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
  author: string,
): Promise<boolean> {
  const isThis = eq(runs.id, run.id);
  const [, , left] = await db.run((orm) =>
    orm.batch([
      orm.execute(lockOn(run.workflowId, 'update')),
      orm.execute(sql`
        with deleted as (
          delete from ${runs} where ${and(isThis, onlyIfCollecting ? HAS_STATUS.collecting : undefined)} returning *
        ), freed as (
          delete from ${contents} using deleted
          where contents.workflow_id = deleted.workflow_id and contents.fingerprint = deleted.fingerprint and not exists (
            select from ${runs} where workflow_id = deleted.workflow_id and fingerprint = deleted.fingerprint and id <> deleted.id)
        )
        insert into ${activity} (workflow_id, action, subject, created_by)
        select workflow_id, 'run_deleted', name, ${author} from deleted`),
      orm.select({ id: runs.id }).from(runs).where(isThis),
    ]),
  );
  return left.length === 0;
}

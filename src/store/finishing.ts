import { and, eq, isNotNull, sql } from 'drizzle-orm';
import { JUDGING_VERSION } from '../engine/judgment.ts';
import type { Result } from '../engine/report/result.ts';
import { LIMITS } from '../limits.ts';
import { announceRun } from './announce-run.ts';
import type { Database } from './database.ts';
import { lockOn } from './locks.ts';
import { type Content, insertContent } from './posting.ts';
import { isStalled, type StoredRun, selectRuns } from './runs.ts';
import { runRecords, runs } from './schema.ts';

/** Takes over an expired claim, and says whether it did. */
export async function reclaim(db: Database, run: StoredRun): Promise<boolean> {
  const taken = await db.run((orm) =>
    orm
      .update(runs)
      .set({ claimedAt: sql`now()` })
      .where(and(eq(runs.id, run.id), isStalled))
      .returning({ id: runs.id }),
  );
  return taken.length > 0;
}

/** The list is empty once the run has been graded. */
export async function collectedRecords(db: Database, run: StoredRun, most: number = LIMITS.records): Promise<string[]> {
  const rows = await db.run((orm) =>
    orm
      .select({ body: runRecords.body })
      .from(runRecords)
      .where(and(eq(runRecords.runId, run.id), isNotNull(runRecords.body)))
      .limit(most),
  );
  return rows.map((row) => row.body!);
}

/** Grades a run that is still collecting. Of any number of graders, exactly one is told that it did. */
export async function saveGrade(
  db: Database,
  run: StoredRun,
  content: Content,
): Promise<{ run: StoredRun | undefined; graded: boolean }> {
  const stamp = crypto.randomUUID();
  const [, , [saved]] = await db.run((orm) =>
    orm.batch([
      orm.execute(lockOn(run.workflowId, 'key share')),
      orm.execute(sql`
        with written as (
          update ${runs} set fingerprint = ${content.fingerprint}, result = ${JSON.stringify(content.result)},
            judging = ${JUDGING_VERSION}, size = ${content.body.length}, refused = '{}', refused_ids = '{}', stamp = ${stamp}
          where id = ${run.id} and fingerprint is null returning id, workflow_id
        ), cleared as (
          update ${runRecords} set body = null where run_id = (select id from written)
        ), ${announceRun(db, run, content.result)} ${insertContent(content)}`),
      selectRuns(orm, eq(runs.id, run.id)),
    ]),
  );
  return { run: saved, graded: saved?.stamp === stamp };
}

export async function saveResult(db: Database, run: StoredRun, result: Result): Promise<void> {
  await db.run((orm) => orm.update(runs).set({ result, judging: JUDGING_VERSION }).where(eq(runs.id, run.id)));
}

import { and, eq, isNotNull, sql } from 'drizzle-orm';
import { JUDGING_VERSION } from '../engine/judgment.ts';
import type { Result } from '../engine/report/result.ts';
import { LIMITS } from '../limits.ts';
import { announceRun } from './announce-run.ts';
import type { Database } from './database.ts';
import { lockWorkflow } from './locks.ts';
import { insertContent, type RunContent } from './posting.ts';
import { isStalled, type StoredRun, selectRuns } from './runs.ts';
import { runRecords, runs } from './schema.ts';

/** Takes over the grading of a run whose grader died, and says whether it did. Of several that try at once, one does. */
export async function takeOverGrading(db: Database, run: StoredRun): Promise<boolean> {
  if (!run.stalled) return false;
  const where = and(eq(runs.id, run.id), isStalled);
  const taken = await db.run((orm) =>
    orm.update(runs).set({ claimedAt: sql`now()` }).where(where).returning({ id: runs.id }),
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
  content: RunContent,
): Promise<{ run: StoredRun | undefined; graded: boolean }> {
  const stamp = crypto.randomUUID();
  const [, , [saved]] = await db.run((orm) =>
    orm.batch([
      orm.execute(lockWorkflow(run.workflowId, 'key share')),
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

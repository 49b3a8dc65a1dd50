import { parseRunRecords } from '../../engine/canonical.ts';
import { JUDGING_VERSION, judgeRun } from '../../engine/judgment.ts';
import { byId } from '../../engine/records.ts';
import { resultOf } from '../../engine/report/result.ts';
import { LIMITS } from '../../limits.ts';
import { noSuch } from '../../refusal.ts';
import type { Database } from '../../store/database.ts';
import { collectedRecords, saveGrade, saveResult, takeOverGrading } from '../../store/finishing.ts';
import type { RunContent } from '../../store/posting.ts';
import { findRun, type StoredRun } from '../../store/runs.ts';
import { eraseLateArrivals } from '../keys/erase-in-runs.ts';
import { loadKey, loadRecords, loadSetup } from '../materials.ts';
import { contentOf } from './content.ts';

/**
 * Every run passes through here before its figures are used. One whose grader crashed is graded, and one whose result
 * was stored by another version of the judging is judged again, so that it agrees with its report.
 */
export async function upToDate(db: Database, run: StoredRun): Promise<StoredRun> {
  return (await takeOverGrading(db, run)) ? (await finishRun(db, run)).run : judgeAgainIfOutdated(db, run);
}

/** Brings runs up to date in order, until one request has done its share of judging. The next goes on from there. */
export async function someUpToDate(db: Database, runs: readonly StoredRun[]): Promise<StoredRun[]> {
  const done: StoredRun[] = [];
  const judged = { runs: 0, bytes: 0 };
  for (const run of runs) {
    if (run.stalled || isOutdated(run)) {
      if (judged.runs === LIMITS.runsJudgedAgain || judged.bytes >= LIMITS.bytesJudgedAgain) break;
      judged.runs++;
      judged.bytes += run.size;
    }
    done.push(await upToDate(db, run));
  }
  return done;
}

/** Grades a run whose last record has arrived. `completed` is false if another request graded it first. */
export async function finishRun(db: Database, run: StoredRun): Promise<{ run: StoredRun; completed: boolean }> {
  const content = await gatherContent(db, run);
  const saved = content ? await saveGrade(db, run, content) : { run: await findRun(db, run), graded: false };
  if (!saved.run) throw noSuch('run', run.name);
  if (saved.graded) await eraseLateArrivals(db, saved.run);
  return { run: saved.run, completed: saved.graded };
}

function isOutdated(run: StoredRun): boolean {
  return run.fingerprint !== null && run.judging !== JUDGING_VERSION;
}

export async function judgeAgainIfOutdated(db: Database, run: StoredRun): Promise<StoredRun> {
  if (!isOutdated(run)) return run;
  const source = { db, workflow: { id: run.workflowId } };
  const [setup, key, records] = await Promise.all([
    loadSetup(source, run.config),
    loadKey(source, run.key),
    loadRecords(source, run.fingerprint!),
  ]);
  const result = resultOf(setup, judgeRun(setup, key, records), run.keyConflicts);
  await saveResult(db, run, result);
  return { ...run, result, judging: JUDGING_VERSION };
}

/** There is nothing to gather when another request has graded the run first. */
async function gatherContent(db: Database, run: StoredRun): Promise<RunContent | undefined> {
  const records = parseRunRecords(await collectedRecords(db, run)).sort(byId);
  if (records.length === 0) return undefined;
  const source = { db, workflow: { id: run.workflowId } };
  const [setup, key] = await Promise.all([loadSetup(source, run.config), loadKey(source, run.key)]);
  return contentOf(setup, key, records, run.keyConflicts);
}

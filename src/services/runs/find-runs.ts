import { listSome } from '../../engine/words.ts';
import { noSuch, Refusal } from '../../refusal.ts';
import { findRuns, type GradedRun, type StoredRun } from '../../store/runs.ts';
import type { WorkflowContext } from '../context.ts';
import { someUpToDate } from './up-to-date.ts';

/** Brings every one of these runs up to date, and refuses if that is more than one request can do. */
export async function allUpToDate({ db }: WorkflowContext, runs: readonly StoredRun[]): Promise<StoredRun[]> {
  const done = await someUpToDate(db, runs);
  if (done.length === runs.length) return done;
  const detail = `Unseen has been upgraded, and ${runs.length - done.length} of these runs have yet to be graded by its new rules. Ask again, and it will go on with them.`;
  throw new Refusal(429, 'busy', detail);
}

/** Finds the runs with these names, in the same order. Each must have been graded. */
export async function gradedRuns(context: WorkflowContext, names: string[]): Promise<GradedRun[]> {
  const runs = await findRuns(context.db, context.workflow.id, names);
  const unknown = names.filter((name) => !runs.some((run) => run.name === name));
  if (unknown.length > 0) throw noSuch('run', [...new Set(unknown)].join(' or '));
  const named = names.map((name) => runs.find((run) => run.name === name)!);
  return (await allUpToDate(context, named)).map(requireGraded);
}

export function requireGraded(run: StoredRun): GradedRun {
  if (run.fingerprint !== null) return run as GradedRun;
  const { name, received, expected, missing } = run;
  const state =
    received === expected
      ? 'has all of its records and is being graded. Try again in a few seconds.'
      : `has ${received} of ${expected} records, so it has no figures yet. Send the rest, starting with ${listSome(missing.slice(0, 10))}.`;
  throw new Refusal(409, 'run_collecting', `Run ${name} ${state}`);
}

import { listSome } from '../../engine/words.ts';
import { Refusal } from '../../refusal.ts';
import { findRuns, type GradedRun, type StoredRun } from '../../store/runs.ts';
import type { WorkflowContext } from '../context.ts';
import { noSuch } from '../refusals.ts';
import { finishIfStalled } from './finish-run.ts';

/** Runs as a read finds them: any that a crash left with all of its records and no grade is graded first. */
export async function settled({ db }: WorkflowContext, runs: readonly StoredRun[]): Promise<StoredRun[]> {
  const all: StoredRun[] = [];
  for (const run of runs) all.push((await finishIfStalled(db, run)).run);
  return all;
}

/** The runs with these names, in the same order. Each must have been graded. */
export async function gradedRuns(context: WorkflowContext, names: string[], found?: StoredRun[]): Promise<GradedRun[]> {
  const runs = found ?? (await findRuns(context.db, context.workflow.id, names));
  const unknown = names.filter((name) => !runs.some((run) => run.name === name));
  if (unknown.length > 0) throw noSuch('run', [...new Set(unknown)].join(' or '));
  const named = names.map((name) => runs.find((run) => run.name === name)!);
  return (await settled(context, named)).map(requireGraded);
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

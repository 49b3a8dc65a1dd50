import type { ComparedSide } from '../schemas/comparison.ts';
import { listSome } from '../words.ts';
import type { ComparedRuns } from './side.ts';

type Names = Pick<ComparedSide, 'run' | 'runs' | 'version'>;

export function namesOf({ runs, leftOut, version }: ComparedRuns): Names {
  return { run: (runs.at(-1) ?? leftOut.at(-1))!.name, runs: runs.map(({ name }) => name), version };
}

/** A sentence names a side as "version v2", "run monday" or "the set of runs a, b, c". */
export function nameSide({ run, runs, version }: Names): string {
  if (version !== null) return `version ${version}`;
  return runs.length > 1 ? `the set of runs ${listSome(runs, 3)}` : `run ${run}`;
}

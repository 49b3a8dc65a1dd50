import type { GradedRun } from '../../store/runs.ts';
import { loadMaterials } from '../materials.ts';
import { isQuiet } from '../queue.ts';
import type { Scope } from '../scope.ts';

const MOST_AT_ONCE_BYTES = 2 * 1024 * 1024;

/** Gives small runs their content in one round trip. Large ones are left to be fetched in turn, as there is room. */
export async function fetchSmallContents(scope: Scope, runs: readonly GradedRun[]): Promise<void> {
  if (!isQuiet() || runs.reduce((sum, run) => sum + run.size, 0) > MOST_AT_ONCE_BYTES) return;
  const { content } = await loadMaterials(scope, { contents: runs.map((run) => run.fingerprint) });
  for (const run of runs) run.content = content(run.fingerprint);
}

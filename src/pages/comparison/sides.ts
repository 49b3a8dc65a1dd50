import { isChosenBy } from '../../services/runs/baseline.ts';
import type { RunOrVersion } from '../../store/baselines.ts';
import type { ListedRun } from '../common/run-options.ts';

interface BeforeAndAfter {
  before?: RunOrVersion;
  after?: RunOrVersion;
}

/** A side that was not asked for is chosen so that the older one comes first. `runs` has the newest first. */
export function completeSides(
  asked: BeforeAndAfter,
  runs: readonly ListedRun[],
  baseline: RunOrVersion | null,
): BeforeAndAfter {
  const usable = runs.filter((run) => !run.flaw);
  const after = asked.after ?? newestOf(usable.length > 0 ? usable : runs);
  if (asked.before || !after) return { before: asked.before, after };

  const place = runs.findIndex((run) => isChosenBy(run, after));
  const rivals = (some: readonly ListedRun[]): ListedRun[] =>
    some.filter((run) => !run.flaw && !isChosenBy(run, after));
  const [older, newer] = [runs.slice(place + 1), runs.slice(0, place).reverse()];
  if (baseline && older.some((run) => isChosenBy(run, baseline) && !isChosenBy(run, after)))
    return { before: baseline, after };
  const version = runs[place]?.version;
  const earlier = nearest(rivals(older), version);
  if (earlier) return { before: earlier, after };
  const later = nearest(rivals(newer), version);
  return later ? { before: after, after: later } : { after };
}

/** A version says more than one run, but only if there is another version to compare it with. */
function newestOf(runs: readonly ListedRun[]): RunOrVersion | undefined {
  const [version, another] = new Set(runs.flatMap((run) => run.version ?? []));
  if (another !== undefined) return { version };
  return runs[0] && { run: runs[0].name };
}

/** Another version is the better thing to compare with, and the nearest run serves when there is none. */
function nearest(runs: readonly ListedRun[], ownVersion: string | null | undefined): RunOrVersion | undefined {
  const version = runs.find((run) => run.version !== null && run.version !== ownVersion)?.version;
  if (version) return { version };
  return runs[0] && { run: runs[0].name };
}

// Each of these estimates how much stored data a request will hold in memory, in the units of `LIMITS.workingBytes`. A
// route that names none of them is weighed by `holdsRuns`, which errs on the heavy side.
import { LIMITS } from '../../limits.ts';
import type { StoredRun } from '../../store/runs.ts';
import { largestRunSize } from '../../store/runs.ts';
import type { RequestContext } from '../env.ts';

export type Weigh = (c: RequestContext, bodyBytes: number) => number | Promise<number>;

/** What is stored is terse, so a byte of it takes about twice the memory that a byte of JSON does once parsed. */
const STORED = 2;

export const holdsNothing: Weigh = () => 0;

export const holdsKey: Weigh = (c) => STORED * (c.var.access.workflow?.key?.size ?? 0);

/**
 * A request that changes the key takes all of its team's share, so that such requests run one at a time. Side by side,
 * all but one would collide and start again.
 */
export const changesKey: Weigh = (c) =>
  Math.max(LIMITS.workingBytes.perTeam, 2 * STORED * (c.var.access.workflow?.key?.size ?? 0));

/**
 * A request with a run in its path judges that run. Any other may judge two runs at once, and load the key's inputs.
 */
export const holdsRuns: Weigh = async (c) => {
  const { workflow, run } = c.var.access;
  if (!workflow?.key) return 0;
  const { size, inputSize } = workflow.key;
  if (run) return STORED * (size + run.size);
  return inputSize + STORED * (size + 2 * (await largestRunSize(c.var.db, workflow.id)));
};

/** A share link knows its run's size and not its key's, but a key's answers are about the size of a run. */
export function weightOfShared(run: StoredRun): number {
  return STORED * 2 * run.size;
}

/**
 * Of the posts that bring a run's records, only the last loads the run, to grade it. Once few records are left, that
 * could be any of the team's posts that are at work.
 */
export const holdsRunIfLast: Weigh = (c, bodyBytes) => {
  const { run } = c.var.access;
  if (!run?.received || run.fingerprint) return 0;
  const mostInBody = bodyBytes / (run.size / run.received);
  return run.expected - run.received <= mostInBody + LIMITS.requestsAtWork.perTeam ? holdsRuns(c, bodyBytes) : 0;
};

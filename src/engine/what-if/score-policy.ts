import { LIMITS } from '../../limits.ts';
import { countOf, headlineOf } from '../headline.ts';
import type { Judged } from '../judgment.ts';
import { MISTAKES, perMistake, shiftOf } from '../mistakes.ts';
import { overallScores } from '../report/quality.ts';
import type { Policy, WhatIfRow } from '../schemas/what-if.ts';
import type { Setup } from '../setup.ts';
import { compilePolicy, findMovable, gatesMovedBy } from './reroute.ts';

const ASSUMPTION =
  'Assumes that only the gate decided the movable records, and that the workflow would have stated the same values.';

export type ScorePolicy = (policy: Policy) => WhatIfRow;

interface Move {
  was: Judged;
  now: Judged;
  movable: boolean;
}

/** Gives a function that scores any policy on this run. */
export function policyScorer(setup: Setup, asRun: readonly Judged[]): ScorePolicy {
  const movable = findMovable(setup, asRun);
  const overallAsRun = overallScores(setup, asRun);
  return (policy) => {
    const reroute = compilePolicy(setup, policy);
    const judgments = asRun.map((judged, i) => reroute(judged, movable[i]!));
    const moves = judgments
      .map((now, i) => ({ was: asRun[i]!, now, movable: movable[i]! }))
      .filter(({ was, now }) => was !== now);
    const toReplay = moves.filter((move) => needsReplay(setup, move)).map(({ now }) => now.record.id);
    const exact = policy.floor === undefined && gatesMovedBy(policy).length === 0;
    return {
      name: policy.name,
      headline: headlineOf(setup, judgments),
      overall: policy.floor === undefined ? overallAsRun : overallScores(setup, judgments),
      exact,
      assumption: exact ? null : ASSUMPTION,
      held: countOf(moves, ({ was, now }) => was.went === 'auto' && now.went === 'review'),
      released: countOf(moves, isReleased),
      paired: perMistake(setup, (mistake) => {
        const has = MISTAKES[mistake];
        const changed = moves.filter(({ was, now }) => has(was) !== has(now));
        const broke = countOf(changed, ({ now }) => has(now));
        return shiftOf(changed.length - broke, broke, asRun.length);
      }),
      needs_replay: toReplay.slice(0, LIMITS.reportRows),
      needs_replay_count: toReplay.length,
    };
  };
}

function isReleased({ was, now }: Move): boolean {
  return was.went === 'review' && now.went === 'auto';
}

/**
 * Only running the workflow again can say where a record goes when its values change and the gate did not decide it.
 * The same holds for a released record of a router, since it never said which of its routes the record would take.
 */
function needsReplay({ routeOutput }: Setup, move: Move): boolean {
  return (move.now.values !== move.was.values && !move.movable) || (routeOutput !== undefined && isReleased(move));
}

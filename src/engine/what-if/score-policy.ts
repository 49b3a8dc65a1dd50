import { LIMITS } from '../../limits.ts';
import { countOf, headlineOf } from '../headline.ts';
import type { Judged } from '../judgment.ts';
import { MISTAKES, perMistake, shiftOf } from '../mistakes.ts';
import { overallScores } from '../report/quality.ts';
import type { Scores } from '../schemas/figures.ts';
import type { Policy, WhatIfRow } from '../schemas/what-if.ts';
import type { Setup } from '../setup.ts';
import { compilePolicy, findMovable, gatesMovedBy } from './reroute.ts';

/** What every policy's row needs of the run is worked out once, here. */
export interface RecordedRun {
  setup: Setup;
  judgments: readonly Judged[];
  /** This says of each record whether the gate decided its route. */
  movable: readonly boolean[];
  overall: Scores;
}

export function recordedRun(setup: Setup, judgments: readonly Judged[]): RecordedRun {
  return { setup, judgments, movable: findMovable(setup, judgments), overall: overallScores(setup, judgments) };
}

export function scorePolicy(run: RecordedRun, policy: Policy): WhatIfRow {
  const reroute = compilePolicy(run.setup, policy);
  const judgments = run.judgments.map((judged, i) => reroute(judged, run.movable[i]!));
  return rowFor(run, policy, judgments, policy.floor === undefined ? run.overall : overallScores(run.setup, judgments));
}

/** A row lists only the first of these ids, and a download lists them all. */
export function idsToReplay({ setup, judgments, movable }: RecordedRun, policy: Policy): string[] {
  const reroute = compilePolicy(setup, policy);
  return judgments
    .filter((was, i) => needsReplay(setup, was, reroute(was, movable[i]!), movable[i]!))
    .map(({ record }) => record.id);
}

/** `judgments` are those that the run's records get under the policy. */
export function rowFor(run: RecordedRun, policy: Policy, judgments: readonly Judged[], overall: Scores): WhatIfRow {
  const { setup, judgments: asRun, movable } = run;
  const toReplay = judgments.filter((now, i) => needsReplay(setup, asRun[i]!, now, movable[i]!));
  const assumption = assumptionOf(setup, {
    movesGate: gatesMovedBy(policy).length > 0,
    movesFloor: policy.floor !== undefined,
  });
  const moves = judgments.map((now, i) => ({ was: asRun[i]!, now })).filter(({ was, now }) => was !== now);
  return {
    name: policy.name,
    headline: headlineOf(setup, judgments),
    overall,
    exact: assumption === null,
    assumption,
    held: countOf(moves, ({ was, now }) => was.went === 'auto' && now.went === 'review'),
    released: countOf(moves, ({ was, now }) => isReleased(was, now)),
    paired: perMistake(setup, (mistake) => {
      const has = MISTAKES[mistake];
      const changed = moves.filter(({ was, now }) => has(was) !== has(now));
      const broke = countOf(changed, ({ now }) => has(now));
      return shiftOf(changed.length - broke, broke, asRun.length);
    }),
    needs_replay: toReplay.slice(0, LIMITS.reportRows).map(({ record }) => record.id),
    needs_replay_count: toReplay.length,
  };
}

/** Exact figures need no assumption. Routes that follow from the gate alone can be worked out for any threshold. */
export function assumptionOf({ routesBy }: Setup, moved: { movesGate: boolean; movesFloor: boolean }): string | null {
  if (!moved.movesFloor && (!moved.movesGate || routesBy === 'gate')) return null;
  return 'Assumes that only the gate decided the movable records, and that the workflow would have stated the same values.';
}

function isReleased(was: Judged, now: Judged): boolean {
  return was.went === 'review' && now.went === 'auto';
}

/**
 * Only running the workflow again can say where a record goes when its values change and the gate did not decide it.
 * The same holds for a released record of a router, since it never said which of its routes the record would take.
 */
function needsReplay({ routeOutput }: Setup, was: Judged, now: Judged, movable: boolean): boolean {
  return (now.values !== was.values && !movable) || (routeOutput !== undefined && isReleased(was, now));
}

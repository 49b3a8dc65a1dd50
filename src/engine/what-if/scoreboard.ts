import { LIMITS } from '../../limits.ts';
import { Tally } from '../headline.ts';
import type { Judged } from '../judgment.ts';
import { MISTAKES, perMistake, shiftOf } from '../mistakes.ts';
import { countSets, noCounts, scoresOf } from '../report/scores.ts';
import type { Policy, WhatIfRow } from '../schemas/what-if.ts';
import type { Setup } from '../setup.ts';
import { compilePolicy, findMovable, gatesMovedBy } from './reroute.ts';

const ASSUMPTION =
  'Assumes that only the gate decided the movable records, and that the workflow would have stated the same values.';

/** Scores one policy after another on a run. It keeps counts alone, and recounts only the records that change. */
export class Scoreboard {
  readonly movable: readonly boolean[];
  readonly #setup: Setup;
  readonly #asRun: readonly Judged[];
  readonly #latest: Judged[];
  readonly #tally: Tally;
  readonly #values = noCounts();
  readonly #shifts = Object.entries(MISTAKES).map(([name, has]) => ({ name, has, fixed: 0, broke: 0 }));
  #held = 0;
  #released = 0;

  constructor(setup: Setup, judgments: readonly Judged[]) {
    this.movable = findMovable(setup, judgments);
    this.#setup = setup;
    this.#asRun = judgments;
    this.#latest = [...judgments];
    this.#tally = new Tally(setup, judgments);
    for (const judged of judgments) countSets(setup, judged, this.#values);
  }

  /** Given `places`, only those records can fare otherwise than under the policy before. */
  score(policy: Policy, places?: readonly number[]): WhatIfRow {
    const reroute = compilePolicy(this.#setup, policy);
    const needsReplay: string[] = [];
    for (const i of places ?? this.#asRun.keys()) {
      const asRun = this.#asRun[i]!;
      const next = reroute(asRun, this.movable[i]!, this.#latest[i]!);
      if (next !== this.#latest[i]) this.#replace(i, next);
      if (next.evidence !== asRun.evidence && !this.movable[i]) needsReplay.push(asRun.evidence.record.id);
    }
    const exact = policy.floor === undefined && gatesMovedBy(policy).length === 0;
    return {
      name: policy.name,
      headline: this.#tally.headline(),
      overall: scoresOf(this.#values),
      exact,
      assumption: exact ? null : ASSUMPTION,
      held: this.#held,
      released: this.#released,
      paired: perMistake(this.#setup, (mistake) => {
        const { fixed, broke } = this.#shifts.find((shift) => shift.name === mistake)!;
        return shiftOf(fixed, broke, this.#asRun.length);
      }),
      needs_replay: needsReplay.slice(0, LIMITS.reportRows),
      needs_replay_count: needsReplay.length,
    };
  }

  #replace(i: number, next: Judged): void {
    const latest = this.#latest[i]!;
    this.#count(this.#asRun[i]!, latest, -1);
    this.#count(this.#asRun[i]!, next, 1);
    if (next.evidence !== latest.evidence) {
      countSets(this.#setup, latest, this.#values, -1);
      countSets(this.#setup, next, this.#values, 1);
    }
    this.#latest[i] = next;
  }

  #count(asRun: Judged, judged: Judged, by: number): void {
    this.#tally.add(judged, by);
    if (judged === asRun) return;
    if (asRun.went === 'auto' && judged.went === 'review') this.#held += by;
    if (asRun.went === 'review' && judged.went === 'auto') this.#released += by;
    for (const shift of this.#shifts) {
      const has = shift.has(judged);
      if (has !== shift.has(asRun)) shift[has ? 'broke' : 'fixed'] += by;
    }
  }
}

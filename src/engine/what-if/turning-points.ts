import type { Evidence } from '../evidence.ts';
import { type GateAnswer, gateAnswer } from '../gate.ts';
import type { Judged } from '../judgment.ts';
import type { Thresholds } from '../setup.ts';

/**
 * For each step of a gate sweep, the places of the records whose gate answers otherwise than at the step before. A
 * rising gate only ever turns from pass toward fail, so each turn is found by halving rather than by trying every step.
 */
export function turningPoints(judgments: readonly Judged[], steps: readonly Thresholds[]): number[][] {
  const turns = steps.map((_, step) => (step === 0 ? [...judgments.keys()] : []));
  const between = (
    place: number,
    evidence: Evidence,
    low: number,
    atLow: GateAnswer,
    high: number,
    atHigh: GateAnswer,
  ): void => {
    if (atLow === atHigh) return;
    if (high === low + 1) return void turns[high]!.push(place);
    const middle = (low + high) >> 1;
    const atMiddle = gateAnswer(steps[middle]!, evidence);
    between(place, evidence, low, atLow, middle, atMiddle);
    between(place, evidence, middle, atMiddle, high, atHigh);
  };
  const last = steps.length - 1;
  for (const [place, { evidence }] of judgments.entries())
    between(place, evidence, 0, gateAnswer(steps[0]!, evidence), last, gateAnswer(steps[last]!, evidence));
  return turns;
}

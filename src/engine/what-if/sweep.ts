import { LIMITS } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';
import type { Policy, Sweep } from '../schemas/what-if.ts';
import type { Setup } from '../setup.ts';
import { gateProblem } from './check-policies.ts';

export interface SweepStep {
  threshold: number;
  policy: Policy;
}

/** A sweep is a list of policies, one for each step. */
export function sweepSteps(setup: Setup, sweep: Sweep): SweepStep[] {
  const { gate, floor, from = 0.5, to = 1, step = 0.05 } = sweep;
  if ((gate === undefined) === (floor === undefined))
    throw new Refusal(422, 'bad_sweep', 'A sweep takes either "gate", with the name of an output, or "floor": true.');
  if (from > to)
    throw new Refusal(422, 'bad_sweep', `The sweep runs from ${from} to ${to}. Put the lower one in "from".`);
  const problem = gate === undefined ? undefined : gateProblem(setup, gate);
  if (problem) throw new Refusal(422, problem[0], `The sweep was refused: ${problem[1]}`);
  const length = Math.floor(rounded((to - from) / step)) + 1;
  if (length > LIMITS.whatIfRows) {
    const detail = `That is ${length} steps, and the limit is ${LIMITS.whatIfRows}. Take a larger step.`;
    throw new Refusal(422, 'too_many_rows', detail);
  }
  return Array.from({ length }, (_, i) => {
    const threshold = rounded(from + i * step);
    const shown = rounded(threshold * 100) % 1 === 0 ? threshold.toFixed(2) : String(threshold);
    const policy =
      gate === undefined
        ? { name: `Floor ${shown}`, floor: threshold }
        : { name: `${gate} gate ${shown}`, auto_publish: { [gate]: threshold } };
    return { threshold, policy };
  });
}

/** 0.5 + 7 × 0.05 exceeds 0.85, and would hold every record stated at exactly 0.85. */
function rounded(value: number): number {
  return Math.round(value * 1e9) / 1e9;
}

import { LIMITS } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';
import type { Judged } from '../judgment.ts';
import type { Policy } from '../schemas/what-if.ts';
import { sumOf } from '../statistics/sum.ts';
import { plural } from '../words.ts';
import { conditionsIn } from './check-policies.ts';

// The unit of work is one look at a value's confidence. These weights were measured against that.
const TO_ROUTE_A_RECORD = 30;
const TO_JUDGE_A_RECORD = 300;
const TO_TEST_A_VALUE = 5;
const TO_MATCH_A_PAIR = 2;

export function requireAffordablePolicies(judgments: readonly Judged[], policies: readonly Policy[]): void {
  const [routing, judging] = [sumOf(judgments, workToRoute), sumOf(judgments, workToJudge)];
  const testing = sumOf(judgments, (judged) => TO_ROUTE_A_RECORD + TO_TEST_A_VALUE * valuesIn(judged));
  const work = sumOf(
    policies,
    (policy) => routing + testing * conditionsIn(policy).length + (policy.floor === undefined ? 0 : judging),
  );
  requireAffordable(work, 'Send fewer policies at a time, with fewer conditions or floors, or use a smaller run.');
}

export function requireAffordableSweep(judgments: readonly Judged[], steps: number, movesFloor: boolean): void {
  const workFor = (some: number): number =>
    sumOf(judgments, (judged) => {
      // A record is looked at again only when a step passes one of its confidences.
      const turns = Math.min(some, 1 + valuesIn(judged));
      return some * TO_ROUTE_A_RECORD + turns * (workToRoute(judged) + (movesFloor ? workToJudge(judged) : 0));
    });
  const work = workFor(steps);
  if (work <= LIMITS.whatIfWork) return;
  let most = Math.floor((steps * LIMITS.whatIfWork) / work);
  while (most > 0 && workFor(most) > LIMITS.whatIfWork) most = Math.floor(most * 0.9);
  const remedy = `Take a larger step or a shorter range: about ${plural(most, 'step')} would fit.`;
  requireAffordable(work, most > 0 ? remedy : 'Use a run with fewer records, or fewer values in each.');
}

/** The work is estimated before any of it is done, so that one request cannot hold up everyone else's. */
export function requireAffordable(work: number, remedy: string): void {
  if (work <= LIMITS.whatIfWork) return;
  const times = (Math.ceil((10 * work) / LIMITS.whatIfWork) / 10).toFixed(1);
  const detail = `On this run, that is ${times} times the limit on one what-if's work, which is ${LIMITS.whatIfWork / 1e6} million looks at a value. ${remedy}`;
  throw new Refusal(422, 'too_much_work', detail);
}

function workToRoute(judged: Judged): number {
  return TO_ROUTE_A_RECORD + valuesIn(judged);
}

/** Each value is compared with each of the key's. */
function workToJudge({ values, slots }: Judged): number {
  const pairs = values.map((stated, i) => stated.length * (1 + TO_MATCH_A_PAIR * slots[i]!.length));
  return TO_JUDGE_A_RECORD + sumOf(pairs, (work) => work);
}

function valuesIn({ values }: Judged): number {
  return sumOf(values, (stated) => stated.length);
}

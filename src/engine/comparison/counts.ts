import type { Judged } from '../judgment.ts';
import { MISTAKES, type Mistake } from '../mistakes.ts';
import { RATE_NAMES, RATES, type RateName } from '../rates.ts';

export type Trait = 'runs' | 'failed_calls' | Mistake | `${RateName}_base` | `${RateName}_count`;

const TRAITS = Object.entries({
  runs: () => true,
  failed_calls: ({ record }: Judged) => record.failed,
  ...MISTAKES,
  ...Object.fromEntries(
    RATE_NAMES.flatMap((name) => [
      [`${name}_base`, RATES[name].base],
      [`${name}_count`, (judged: Judged) => RATES[name].counts(judged) && RATES[name].base(judged)],
    ]),
  ),
}) as [Trait, (judged: Judged) => boolean][];

/**
 * For one record, this holds the number of runs in which each trait held, at that trait's `PLACE`. With an object in
 * place of this list, comparing three runs with three cost 7 times a report, and the goal is 6.
 */
export type TraitCounts = readonly number[];

export const PLACE = Object.fromEntries(TRAITS.map(([trait], place) => [trait, place])) as Record<Trait, number>;

export const NO_RUNS: TraitCounts = TRAITS.map(() => 0);

export function withJudgment(counts: TraitCounts, judged: Judged): TraitCounts {
  return TRAITS.map((trait, place) => counts[place]! + (trait[1](judged) ? 1 : 0));
}

export function runsIn(counts: TraitCounts): number {
  return counts[PLACE.runs]!;
}

/** Gives the share of a record's runs in which the trait held. */
export function meanOf(trait: Trait): (counts: TraitCounts) => number {
  const place = PLACE[trait];
  return (counts) => counts[place]! / runsIn(counts);
}

import type { Judged } from '../judgment.ts';
import { MISTAKES, type Mistake } from '../mistakes.ts';
import { RATE_NAMES, RATES, type RateName } from '../rates.ts';

export type Trait = 'runs' | 'failed_calls' | Mistake | `${RateName}_base` | `${RateName}_count`;

/** For one record, the number of runs in which each trait held. */
export type Counts = Record<Trait, number>;

const TRAITS = Object.entries({
  runs: () => true,
  failed_calls: ({ record }: Judged) => record.failed,
  ...MISTAKES,
  ...Object.fromEntries(
    RATE_NAMES.flatMap((name) => [
      [`${name}_base`, RATES[name].base],
      [`${name}_count`, (judged: Judged) => RATES[name].base(judged) && RATES[name].counts(judged)],
    ]),
  ),
}) as [Trait, (judged: Judged) => boolean][];

export const NO_RUNS: Readonly<Counts> = Object.fromEntries(TRAITS.map(([trait]) => [trait, 0])) as Counts;

export function addJudgment(counts: Counts, judged: Judged): void {
  for (const [trait, holds] of TRAITS) if (holds(judged)) counts[trait]++;
}

export function meanOf(counts: Counts, trait: Trait): number {
  return counts[trait] / counts.runs;
}

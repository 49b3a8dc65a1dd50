import type { Comparison } from '../schemas/comparison.ts';
import { describeRate, plural } from '../words.ts';
import type { RuleChanges } from './config-changes.ts';

type Figures = Pick<Comparison, 'before' | 'after' | 'paired' | 'changes'>;
type Verdict = Comparison['verdict'];

const LEADS: Record<Verdict, (before: string) => string> = {
  unreliable: (before) => `cannot be compared with ${before}, as one of them is an outage`,
  worse: (before) => `is worse than ${before}`,
  better: (before) => `is better than ${before}`,
  no_change: (before) => `made no change from ${before}`,
  unclear: (before) => `is not clearly better or worse than ${before}`,
};

/** A few runs' spread is often exceeded by chance, so noise can withhold a verdict and never gives one. */
export function verdictOf({ paired, changes }: Figures, sameOutcomes: boolean, changed: RuleChanges): Verdict {
  const { silent_errors: errors, silent_omissions: omissions, safeguard_failures: safeguards } = paired;
  if ([errors, omissions, safeguards].some((shift) => shift?.verdict === 'worse')) return 'worse';
  if (changed.routes.length > 0) return 'unclear';
  const isSafer = safeguards.verdict === 'better' && !changed.thresholds;
  const { change, noise } = changes.silent_error_rate;
  if (change !== null) {
    if (errors.verdict === 'better' && change < 0 && noise?.verdict !== 'within') return 'better';
    if ((omissions?.verdict === 'better' || isSafer) && change <= 0) return 'better';
  }
  return sameOutcomes && Object.values(paired).every((shift) => !shift || shift.verdict === 'no_change')
    ? 'no_change'
    : 'unclear';
}

export function summarizeComparison(verdict: Verdict, { before, after, paired, changes }: Figures): string {
  const lead = `Run ${after.run} ${LEADS[verdict](before.run)}`;
  if (verdict === 'unreliable') return `${lead}.`;
  const { noise } = changes.silent_error_rate;
  const [was, now] = [before, after].map((side) => describeRate(side.headline.silent_error_rate));
  const moved = (noun: string, shift: Figures['paired']['silent_omissions']): string | undefined =>
    shift && shift.fixed + shift.broke > 0 ? `${plural(shift.fixed, noun)} fixed and ${shift.broke} new` : undefined;
  const price = after.headline.needless_reviews - before.headline.needless_reviews;
  const clauses = [
    `the silent error rate went from ${was} to ${now}${noise ? `, ${noise.verdict} run-to-run noise` : ''}`,
    moved('silent error', paired.silent_errors),
    moved('silent omission', paired.silent_omissions),
    moved('safeguard failure', paired.safeguard_failures),
    price !== 0 && `${plural(Math.abs(price), `${price > 0 ? 'more' : 'fewer'} needless review`)}`,
    !noise && verdict !== 'no_change' && before.run !== after.run && 'run the same version again to measure the noise',
  ];
  return `${lead}: ${clauses.filter(Boolean).join('; ')}.`;
}

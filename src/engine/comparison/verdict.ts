import type { PerMistake } from '../mistakes.ts';
import type { Comparison } from '../schemas/comparison.ts';
import { ROUNDING } from '../statistics/sum.ts';
import type { ConfigChanges } from './config-changes.ts';
import type { MistakeTest, RateTest } from './evidence.ts';

export interface Evidence {
  rate: RateTest | null;
  mistakes: PerMistake<MistakeTest>;
  /** Records went out before, and none does now. */
  hasStopped: boolean;
  /** More records are dropped, and the key cannot say whether rightly. */
  hasUncheckedDrops: boolean;
  hasSameOutcomes: boolean;
  configChanges: ConfigChanges;
}

export function verdictOf(evidence: Evidence): Exclude<Comparison['verdict'], 'unreliable'> {
  if (isWorse(evidence)) return 'worse';
  // One config hides what a redefined route did, so neither a gain nor the lack of a change can be trusted.
  if (evidence.configChanges.routes.length > 0) return 'unclear';
  if (evidence.hasUncheckedDrops) return 'unclear';
  if (isBetter(evidence)) return 'better';
  return evidence.hasSameOutcomes ? 'no_change' : 'unclear';
}

export function addsReviewsWithNoGain({ rate, mistakes }: Evidence): boolean {
  return mistakes.needless_reviews.shown === 'worse' && rate?.shown !== 'better';
}

export function hasOtherGain({ mistakes, configChanges }: Evidence): boolean {
  const safeguards = configChanges.thresholds ? null : mistakes.safeguard_failures;
  return [mistakes.silent_omissions, safeguards, mistakes.needless_reviews].some((test) => test?.shown === 'better');
}

function isWorse(evidence: Evidence): boolean {
  const { rate, mistakes, hasStopped } = evidence;
  const harms = [rate, mistakes.silent_omissions, mistakes.safeguard_failures];
  return harms.some((test) => test?.shown === 'worse') || addsReviewsWithNoGain(evidence) || hasStopped;
}

function isBetter(evidence: Evidence): boolean {
  const { rate } = evidence;
  return rate !== null && (rate.shown === 'better' || (hasOtherGain(evidence) && rate.change <= ROUNDING));
}

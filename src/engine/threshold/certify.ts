import type { Rate } from '../schemas/figures.ts';
import { binomialAtMost } from '../statistics/binomial.ts';
import { fallback } from '../statistics/fallback.ts';
import { isShownUnder, leastBase } from '../statistics/target.ts';
import { wilson } from '../statistics/wilson.ts';

/** A search has at most this chance of certifying any threshold whose true rate is over the target. */
const ALPHA = 0.05;

/** Each start is at a threshold that lets out this many times as many records as the start before it. */
const START_SPACING = 1.5;

/** A record goes out at every threshold up to its cutoff. */
interface Releasable {
  cutoff: number;
  isError: boolean;
}

export interface ThresholdStep {
  threshold: number;
  errors: Rate;
}

/** Gives the silent error rate at each of the records' own cutoffs, from the strictest to the laxest. */
export function thresholdSteps(candidates: readonly Releasable[]): ThresholdStep[] {
  const sorted = candidates.toSorted((a, b) => b.cutoff - a.cutoff);
  let errors = 0;
  return sorted.flatMap(({ cutoff, isError }, i) => {
    if (isError) errors++;
    return sorted[i + 1]?.cutoff === cutoff ? [] : { threshold: cutoff, errors: wilson(errors, i + 1) };
  });
}

/**
 * Thresholds are tested from strict to lax, and a sequence of tests stops at its first failure. One early error would
 * end a single sequence, so the 5% is shared among several starts.
 */
export function laxestCertified(steps: readonly ThresholdStep[], target: number): ThresholdStep | undefined {
  const starts = startsAmong(steps, target);
  const passed = fallback(
    steps.map((step) => ({
      share: (ALPHA * starts.filter((start) => start === step).length) / starts.length,
      pValue: () => binomialAtMost(step.errors.count, step.errors.of, target),
    })),
  );
  // The whole range must be under the target too, so that the answer agrees with the release check.
  return steps.findLast((step, i) => passed[i] && isShownUnder(step.errors, target));
}

/** Starts depend only on how many records go out. Choosing them by the errors would spoil the test. */
function startsAmong(steps: readonly ThresholdStep[], target: number): ThresholdStep[] {
  const [most, least] = [steps.at(-1)!.errors.of, leastBase(target)];
  const count = Math.max(1, Math.floor(Math.log(most / least) / Math.log(START_SPACING)));
  // With fewer records out than this, even a step with no errors could not pass at one start's share.
  const first = Math.max(least, Math.log(ALPHA / count) / Math.log1p(-target));
  return Array.from(
    { length: count },
    (_, i) => steps.find(({ errors }) => errors.of >= first * START_SPACING ** i) ?? steps.at(-1)!,
  );
}

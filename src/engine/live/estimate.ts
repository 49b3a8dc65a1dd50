import type { Estimate, Limit } from '../schemas/live.ts';
import { sumOf } from '../statistics/sum.ts';
import { type Sample, weightedHigh, weightedLow } from '../statistics/weighted-score.ts';
import type { StratumChecks } from './rounds.ts';

const MOST_MORE_CHECKS = 100_000;

/** An undecided record is fine for the low end and an error for the high end, so skipping hard ones cannot help. */
export function estimate(strata: readonly StratumChecks[]): Estimate {
  const rate = errorsIn(strata) / sumOf(strata, (stratum) => stratum.records);
  const low = weightedLow(strata.map((stratum) => sampleOf(stratum, stratum.found)));
  const high = weightedHigh(strata.map((stratum) => sampleOf(stratum, stratum.found + undecidedIn(stratum))));
  // Rounding could leave an end of a census a hair on the wrong side of its rate.
  return { rate, low: Math.min(low, rate), high: Math.max(high, rate) };
}

export function errorsIn(strata: readonly StratumChecks[]): number {
  return sumOf(strata, (stratum) => stratum.records * stratum.rate);
}

/** Says where the rate stands against a limit and, if that is not yet shown, how many more checks would show it. */
export function assessLimit(strata: readonly StratumChecks[], limit: number): Limit {
  const shown = strata.length === 0 ? null : sideOf(estimate(strata), limit);
  const more_checks = shown !== null ? 0 : strata.length === 0 ? null : moreChecks(strata, limit);
  return { max_silent_error_rate: limit, shown, more_checks };
}

function sideOf({ low, high }: Estimate, limit: number): Limit['shown'] {
  if (high < limit) return 'under';
  return low > limit ? 'over' : null;
}

/** A round cannot be made larger once drawn. More checks therefore mean more rounds, of traffic like that so far. */
function moreChecks(strata: readonly StratumChecks[], limit: number): number | null {
  const { rate } = estimate(strata);
  const checks = sumOf(strata, (stratum) => stratum.decided + stratum.cantTell + stratum.passedOver);
  const recordsPerCheck = sumOf(strata, (stratum) => stratum.records) / checks;
  const wouldShow = (decided: number): boolean => {
    const records = decided * recordsPerCheck;
    const found = rate * decided;
    const more: StratumChecks = { stratum: 'plain', records, decided, found, cantTell: 0, passedOver: 0, rate };
    return sideOf(estimate([...strata, more]), limit) !== null;
  };
  if (!wouldShow(MOST_MORE_CHECKS)) return null;
  let [tooFew, enough] = [0, MOST_MORE_CHECKS];
  while (enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2);
    if (wouldShow(middle)) enough = middle;
    else tooFew = middle;
  }
  return enough;
}

/** A stratum with no decided check could be anything from 0 to 100%, which is what a sample with no checks means. */
function sampleOf(stratum: StratumChecks, errors: number): Sample {
  const { records, decided } = stratum;
  return decided === 0
    ? { records, checked: 0, errors: 0 }
    : { records, checked: decided + undecidedIn(stratum), errors };
}

function undecidedIn({ cantTell, passedOver }: StratumChecks): number {
  return cantTell + passedOver;
}

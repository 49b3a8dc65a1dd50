import type { Estimate, Limit } from '../schemas/live.ts';
import { sumOf } from '../statistics/sum.ts';
import { type Sample, weightedHigh, weightedLow } from '../statistics/weighted-score.ts';
import type { StratumChecks } from './rounds.ts';

const MOST_MORE_CHECKS = 100_000;

/** An undecided record is fine for the low end and an error for the high end, so skipping hard ones cannot help. */
export function estimate(cells: readonly StratumChecks[]): Estimate {
  const rate = errorsIn(cells) / sumOf(cells, (cell) => cell.records);
  const low = weightedLow(cells.map((cell) => sampleOf(cell, cell.found)));
  const high = weightedHigh(cells.map((cell) => sampleOf(cell, cell.found + undecidedIn(cell))));
  // Rounding could leave an end of a census a hair on the wrong side of its rate.
  return { rate, low: Math.min(low, rate), high: Math.max(high, rate) };
}

export function errorsIn(cells: readonly StratumChecks[]): number {
  return sumOf(cells, (cell) => cell.records * cell.rate);
}

/** Where the rate stands against a limit and, if that is not yet shown, how many more checks would show it. */
export function assessLimit(cells: readonly StratumChecks[], limit: number): Limit {
  const shown = cells.length === 0 ? null : sideOf(estimate(cells), limit);
  const more_checks = shown !== null ? 0 : cells.length === 0 ? null : moreChecks(cells, limit);
  return { max_silent_error_rate: limit, shown, more_checks };
}

function sideOf({ low, high }: Estimate, limit: number): Limit['shown'] {
  if (high < limit) return 'under';
  return low > limit ? 'over' : null;
}

/** A round cannot be made larger once drawn. More checks therefore mean more rounds, of traffic like that so far. */
function moreChecks(cells: readonly StratumChecks[], limit: number): number | null {
  const { rate } = estimate(cells);
  const checks = sumOf(cells, (cell) => cell.decided + cell.cantTell + cell.passedOver);
  const recordsPerCheck = sumOf(cells, (cell) => cell.records) / checks;
  const wouldShow = (decided: number): boolean => {
    const records = decided * recordsPerCheck;
    const more: StratumChecks = {
      stratum: 'plain',
      records,
      decided,
      found: rate * decided,
      cantTell: 0,
      passedOver: 0,
      rate,
    };
    return sideOf(estimate([...cells, more]), limit) !== null;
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

/** A cell with no decided check could be anything from 0 to 100%, which is what a sample with no checks means. */
function sampleOf(cell: StratumChecks, errors: number): Sample {
  const { records, decided } = cell;
  return decided === 0 ? { records, checked: 0, errors: 0 } : { records, checked: decided + undecidedIn(cell), errors };
}

function undecidedIn({ cantTell, passedOver }: StratumChecks): number {
  return cantTell + passedOver;
}

import { perRate, type RateName } from '../rates.ts';
import type { AverageHeadline } from '../schemas/comparison.ts';
import type { Rate } from '../schemas/figures.ts';
import { wilson } from '../statistics/wilson.ts';
import { NO_RUNS, PLACE, runsIn, type TraitCounts } from './counts.ts';
import type { ComparedRuns } from './side.ts';

/**
 * Gives the headline of an average run over these records. Runs are never added up, so repeats do not narrow a range.
 */
export function averageHeadline(side: ComparedRuns, records: readonly TraitCounts[]): AverageHeadline {
  const average = averageCounts(records);
  const isMeasured = (name: RateName): boolean => side.runs.every(({ headline }) => headline[name] !== null);
  const rates = perRate((name) => (isMeasured(name) ? averageRate(name, average) : null));
  return {
    ...(rates as Pick<AverageHeadline, RateName>),
    needless_reviews: toTenths(average[PLACE.needless_reviews]!),
    safeguard_failures: toTenths(average[PLACE.safeguard_failures]!),
    failed_calls: toTenths(average[PLACE.failed_calls]!),
  };
}

export function averageRate(name: RateName, average: TraitCounts): Rate {
  const count = average[PLACE[`${name}_count`]]!;
  const of = average[PLACE[`${name}_base`]]!;
  return { ...wilson(count, of), count: toTenths(count), of: toTenths(of) };
}

/** Says how many of these records have each trait in an average run. */
export function averageCounts(records: readonly TraitCounts[]): TraitCounts {
  return NO_RUNS.map((_, place) => records.reduce((sum, counts) => sum + counts[place]! / runsIn(counts), 0));
}

/** Something that happened in only one of many runs is still not rounded to nothing. */
function toTenths(count: number): number {
  return count === 0 ? 0 : Math.max(0.1, Math.round(count * 10) / 10);
}

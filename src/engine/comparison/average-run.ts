import { perRate, type RateName } from '../rates.ts';
import type { AverageHeadline } from '../schemas/comparison.ts';
import type { Rate } from '../schemas/figures.ts';
import { sumOf } from '../statistics/sum.ts';
import { wilson } from '../statistics/wilson.ts';
import { type Counts, meanOf, type Trait } from './counts.ts';
import type { ComparedRuns } from './side.ts';

/** The headline of an average run over these records. Runs are never added up, so repeats do not narrow a range. */
export function averageHeadline(side: ComparedRuns, records: readonly Counts[]): AverageHeadline {
  const isMeasured = (name: RateName): boolean => side.runs.every(({ headline }) => headline[name] !== null);
  const rates = perRate((name) => (isMeasured(name) ? averageRate(name, records) : null));
  return {
    ...(rates as Pick<AverageHeadline, RateName>),
    needless_reviews: toTenths(averageCount('needless_reviews', records)),
    safeguard_failures: toTenths(averageCount('safeguard_failures', records)),
    failed_calls: toTenths(averageCount('failed_calls', records)),
  };
}

export function averageRate(name: RateName, records: readonly Counts[]): Rate {
  const [count, of] = [averageCount(`${name}_count`, records), averageCount(`${name}_base`, records)];
  return { ...wilson(count, of), count: toTenths(count), of: toTenths(of) };
}

function averageCount(trait: Trait, records: readonly Counts[]): number {
  return sumOf(records, meanOf(trait));
}

/** Something that happened in only one of many runs is still not rounded to nothing. */
function toTenths(count: number): number {
  return count === 0 ? 0 : Math.max(0.1, Math.round(count * 10) / 10);
}

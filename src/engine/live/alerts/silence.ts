import { median } from '../../statistics/median.ts';
import { HOURS_IN_WEEK } from '../../time.ts';
import { oneTo, totalsOver, WEEKS_COMPARED } from './history.ts';

/** By chance alone, none arrives where this many are expected about once in three million times. */
const LEAST_EXPECTED = 15;

/** Here records count toward the hour in which they were received, whatever their own times. */
export interface HourOfArrivals {
  hour: number;
  records: number;
}

interface Silence {
  /** Only whole hours count. */
  hours: number;
  expected: number;
}

/** Asks what the silent hours brought in earlier weeks, so that a quiet night or weekend is no alert. */
export function findSilence(
  arrivals: readonly HourOfArrivals[],
  currentHour: number,
  isOpen: boolean,
): Silence | undefined {
  const [first, last] = [arrivals[0]?.hour, arrivals.at(-1)?.hour];
  if (first === undefined || last === undefined) return undefined;
  const hours = currentHour - last - 1;
  if (hours < 1) return undefined;
  // Past a week, the same hours of last week would be part of this very silence.
  const compared = Math.min(hours, HOURS_IN_WEEK - 2);
  const arrivedOver = totalsOver(arrivals, ({ records }) => records);
  // A nightly batch may come an hour early or late, so the hour at each end is left out. A steady sender needs no such
  // leeway: its quietest hour around that time is the least to expect.
  const broughtAfter = (start: number): number => {
    const hourly = oneTo(compared + 2).map((step) => arrivedOver(start + step - 1, start + step - 1));
    return Math.max(arrivedOver(start + 2, start + compared - 1), Math.min(...hourly));
  };
  const earlier = oneTo(WEEKS_COMPARED)
    .map((weeks) => last - weeks * HOURS_IN_WEEK)
    .filter((start) => start >= first)
    .map(broughtAfter);
  const expected = earlier.length === 0 ? 0 : median(earlier);
  return isOpen || expected >= LEAST_EXPECTED ? { hours, expected } : undefined;
}

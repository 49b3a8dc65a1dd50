import { median } from '../../statistics/median.ts';
import { sumOf } from '../../statistics/sum.ts';
import { HOURS_IN_DAY, HOURS_IN_WEEK } from '../../time.ts';
import { type Hour, oneTo, totalsOver, WEEKS_COMPARED } from './history.ts';

// The numbers here were set by the simulations in docs/live-statistics.md.

/** A short window shows a sudden break soonest. It gets many more tries at a false alert, so its bar is higher. */
const WINDOWS = [
  { hours: 1, bar: 1.6 },
  { hours: 6, bar: 1.35 },
  { hours: HOURS_IN_DAY, bar: 1 },
  { hours: HOURS_IN_WEEK, bar: 1.15 },
];
const LEAST_RECORDS = 20;
const LEAST_EARLIER_WINDOWS = 3;

/**
 * A shift must be this large on the arcsine scale (12 points down from 80%, or 4 up from 1%), and this many standard
 * deviations beyond both chance and the workflow's own wandering from day to day.
 */
const LEAST = { size: 0.27, chance: 3.3, wander: 2.5 };

/** An open alert needs less to stay open, or it would flap while a shift hovers at the bar. */
const SHARE_OF_BAR_TO_STAY_OPEN = 0.5;

/** In its first week, a workflow's first weekend may look like a shift. */
const CAUTION_IN_FIRST_WEEK = 1.3;

/** For normal data, the standard deviation is this many times the median distance from the median. */
const MEDIAN_DISTANCE_TO_DEVIATION = 1.4826;

export interface WatchedShare {
  count(hour: Hour): number;
  of(hour: Hour): number;
}

interface Shift {
  hours: number;
  count: number;
  of: number;
  usual: number;
}

interface Window {
  hoursAgo: number;
  count: number;
  of: number;
}

/**
 * Compares the latest hours with the same hours of earlier days, so that a daily cycle is no shift. Medians stand for
 * the usual, so that an earlier incident does not hide this one, and a lasting change becomes the usual in two weeks.
 */
export function findShift(history: readonly Hour[], share: WatchedShare, isOpen: boolean): Shift | undefined {
  const latest = history.at(-1)?.hour ?? 0;
  const [countOver, baseOver] = [totalsOver(history, share.count), totalsOver(history, share.of)];
  for (const { hours, bar } of WINDOWS) {
    const windowAt = (hoursAgo: number): Window => {
      const [first, last] = [latest - hoursAgo - hours + 1, latest - hoursAgo];
      return { hoursAgo, count: countOver(first, last), of: baseOver(first, last) };
    };
    const step = Math.max(hours, HOURS_IN_DAY);
    const now = windowAt(0);
    const earlier = oneTo((WEEKS_COMPARED * HOURS_IN_WEEK) / step)
      .map((steps) => windowAt(steps * step))
      .filter(isLargeEnough);
    if (!isLargeEnough(now) || earlier.length < LEAST_EARLIER_WINDOWS) continue;
    if (surprise(now, earlier, isOpen) > bar * (isOpen ? SHARE_OF_BAR_TO_STAY_OPEN : 1))
      return { hours, count: now.count, of: now.of, usual: median(earlier.map(({ count, of }) => count / of)) };
  }
  return undefined;
}

/**
 * Measures how far the window lies from the usual, as a multiple of the least that counts. It must also stand out from
 * the same day of earlier weeks, as weekends differ, and from the last week, as a mix drifts. An open alert is spared
 * the latter, since by now the last week may hold the shift itself.
 */
function surprise(now: Window, earlier: readonly Window[], isOpen: boolean): number {
  const wander = wanderOf(earlier);
  const distanceFrom = (windows: readonly Window[]): number => {
    const chance = Math.sqrt(1 / now.of + 1 / sumOf(windows, ({ of }) => of));
    const least = Math.max(LEAST.size, LEAST.chance * chance, LEAST.wander * wander);
    return (angleOf(now) - median(windows.map(angleOf))) / least;
  };
  const sameWeekday = earlier.filter(({ hoursAgo }) => hoursAgo % HOURS_IN_WEEK === 0);
  const lastWeek = isOpen ? [] : earlier.filter(({ hoursAgo }) => hoursAgo <= HOURS_IN_WEEK);
  const distances = [earlier, sameWeekday, lastWeek].filter((windows) => windows.length > 0).map(distanceFrom);
  const nearest = Math.max(Math.min(...distances), -Math.max(...distances));
  return sameWeekday.length > 0 ? nearest : nearest / CAUTION_IN_FIRST_WEEK;
}

/** A workflow's wandering is the spread of its windows, less the part that chance explains. */
function wanderOf(windows: readonly Window[]): number {
  const usual = median(windows.map(angleOf));
  const spread = MEDIAN_DISTANCE_TO_DEVIATION * median(windows.map((one) => Math.abs(angleOf(one) - usual)));
  return Math.sqrt(Math.max(0, spread ** 2 - median(windows.map(({ of }) => 1 / of))));
}

/** On Anscombe's arcsine scale, chance alone gives a share of n records the variance 1/n, even near 0% or 100%. */
function angleOf({ count, of }: Window): number {
  return 2 * Math.asin(Math.sqrt((count + 3 / 8) / (of + 3 / 4)));
}

function isLargeEnough({ of }: Window): boolean {
  return of >= LEAST_RECORDS;
}

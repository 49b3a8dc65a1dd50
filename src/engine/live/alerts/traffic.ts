import { HOURS_IN_DAY, HOURS_IN_WEEK } from '../../time.ts';
import { listSome, percent, quote } from '../../words.ts';
import { describeCount, thousands } from '../words.ts';
import { type Hour, totalsOver } from './history.ts';
import { type DayOfValue, findNewValues } from './new-values.ts';
import { findShift, type WatchedShare } from './shift.ts';
import { findSilence, type HourOfArrivals } from './silence.ts';

/** Each list of hours covers the last few weeks, oldest first, and leaves out the hours with no records. */
export interface History {
  currentHour: number;
  hours: readonly Hour[];
  arrivals: readonly HourOfArrivals[];
  values: readonly DayOfValue[];
  /** The route that was seen last comes first. */
  unknownRoutes: readonly string[];
}

/** Gives the alert's message, or nothing if it should be closed. */
type Watcher = (history: History, isOpen: boolean) => string | undefined;

const UNKNOWN = { records: 5, share: 0.02 };

const STRAIGHT_THROUGH: WatchedShare = { count: (hour) => hour.out, of: (hour) => hour.records - hour.unknown };
const FAILED_CALLS: WatchedShare = { count: (hour) => hour.failed, of: (hour) => hour.records };

/** These alerts need no checks, only the traffic itself. */
export const TRAFFIC_ALERTS = {
  straight_through_shifted: shiftIn('Straight-through', STRAIGHT_THROUGH),
  failed_calls_shifted: shiftIn('The share of failed calls', FAILED_CALLS),
  unknown_route_common: unknownRoutes,
  new_value_common: newValues,
  records_stopped: silence,
} satisfies Record<string, Watcher>;

function shiftIn(what: string, share: WatchedShare): Watcher {
  return ({ hours }, isOpen) => {
    const shift = findShift(hours, share, isOpen);
    if (!shift) return undefined;
    const moved = shift.count / shift.of > shift.usual ? 'rose' : 'fell';
    const span = shift.hours === 1 ? 'hour' : describeHours(shift.hours);
    return `${what} ${moved} to ${describeShare(shift)} in the latest ${span} of records, from a usual ${percent(shift.usual)}.`;
  };
}

/** An open alert looks back over a week as well, so that a route taken only on some days does not open it each time. */
function unknownRoutes({ hours, unknownRoutes: routes }: History, isOpen: boolean): string | undefined {
  const latest = hours.at(-1)?.hour ?? 0;
  const [unknownOver, recordsOver] = [totalsOver(hours, (hour) => hour.unknown), totalsOver(hours, FAILED_CALLS.of)];
  const least = isOpen ? { records: 1, share: UNKNOWN.share / 4 } : UNKNOWN;
  const common = [1, HOURS_IN_DAY, ...(isOpen ? [HOURS_IN_WEEK] : [])]
    .map((span) => ({ count: unknownOver(latest - span + 1, latest), of: recordsOver(latest - span + 1, latest) }))
    .find(({ count, of }) => count >= least.records && count >= least.share * of);
  if (!common) return undefined;
  const named = listSome(routes.map(quote), 3);
  return `${describeShare(common)} of the latest records took a route with no meaning set: ${named}. No round can check them until the workflow's settings say where it leads.`;
}

function newValues({ hours, values }: History, isOpen: boolean): string | undefined {
  const found = findNewValues(hours, values, isOpen).map(
    (one) => `${quote(one.value)} for ${one.output}, on ${describeShare(one)}`,
  );
  if (found.length === 0) return undefined;
  return `The latest records often have a value that earlier weeks hardly had: ${listSome(found, 3)}.`;
}

function silence({ arrivals, currentHour }: History, isOpen: boolean): string | undefined {
  const found = findSilence(arrivals, currentHour, isOpen);
  if (!found) return undefined;
  return `No record has arrived for over ${describeHours(found.hours)}. In earlier weeks, that time brought at least ${thousands(found.expected)}. See whether the workflow still runs, and whether its posts are refused.`;
}

function describeShare({ count, of }: { count: number; of: number }): string {
  return `${percent(count / of)} (${thousands(count)} of ${thousands(of)})`;
}

function describeHours(hours: number): string {
  return hours < 2 * HOURS_IN_DAY
    ? describeCount(hours, 'hour')
    : describeCount(Math.floor(hours / HOURS_IN_DAY), 'day');
}

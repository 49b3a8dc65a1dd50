import { DAYS_WATCHED, type Hour } from '../../../src/engine/live/alerts/history.ts';
import type { DayOfValue } from '../../../src/engine/live/alerts/new-values.ts';
import type { History } from '../../../src/engine/live/alerts/traffic.ts';
import { HOURS_IN_DAY, HOURS_IN_WEEK } from '../../../src/engine/time.ts';
import { countTimes, type Random } from '../random.ts';

const HOURS_WATCHED = DAYS_WATCHED * HOURS_IN_DAY;

/** The usual values' shares. The last ones are rare enough to be missing for days. */
const VALUES = [0.5, 0.3, 0.15, 0.04, 0.007, 0.003];

/** What can go wrong. Each is in force from the hour at which it is passed in. */
export interface Trouble {
  straightThrough?: number;
  failed?: number;
  unknown?: number;
  newValue?: number;
  stopped?: boolean;
}

export interface Flow {
  perDay: number;
  /** The whole day's records are posted in one batch, at about two in the morning. */
  nightly?: boolean;
}

/**
 * Gives a function that lets one more hour pass. Afternoons are nine times as busy as nights, and weekdays three times
 * as busy as weekends. Straight-through is about 80%. It is 4 points lower at night and 6 at weekends, differs by
 * about 1.5 points from day to day, and drifts by up to 4 points over ten weeks, as does the mix of values.
 */
export function simulateTraffic({ perDay, nightly }: Flow, random: Random): (trouble?: Trouble) => History {
  const past = { hours: [] as Hour[], arrivals: [] as Hour[], values: [] as DayOfValue[] };
  const phase = random();
  let waiting: { hour: Hour; values: DayOfValue[] }[] = [];
  let [hour, mood, batchAt] = [Math.floor(random() * HOURS_IN_WEEK), 0, 2];
  return (trouble = {}) => {
    hour++;
    if (hour % HOURS_IN_DAY === 0) [mood, batchAt] = [0.015 * normal(random), random() < 0.1 ? 3 : 2];
    const daylight = -Math.cos((2 * Math.PI * (hour - 2)) / HOURS_IN_DAY);
    const isWeekend = hour % HOURS_IN_WEEK >= 5 * HOURS_IN_DAY;
    const drift = Math.sin(2 * Math.PI * (hour / (10 * HOURS_IN_WEEK) + phase));
    const expected = (perDay / HOURS_IN_DAY) * (1 + 0.8 * daylight) * (isWeekend ? 7 / 17 : 21 / 17);
    const records = trouble.stopped ? 0 : poisson(expected * Math.exp(10 * mood), random);
    const usual = (trouble.straightThrough ?? 0.8) + 0.02 * daylight - (isWeekend ? 0.06 : 0) + 0.04 * drift + mood;
    const some = (of: number, share: number): number => binomial(of, share, random);
    const unknown = some(records, trouble.unknown ?? 0.0005);
    const failed = some(records, trouble.failed ?? 0.01 * Math.exp(30 * mood));
    const shares = [...VALUES.map((share, i) => share * (1 + (i % 2 ? 0.3 : -0.1) * drift)), trouble.newValue ?? 0];
    const day = Math.floor(hour / HOURS_IN_DAY);
    if (records > 0)
      waiting.push({
        hour: { hour, records, out: some(records - unknown, usual), failed, unknown },
        values: shares.map((share, i) => ({ day, label: ['kind', `${i}`], records: some(records, share) })),
      });
    if (waiting.length > 0 && !trouble.stopped && (!nightly || hour % HOURS_IN_DAY === batchAt)) {
      receive(past, waiting, hour);
      waiting = [];
    }
    return { currentHour: hour + 1, ...past, unknownRoutes: ['NEW'] };
  };
}

function receive(
  past: { hours: Hour[]; arrivals: Hour[]; values: DayOfValue[] },
  batch: readonly { hour: Hour; values: DayOfValue[] }[],
  now: number,
): void {
  const isWatched = ({ hour }: Hour): boolean => hour > now - HOURS_WATCHED;
  const records = batch.reduce((sum, { hour }) => sum + hour.records, 0);
  past.hours = [...past.hours.filter(isWatched), ...batch.map(({ hour }) => hour)];
  past.arrivals = [...past.arrivals.filter(isWatched), { ...batch[0]!.hour, hour: now, records }];
  past.values = past.values.filter(({ day }) => day > now / HOURS_IN_DAY - DAYS_WATCHED);
  for (const row of batch.flatMap(({ values }) => values)) {
    const known = past.values
      .slice(-VALUES.length - 1)
      .find(({ day, label }) => day === row.day && label[1] === row.label[1]);
    if (known) known.records += row.records;
    else past.values.push(row);
  }
}

function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

/** Counts the arrivals of a process with exponential gaps. */
function poisson(mean: number, random: Random): number {
  const gap = (): number => -Math.log(1 - random());
  let count = 0;
  for (let time = gap(); time < mean; time += gap()) count++;
  return count;
}

function binomial(of: number, share: number, random: Random): number {
  return share === 0 ? 0 : countTimes(of, () => random() < share);
}

import { describe, expect, it } from 'vitest';
import type { Hour } from '../../../src/engine/live/alerts/history.ts';
import { overLimit } from '../../../src/engine/live/alerts/over-limit.ts';
import { type History, TRAFFIC_ALERTS } from '../../../src/engine/live/alerts/traffic.ts';
import { checks, drawn, round } from './builders.ts';

const DAY = 24;
const MONTH = 28 * DAY;

/** Fifty records an hour, of which forty go out, except where `change` says otherwise. */
function history(length: number, change: (hour: number) => Partial<Hour> | false = () => false): History {
  const hours = Array.from({ length }, (_, hour) => ({
    hour,
    records: 50,
    out: 40,
    failed: 0,
    unknown: 0,
    ...change(hour),
  }));
  const busy = hours.filter(({ records }) => records > 0);
  return { currentHour: length, hours: busy, arrivals: busy, values: [], unknownRoutes: ['FAST'] };
}

describe('over_limit', () => {
  const weeks = (...errors: number[]) => errors.map((found, i) => round(2000, checks(50, found), { number: i + 1 }));

  it('opens on one bad round, and closes after a good one', () => {
    expect(overLimit(weeks(2, 5), 0.05)).toBeUndefined();
    expect(overLimit(weeks(2, 7), 0.05)).toContain('In round 2, 7 of 50 checked needed a person: 14.0% (7.0-26.0%)');
    expect(overLimit(weeks(2, 7, 0), 0.05)).toBeUndefined();
  });

  it('opens on an excess that only several rounds show', () => {
    expect(overLimit(weeks(0, 5, 4, 4, 4), 0.05)).toContain('the latest 4 counted rounds');
    expect(overLimit(weeks(4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 3, 3, 3), 0.05)).toContain('the latest 13 counted rounds');
  });

  it('is not moved by a round that is still open', () => {
    const open = round(2000, drawn('xxxxxxxxxxxx___'), { isLatest: true });
    expect(overLimit([...weeks(0), open], 0.05)).toBeUndefined();
  });
});

describe('a shift', () => {
  const { straight_through_shifted: shifted, failed_calls_shifted: failing } = TRAFFIC_ALERTS;
  const fallen = (hours: number) => history(MONTH + hours, (hour) => hour >= MONTH && { out: 30 });

  it('is found, stays open while it is new, and then becomes the usual', () => {
    expect(shifted(fallen(0), false)).toBeUndefined();
    expect(shifted(fallen(6), false)).toContain(
      'fell to 60.0% (180 of 300) in the latest 6 hours of records, from a usual 80.0%',
    );
    expect(shifted(fallen(10 * DAY), true)).toBeDefined();
    expect(shifted(fallen(22 * DAY), true)).toBeUndefined();
  });

  it('is not what every night or weekend brings', () => {
    const cycles = (hour: number) => (hour % DAY < 6 || hour % (7 * DAY) >= 5 * DAY) && { out: 20 };
    for (let hour = MONTH; hour < MONTH + 7 * DAY; hour++)
      expect(shifted(history(hour, cycles), false)).toBeUndefined();
  });

  it('in failed calls is found within its first hour, and not at a failure or two', () => {
    expect(
      failing(
        history(MONTH + 1, (hour) => hour === MONTH && { failed: 15 }),
        false,
      ),
    ).toContain('rose to 30.0%');
    expect(
      failing(
        history(MONTH + 1, (hour) => hour === MONTH && { failed: 2 }),
        false,
      ),
    ).toBeUndefined();
  });
});

it('an unknown route is named once it is common, with no history needed', () => {
  const watch = (unknown: number) =>
    TRAFFIC_ALERTS.unknown_route_common(
      history(1, () => ({ unknown })),
      false,
    );
  expect(watch(4)).toBeUndefined();
  expect(watch(5)).toContain('"FAST"');
});

it('a value is new if earlier weeks hardly had it', () => {
  const watch = (earlier: number) => {
    const row = (day: number, records: number) => ({ day, label: ['kind', 'scam'] as const, records });
    return TRAFFIC_ALERTS.new_value_common({ ...history(MONTH), values: [row(3, earlier), row(27, 120)] }, false);
  };
  expect(watch(2)).toContain('"scam" for kind, on 10.0% (120 of 1,200)');
  expect(watch(200)).toBeUndefined();
});

describe('records_stopped', () => {
  const watch = (past: History, later: number) =>
    TRAFFIC_ALERTS.records_stopped({ ...past, currentHour: past.currentHour + later }, false);

  it('opens after one silent hour of a steady workflow, and stays open', () => {
    expect([0, 1, 60 * DAY].map((later) => watch(history(MONTH), later) !== undefined)).toEqual([false, true, true]);
  });

  it('waits out a weekend that was always quiet', () => {
    const weekdays = history(MONTH, (hour) => hour % (7 * DAY) >= 5 * DAY && { records: 0 });
    expect([0, 3].map((later) => watch(weekdays, later) !== undefined)).toEqual([false, true]);
  });

  it('lets a nightly batch be an hour late, and says nothing after one file of past records', () => {
    const nightly = history(MONTH, (hour) => hour % DAY > 0 && { records: 0 });
    expect([1, 2].map((later) => watch(nightly, later) !== undefined)).toEqual([false, true]);
    expect(watch(history(1), 30 * DAY)).toBeUndefined();
  });
});

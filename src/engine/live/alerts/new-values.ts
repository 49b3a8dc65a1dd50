import { getOrAdd } from '../../maps.ts';
import { sumOf } from '../../statistics/sum.ts';
import { HOURS_IN_DAY } from '../../time.ts';
import type { Hour } from './history.ts';

const COMMON = { share: 0.05, records: 10 };
const RARE = 0.005;

/** A value is new only against a past that holds every day of the week, and enough records to have shown it. */
const LEAST_PAST = { days: 7, records: 200 };

/** The latest days are left out of the past. An open alert leaves out more, and so lasts about a week. */
const RECENT_DAYS = { toOpen: 2, toStayOpen: 7 };

export interface DayOfValue {
  day: number;
  label: readonly [output: string, value: string];
  records: number;
}

interface NewValue {
  output: string;
  value: string;
  count: number;
  of: number;
}

/** Finds the values that were all but absent in the past and are common now, the commonest first. */
export function findNewValues(history: readonly Hour[], values: readonly DayOfValue[], isOpen: boolean): NewValue[] {
  if (history.length === 0) return [];
  const days = history.map(({ hour, records }) => ({ day: Math.floor(hour / HOURS_IN_DAY), records }));
  const [firstDay, today] = [days[0]!.day, days.at(-1)!.day];
  const pastEnds = today - RECENT_DAYS[isOpen ? 'toStayOpen' : 'toOpen'];
  const past = [firstDay, Math.max(pastEnds, firstDay + LEAST_PAST.days - 1)] as const;
  const pastRecords = recordsOver(days, ...past);
  if (past[1] >= today || pastRecords < LEAST_PAST.records) return [];

  const starts = isOpen ? [today, today - 1, past[1] + 1] : [today, today - 1];
  const windows = starts.map((start) => ({ start, of: recordsOver(days, start, today) }));
  return byValue(values)
    .filter((rows) => recordsOver(rows, ...past) < RARE * pastRecords)
    .flatMap((rows) => {
      const [output, value] = rows[0]!.label;
      const shares = windows.map(({ start, of }) => ({ output, value, count: recordsOver(rows, start, today), of }));
      return shares.find(({ count, of }) => count >= COMMON.records && count >= COMMON.share * of) ?? [];
    })
    .sort((a, b) => b.count / b.of - a.count / a.of);
}

function byValue(values: readonly DayOfValue[]): DayOfValue[][] {
  const groups = new Map<string, DayOfValue[]>();
  for (const row of values) getOrAdd(groups, row.label.join('\0'), () => []).push(row);
  return [...groups.values()];
}

function recordsOver(rows: readonly { day: number; records: number }[], first: number, last: number): number {
  return sumOf(rows, ({ day, records }) => (day >= first && day <= last ? records : 0));
}

import * as z from 'zod';
import type { Period } from '../../engine/live/statement.ts';
import { DAY_MS } from '../../engine/time.ts';
import { Refusal } from '../../refusal.ts';
import { Name } from '../../services/schemas/common.ts';
import { parseFields } from '../common/fields.ts';

// People name a period by its first and last day. The statement takes the first moment after it.

const Day = z.iso.date('give a date such as 2026-03-01').regex(/^[12]/, 'give a year such as 2026');
const ChosenPeriod = z.object({ first_day: Day.optional(), last_day: Day.optional(), version: Name.optional() });
export type ChosenPeriod = z.infer<typeof ChosenPeriod>;

export function chosenIn(query: URLSearchParams): ChosenPeriod {
  const chosen = parseFields(ChosenPeriod, query);
  if (chosen.first_day && chosen.last_day && chosen.first_day > chosen.last_day)
    throw new Refusal(400, 'bad_parameter', 'The last day is before the first. Swap them, or clear one.');
  return chosen;
}

export function periodOf({ first_day, last_day, version }: ChosenPeriod): Period {
  return {
    from: first_day ? new Date(first_day) : undefined,
    to: last_day ? new Date(Date.parse(last_day) + DAY_MS) : undefined,
    version,
  };
}

export function usualPeriods(now: Date): [name: string, days: ChosenPeriod][] {
  const day = (months: number, date: number): string =>
    new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + months, date)).toISOString().slice(0, 10);
  return [
    ['All time', {}],
    ['This month', { first_day: day(0, 1), last_day: day(1, 0) }],
    ['Last month', { first_day: day(-1, 1), last_day: day(0, 0) }],
  ];
}

import type { Setup } from '../../engine/setup.ts';
import { quote } from '../../engine/words.ts';
import { type DateOrder, daysIn, withPlainClock } from '../../spelling/dates.ts';
import { instantsIn } from '../../spelling/instants.ts';
import { type Column, cellReader, columnOf, type Place, type Source, Unreadable } from '../cells/column.ts';
import { kindOf, NOTHING } from '../cells/kinds.ts';

/** Outside these years a time is surely misread: an id, a count of days, or a time of day alone. */
const EARLIEST = Date.UTC(1990, 0);
const LATEST = Date.UTC(2200, 0);

const EXAMPLE = '2026-03-04T09:30:00Z';
const STARTS_WITH_YEAR = /^\d{4}-/;
const TIME_OF_DAY = /\d\d?:\d\d.*/;
const SINCE_1970 = /^\d{9,13}(\.\d+)?$/;

/** Reads when each record happened. It gives nothing where the config names no field, or the field holds no value. */
export function timeReader(source: Source, { config }: Setup): (place: Place) => Date | undefined {
  const { time_field, date_order } = config.live ?? {};
  if (time_field === undefined) return () => undefined;
  return cellReader(columnOf(source, time_field), (raw, column) => {
    if (!NOTHING.has(kindOf(raw))) return readTime(raw, column, date_order);
    column.notes.add('time_absent');
    return undefined;
  });
}

function readTime(raw: unknown, { field }: Column, order: DateOrder | undefined): Date {
  const text = typeof raw === 'object' ? JSON.stringify(raw) : String(raw).trim();
  const times = [...new Set(timesIn(text, order))].filter((time) => time >= EARLIEST && time < LATEST);
  if (times.length === 1) return new Date(times[0]!);
  const sent = `${field} is ${quote(text)}`;
  if (times.length === 0)
    throw new Unreadable('bad_time', `${sent}, which cannot be read as a date and time. Send it like ${EXAMPLE}.`);
  const remedy = `Set live.date_order to "DMY" or "MDY", or send it like ${EXAMPLE}.`;
  throw new Unreadable('ambiguous_time', `${sent}, which could have its day or its month first. ${remedy}`);
}

/** Lists every time that a text could mean. One with no zone is in UTC. */
function timesIn(text: string, order: DateOrder | undefined): number[] {
  // Read as seconds and as milliseconds, a count since 1970 gives a likely year in only one of them.
  if (SINCE_1970.test(text)) return [Math.round(1000 * Number(text)), Math.round(Number(text))];
  const direct = instantsIn(text);
  if (direct.length === 1 && (STARTS_WITH_YEAR.test(text) || /[a-z]{3}/i.test(text))) return direct;
  const days = daysIn(text);
  const possible = (order ? [days[order]] : [days.DMY, days.MDY]).filter((day) => day !== undefined);
  const clock = TIME_OF_DAY.exec(withPlainClock(text))?.[0] ?? '';
  return possible.flatMap((day) => instantsIn(`${day} ${clock}`.trim()));
}

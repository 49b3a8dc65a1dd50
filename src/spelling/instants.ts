import { dayOfMilliseconds, daysIn, withPlainClock } from './dates.ts';

const CLOCK = /(?<![\d:])([01]?\d|2[0-3]):([0-5]\d)(?::(\d\d(?:[.,]\d{1,9})?))?\s?(?:([ap])\.?m\.?)?/;
const ZONE = /\s?\(?(?:Z|UTC|GMT)?(?:([+-])(\d\d?):?(\d\d)?)?\)?/;
/** A name may follow an offset, as in `+01:00[Europe/Berlin]`. Alone it is not read, since `IST` names three zones. */
const ZONE_NAME = /(?:(?<=Z|UTC|GMT|[+-][\d:]{1,5})(?: ?[([].*[)\]]| [A-Z]{3,4}))?/;
const TIME_AT_THE_END = new RegExp(`${CLOCK.source}${ZONE.source}${ZONE_NAME.source}$`, 'i');

const AS_JAVASCRIPT_WRITES = /^[1-9].*Z$/;

const LONGEST = 100;
const MINUTE = 60_000;

/** A time with no zone is taken as UTC, and a day alone as its midnight. */
export function isSameInstant(a: string, b: string): boolean {
  const first = instantsIn(a);
  const second = instantsIn(b);
  // 3/4/2026 and 4/3/2026 could each be either day, and that does not make them the same one.
  if (first.length > 1 && second.length > 1) return isClose(first[0]!, second[0]!);
  return first.some((one) => second.some((other) => isClose(one, other)));
}

/** A spreadsheet keeps a time as a fraction of a day, so 09:30:09 can come out of it as 09:30:08.999. */
function isClose(a: number, b: number): boolean {
  return Math.abs(a - b) <= 1;
}

/**
 * Gives the moments that a text could mean, in milliseconds. There are two if day and month could be either way round.
 */
export function instantsIn(text: string): number[] {
  if (text.length > LONGEST) return [];
  // Workflows mostly send times as JavaScript writes them. Taking each apart was a tenth of the cost of a live post.
  const exact = AS_JAVASCRIPT_WRITES.test(text) ? new Date(text) : undefined;
  if (exact?.toJSON() === text) return [exact.getTime()];
  if (dayOfMilliseconds(text)) return [Number(text)];
  const plain = withPlainClock(text);
  const time = TIME_AT_THE_END.exec(plain);
  const sinceMidnight = time ? millisecondsIn(time) : 0;
  if (time?.index === 0) return [sinceMidnight];
  const date = plain.slice(0, time?.index);
  // Without a whole year, 1.2.30 is as likely to be a version.
  if (!/\d{4}/.test(date) || date.includes(':')) return [];
  const { MDY, DMY } = daysIn(date);
  return [...new Set([MDY, DMY])].flatMap((day) => (day === undefined ? [] : Date.parse(day) + sinceMidnight));
}

function millisecondsIn(time: RegExpExecArray): number {
  const [, hour, minute, seconds = '0', half, sign, zoneHours = '0', zoneMinutes = '0'] = time;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hour);
  const offset = (sign === '-' ? -1 : 1) * (60 * Number(zoneHours) + Number(zoneMinutes));
  // Rounding up would move 23:59:59.999999 into the next day.
  const milliseconds = Math.floor(1000 * Number(seconds.replace(',', '.')) + 1e-7);
  return (60 * hours + Number(minute) - offset) * MINUTE + milliseconds;
}

const TIME = '([01]?\\d|2[0-3]):([0-5]\\d)(?::(\\d\\d(?:[.,]\\d{1,9})?))?\\s?([ap]m)?';
const ZONE = '\\s?(?:Z|UTC|GMT|([+-])(\\d\\d):?(\\d\\d)?)?';
const NUMERIC = new RegExp(`^(?:(\\d{1,4})[-/.](\\d\\d?)[-/.](\\d{1,4})(?:$|T|,? ))?(?:${TIME}${ZONE})?$`, 'i');
/** As e-mail, HTTP and JavaScript write one. `Date.parse` has to read these, and reads far too much else. */
const WITH_MONTH_NAME =
  /^(\w{3},? )?(\d\d? [a-z]{3}|[a-z]{3} \d\d) \d{4} \d\d:\d\d:\d\d (GMT|UTC|(GMT)?[+-]\d{4})( \([^)]*\))?$/i;

const MINUTE = 60_000;

/** Whether two texts spell the same moment. One with no time zone is taken as UTC, and a day alone as its midnight. */
export function isSameInstant(a: string, b: string): boolean {
  const [first, second] = [instantsIn(a), instantsIn(b)];
  // 3/4/2026 and 4/3/2026 could each be either day, and that does not make them the same one.
  if (first.length > 1 && second.length > 1) return isClose(first[0]!, second[0]!);
  return first.some((one) => second.some((other) => isClose(one, other)));
}

/** A spreadsheet keeps a time as a fraction of a day, so 09:30:09 can come out of it as 09:30:08.999. */
function isClose(a: number, b: number): boolean {
  return Math.abs(a - b) <= 1;
}

/** In milliseconds. There are two when the day and the month could be either way round. */
export function instantsIn(text: string): number[] {
  if (WITH_MONTH_NAME.test(text)) return [Date.parse(text)];
  const match = text === '' ? null : NUMERIC.exec(text);
  if (!match) return [];
  const [, first = '1970', second = '1', third = '1', hour = '0', minute = '0', seconds = '0', half, ...zone] = match;
  const [sign, zoneHours = '0', zoneMinutes = '0'] = zone;
  if (Number(hour) > 24 || Number(minute) > 59) return [];
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'pm' ? 12 : 0) : Number(hour);
  const offset = (sign === '-' ? -1 : 1) * (60 * Number(zoneHours) + Number(zoneMinutes));
  // Rounding up would move 23:59:59.999999 into the next day.
  const milliseconds = Math.floor(1000 * Number(seconds.replace(',', '.')) + 1e-7);
  const time = (60 * hours + Number(minute) - offset) * MINUTE + milliseconds;
  const days =
    first.length === 4
      ? [[first, second, third]]
      : [
          [third, first, second],
          [third, second, first],
        ];
  return days.flatMap(([year, month, day]) => {
    const midnight = new Date(Date.UTC(Number(year), Number(month) - 1, Number(day)));
    const exists = year!.length === 4 && midnight.getUTCMonth() + 1 === Number(month);
    return exists ? midnight.getTime() + time : [];
  });
}

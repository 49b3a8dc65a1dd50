import * as z from 'zod/mini';
import { type DateOrder, dayOfMilliseconds, dayOfSerial, daysIn } from '../../spelling/dates.ts';
import { DAY_MS } from '../time.ts';
import { AS_SPELLED, ambiguous, type Meaning, type Reader, unreadable } from './meaning.ts';
import { EVERY_SINGLE_VALUE, type OtherReading, type OutputType, type Side } from './output.ts';
import { SINGLE_VALUE } from './single-value.ts';

const EXAMPLE = '2026-03-04';

export const DateComparison = z.strictObject({ type: z.literal('date'), order: z.optional(z.enum(['DMY', 'MDY'])) });

export const DateSettings = z.extend(DateComparison, EVERY_SINGLE_VALUE);

/** Midnight east of Greenwich is this time of the day before in UTC, which is how JavaScript writes a date. */
const MIDNIGHT_ELSEWHERE = /T(1\d|2[0-3]):(00|15|30):00(\.0+)?Z$/;

const MIDNIGHT_IN_UTC: OtherReading = {
  explains(sent, expected) {
    const daysLater = (Date.parse(sent.meaning) - Date.parse(expected.meaning)) / DAY_MS;
    const earlier = daysLater > 0 ? expected : sent;
    return Math.abs(daysLater) === 1 && MIDNIGHT_ELSEWHERE.test(earlier.text);
  },
  advice:
    'Local midnight may have been written in UTC, which makes it the day before. Write the date alone, such as 2026-03-04.',
};

/** A run that writes 2026-04-03 for the key's 4 March leaves no doubt of its order, so that is simply its mistake. */
const DAY_FOR_MONTH: OtherReading = {
  explains: (sent, expected) => Object.values(daysIn(sent.text)).includes(expected.meaning),
  advice:
    'The run may have its day and month the other way round, and one order is used for both files. Write its dates with the year first, such as 2026-03-04.',
};

/** A date is right if it is the key's day, however it is written. A time of day is ignored. */
export const DATE: OutputType<z.infer<typeof DateSettings>> = {
  ...SINGLE_VALUE,
  title: 'A date',
  spellingRemedy: 'Send each as a date, such as 2026-03-04. In a spreadsheet, format the column as dates.',
  otherReadings: [MIDNIGHT_IN_UTC, DAY_FOR_MONTH],
  example: () => EXAMPLE,
  compile: (output, settings) => ({
    ...output,
    confidenceField: settings.confidence_field,
    reader: dateReader(settings),
  }),
};

export function dateReader({ order }: z.infer<typeof DateComparison>): Reader {
  return { ...AS_SPELLED, readsWords: false, example: EXAMPLE, read: (value, side) => readDate(value, order, side) };
}

function readDate(value: string, order: DateOrder | undefined, side: Side): Meaning {
  const serial = dayOfSerial(value);
  // In a key, 30426 could be a spreadsheet's count of days or 03/04/26 without its marks, so it is refused. In a run it
  // is read as a count of days, which does no harm: it is right only if it is the key's very day.
  if (serial && side === 'run') return { meaning: serial };
  if (serial) return unreadable('is a number, not a date. In a spreadsheet, format the column as dates.');
  const days = daysIn(dayOfMilliseconds(value) ?? value);
  const meaning = (order && days[order]) ?? days.DMY ?? days.MDY;
  if (meaning === undefined) return unreadable('is not a date. Write one such as 2026-03-04 or 4 March 2026.');
  if (order && !days[order]) return { meaning, note: 'date_other_order' };
  if (!order && days.MDY && days.MDY !== meaning)
    return ambiguous(
      `could be ${days.DMY} or ${days.MDY}. Set the output's order to "DMY" if the day comes first, or to "MDY" if the month does.`,
    );
  return { meaning };
}

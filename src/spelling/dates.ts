import { de } from 'date-fns/locale/de';
import { enUS } from 'date-fns/locale/en-US';
import { es } from 'date-fns/locale/es';
import { fr } from 'date-fns/locale/fr';
import { it } from 'date-fns/locale/it';
import { nl } from 'date-fns/locale/nl';
import { pt } from 'date-fns/locale/pt';
import { withoutAccents, withoutWideForms } from './words.ts';

export type DateOrder = 'DMY' | 'MDY';

const LANGUAGES = [enUS, de, es, fr, it, nl, pt];
const WIDTHS = ['wide', 'abbreviated'] as const;
const MONTH_INDEXES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11] as const;
const WEEKDAY_INDEXES = [0, 1, 2, 3, 4, 5, 6] as const;

const MONTHS = new Map(
  LANGUAGES.flatMap(({ localize }) =>
    MONTH_INDEXES.flatMap((month) =>
      WIDTHS.map((width) => [plain(localize.month(month, { width })), month + 1] as const),
    ),
  ),
);

/** These words may stand in a date, and say nothing about which day it is. */
const FILLERS = new Set([
  ...'st nd rd th er º day of the at a las de um t z am pm utc gmt uhr hrs tues thur thurs 年 月 日 년 월 일'.split(
    ' ',
  ),
  ...LANGUAGES.flatMap(({ localize }) =>
    WEEKDAY_INDEXES.flatMap((day) => WIDTHS.flatMap((width) => plain(localize.day(day, { width })).split('-'))),
  ),
]);

const CLOCKS = [
  /\d\d?:\d\d(:\d\d([.,]\d+)?)?/,
  // Without colons, only its place after a whole date tells "18.22" or "T182200" from the date itself.
  /(?<=\d\D+\d{2,4},? )\d\d?[.h]\d\d(\.\d\d)?(?![\d.])/,
  /(?<=\d{8}T)\d{4,6}/,
  /\b\d\d?(?= ?[AaPp]\.?[Mm]\b)/,
];
const ANY_CLOCK = new RegExp(CLOCKS.map(({ source }) => source).join('|'));
const HALF_OF_DAY = /( ?[AaPp]\.?[Mm]\b\.?)?/;
/** A zone is an abbreviation that is no month's, an offset or a name in brackets, or several of those. */
const ZONE =
  /( ?(?!OCT|DEC|DIC|SEPT|SET|OUT|OTT|OKT|MRT)[A-Z]{1,3}[TC]\b)?( ?[+-]\d\d(:?\d\d)?( [A-Z]{3,4})?( ?[([].*)?$)?/;
/** This matches a time of day, such as "18:22", "8 PM", "9:29:44 p.m. EST" or "23:30:00.000-08:00". */
const TIME = new RegExp(`(${ANY_CLOCK.source})${HALF_OF_DAY.source}${ZONE.source}`);

/** Most dates are just three parts, as 2026-03-04 and March 4, 2026 are. They need no slow search for a time. */
const THREE_PARTS = /^(\d{1,4}|[a-z]+)[ ./-](\d\d?|[a-z]+),?[ ./-](\d{1,4})t?$/;
/** Cameras and some tills write a date with colons. Only its four-digit year shows that it is no time of day. */
const WITH_COLONS = /^(\d{4}:\d\d:\d\d|\d\d?:\d\d?:\d{4})\b/;
/** No month is 19 or 20, so eight digits cannot be a day both with the year last and with the year first. */
const YEAR_LAST = /^(\d\d)(\d\d)((?:19|20)\d\d)$/;
const YEAR_FIRST = /^((?:19|20)\d\d)(\d\d)(\d\d)$/;
const LONGEST = 100;

/** POSIX reads two-digit years as 1969 to 2068. Counting from today would change a stored run's result over time. */
const FIRST_YEAR_OF_1900S = 69;

/**
 * Gives the day that a text stands for in each order, as an ISO date. Most dates mean the same in both, and some exist
 * in one.
 */
export function daysIn(text: string): Record<DateOrder, string | undefined> {
  const parts = text.length > LONGEST ? [] : partsOf(text);
  if (parts.length !== 3) return { DMY: undefined, MDY: undefined };
  const [first, second, third] = parts as [string, string, string];
  const inBoth = (day: string | undefined) => ({ DMY: day, MDY: day });
  if (/^\d{4}$/.test(first)) return inBoth(isoDay(first, second, third));
  const DMY = isoDay(third, second, first);
  const MDY = isoDay(third, first, second);
  return MONTHS.has(first) || MONTHS.has(second) ? inBoth(DMY ?? MDY) : { DMY, MDY };
}

/** Respells a time of day such as "18.22", "T182200" or "8 PM" in the one way that is taken apart, with colons. */
export function withPlainClock(text: string): string {
  return text.replace(ANY_CLOCK, (clock) => {
    const [hour, minute = '00', ...second] = clock.match(/\d\d?/g)!;
    return clock.includes(':') ? clock : [hour, minute, ...second].join(':');
  });
}

/** A date cell that has lost its format holds the days since the end of 1899, with the time as a fraction. */
export function dayOfSerial(text: string): string | undefined {
  if (!/^\d{5}([.,]\d+)?$/.test(text)) return undefined;
  return new Date(Date.UTC(1899, 11, 30 + Number.parseInt(text, 10))).toISOString().slice(0, 10);
}

/** pandas writes a date into JSON as milliseconds since 1970. Only whole days are read, as no other digits are surely that. */
export function dayOfMilliseconds(text: string): string | undefined {
  const instant = /^-?\d{8,13}$/.test(text) ? new Date(Number(text)).toISOString() : '';
  return instant.endsWith('T00:00:00.000Z') ? instant.slice(0, 10) : undefined;
}

function partsOf(text: string): string[] {
  const plain = THREE_PARTS.exec(text.toLowerCase());
  if (plain) return plain.slice(1);
  const date = withoutWideForms(text)
    .replace(WITH_COLONS, (parts) => parts.replaceAll(':', '-'))
    .replace(TIME, ' ');
  const words =
    withoutAccents(date)
      .toLowerCase()
      .match(/\d+|\p{L}+/gu) ?? [];
  const parts = words.filter((word) => MONTHS.has(word) || !FILLERS.has(word));
  if (parts.length === 1) return (YEAR_LAST.exec(parts[0]!) ?? YEAR_FIRST.exec(parts[0]!))?.slice(1) ?? [];
  // "mar" is March, and also Tuesday in Spanish, French and Italian.
  return parts.length === 4 && FILLERS.has(parts[0]!) ? parts.slice(1) : parts;
}

function isoDay(yearText: string, monthText: string, dayText: string): string | undefined {
  if (!/^(\d\d|[1-9]\d{3})$/.test(yearText) || dayText.length > 2) return undefined;
  const century = yearText.length === 4 ? 0 : Number(yearText) < FIRST_YEAR_OF_1900S ? 2000 : 1900;
  const year = century + Number(yearText);
  const month = MONTHS.get(monthText) ?? Number(monthText);
  const day = Number(dayText);
  const exists = month >= 1 && month <= 12 && day >= 1 && Date.UTC(year, month - 1, day) < Date.UTC(year, month);
  return exists ? `${year}-${twoDigits(month)}-${twoDigits(day)}` : undefined;
}

function twoDigits(number: number): string {
  return String(number).padStart(2, '0');
}

function plain(word: string): string {
  return withoutAccents(word).toLowerCase().replace('.', '');
}

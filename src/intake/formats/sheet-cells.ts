import type { Element } from './workbook-parts.ts';

/** A cell is its text or number. Where the text alone would mislead, it also says what kind of cell it came from. */
export type SheetCell = string | number | { kind: 'date' | 'error' | 'formula' | 'merged'; text: string };

/** The cells of every sheet refer to these. */
export interface CellContext {
  sharedTexts: string[];
  dateStyles: boolean[];
  startsIn1904: boolean;
}

/** This is what was found between a cell's tags. */
export interface Content {
  value?: string;
  hasFormula?: boolean;
}

/** Excel keeps this many digits of a number. The rest are noise, or zeros where digits were lost. */
const DIGITS = 15;
const DAY = 86_400_000;
/** ECMA-376 (part 1, 18.8.30) sets these ranges of number formats aside for dates and times. */
const BUILT_IN_DATES = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
  [71, 81],
] as const;
/**
 * This matches quoted and escaped text, padding, colours and locales. An elapsed time such as `[h]` is none of these.
 */
const DECORATION = /"[^"]*"|[\\_*].|\[(?![hms]+\])[^[\]]*\]/gi;

export function readSheetCell(
  { attributes }: Element,
  { value, hasFormula }: Content,
  context: CellContext,
): SheetCell {
  const { t: type = 'n', s: style = 0 } = attributes;
  // An empty text is a result, as of =IF(A1, "x", "").
  if (value === undefined || (value === '' && type !== 'str')) return hasFormula ? { kind: 'formula', text: '' } : '';
  switch (type) {
    case 's':
      return context.sharedTexts[Number(value)] ?? damaged();
    case 'b':
      return value === '1' || value === 'true' ? 'TRUE' : 'FALSE';
    case 'e':
      return { kind: 'error', text: value };
    case 'd':
      return { kind: 'date', text: withoutZeroTime(value) };
    case 'n':
      return context.dateStyles[Number(style)] ? dateCell(Number(value), context) : finite(Number(value));
    default:
      return unescapeText(value);
  }
}

export function textOf(cell: SheetCell | undefined): string {
  if (typeof cell === 'number') return numberText(cell);
  return typeof cell === 'object' ? cell.text : (cell ?? '');
}

/** Japanese workbooks hold each text's pronunciation beside it, under `rPh`. */
export function isRunOfText({ name, parent }: Element): boolean {
  return name === 't' && parent?.name !== 'rPh';
}

/** Excel writes a character that XML cannot hold, such as a carriage return, as `_x000D_`. */
export function unescapeText(text: string): string {
  return text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

export function isDateFormat(id: string | undefined, pattern: string | undefined): boolean {
  if (pattern !== undefined) return /[ymdhs]/i.test(pattern.replace(DECORATION, ''));
  return BUILT_IN_DATES.some(([first, last]) => Number(id) >= first && Number(id) <= last);
}

/** A whole number that may have lost digits is written as Excel shows it, `1.23457E+18`, which no id may be. */
function numberText(number: number): string {
  if (Math.abs(number) < 10 ** DIGITS) return String(Number(number.toPrecision(DIGITS)));
  return Number.isSafeInteger(number) && number % 10 !== 0 ? String(number) : number.toExponential().toUpperCase();
}

/** A fraction of a day is seldom exact, so it is rounded: cutting it off would turn 09:30:09 into 09:30:08.999. */
function dateCell(days: number, { startsIn1904 }: CellContext): SheetCell {
  const start = startsIn1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  const instant: string | null = new Date(start + Math.round(days * DAY)).toJSON();
  if (instant === null) return { kind: 'date', text: numberText(finite(days)) };
  const isTimeAlone = days >= 0 && days < 1;
  return { kind: 'date', text: withoutZeroTime(isTimeAlone ? instant.split('T')[1]! : instant) };
}

function withoutZeroTime(instant: string): string {
  return instant.replace(/(T00:00:00)?(\.000)?Z?$/, '');
}

function finite(number: number): number {
  return Number.isFinite(number) ? number : damaged();
}

function damaged(): never {
  throw new Error('A cell does not hold what its type says.');
}

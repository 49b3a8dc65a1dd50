import { quote } from '../../engine/words.ts';
import { numberIn, withDecimalPoint } from '../../spelling/numbers.ts';
import { isBlank } from '../fields.ts';
import type { Clerk } from './clerk.ts';

/** What JavaScript, Python, R or a database writes for a value that a rule found. */
const UNKNOWN = new Set(['', 'null', 'None', '<NA>', 'NA', 'NULL', '\\N']);

/** A number from 0 to 1. Null when it is unknown, or was objected to. */
export function readConfidence(clerk: Clerk, raw: unknown, field: string): number | null {
  if (typeof raw === 'number') return inRange(clerk, raw, field) ?? null;
  if (isBlank(raw)) return null;
  if (typeof raw === 'string') return confidenceInText(clerk, raw.trim(), field) ?? null;
  clerk.object('bad_confidence', field, `a confidence in ${field} is no number. Send one from 0 to 1.`);
  return null;
}

/** Whether text was meant as a confidence, even one that will be refused. */
export function spellsConfidence(text: string): boolean {
  return shareIn(text) !== undefined || UNKNOWN.has(text);
}

/** Whether text is a number no higher than a confidence can be. */
export function spellsShare(text: string): boolean {
  const share = shareIn(text);
  return share !== undefined && share <= 1;
}

/** With the decimal point that the rest of the code reads. */
export function pointed(clerk: Clerk, text: string): string {
  return clerk.settings.decimal === ',' ? withDecimalPoint(text) : text;
}

export function objectToDecimalComma(clerk: Clerk, text: string, field: string): undefined {
  const remedy = `Set ${clerk.setting('decimal')} to "," in the config, or write a point.`;
  clerk.object('decimal_comma', field, `${quote(text)} in ${field} has a decimal comma. ${remedy}`);
}

/** The number that text spells with either decimal mark. 85% gives 0.85. */
export function shareIn(text: string): number | undefined {
  const isPercentage = text.endsWith('%');
  const number = numberIn((isPercentage ? text.slice(0, -1).trim() : text).replace(',', '.'));
  return isPercentage && number !== undefined ? fromPercentage(number) : number;
}

function confidenceInText(clerk: Clerk, text: string, field: string): number | undefined {
  if (clerk.cells && UNKNOWN.has(text)) return undefined;
  const share = shareIn(text);
  if (share !== undefined && clerk.cells && !text.endsWith('%'))
    return text.includes(',') && clerk.settings.decimal !== ','
      ? objectToDecimalComma(clerk, text, field)
      : inRange(clerk, share, field);
  const subject = `the confidence ${quote(text)} in ${field}`;
  if (share === undefined)
    return clerk.object('bad_confidence', field, `${subject} is no number. Send one from 0 to 1, or leave it blank.`);
  if (text.endsWith('%'))
    return clerk.object('bad_confidence', field, `${subject} is a percentage. Send it from 0 to 1, as ${share}.`);
  return clerk.object('confidence_as_text', field, `${subject} is text. ${clerk.remedyForText('number')}`);
}

function inRange(clerk: Clerk, number: number, field: string): number | undefined {
  if (number >= 0 && number <= 1) return number;
  const remedy =
    number >= 2 && number <= 100
      ? `If it is a percentage, send ${fromPercentage(number)}.`
      : 'Bring it into that range.';
  const cause = `the confidence ${number} in ${field} is outside 0 to 1.`;
  return clerk.object('confidence_out_of_range', field, `${cause} ${remedy}`);
}

/** Rounded, as 57.7 / 100 is 0.5770000000000001. */
function fromPercentage(percentage: number): number {
  return Number((percentage / 100).toPrecision(15));
}

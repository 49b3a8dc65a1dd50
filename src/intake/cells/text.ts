import { quote } from '../../engine/words.ts';
import { LIMITS } from '../../limits.ts';
import { anyFlag } from '../../spelling/flags.ts';
import { isLongerThan } from '../../spelling/text.ts';
import { isBlank } from '../fields.ts';
import { type Column, sendReal, Unreadable } from './column.ts';

/** This matches spaces, and the marks of no width that come along when text is pasted. */
const INVISIBLE = /[\s\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060]/;
const PLAIN_ASCII = /^[!-~](?:[ -~]*[!-~])?$/;
const ROUNDED_BY_A_SPREADSHEET = /^\d(?:[.,]\d+)?E\+\d+$/i;

/** Reads one value as tidy text, which is empty for a blank. */
export function readText(raw: unknown, column: Column, longest: number = LIMITS.textLength): string {
  const { field } = column;
  if (raw === undefined || raw === null) return '';
  if (typeof raw === 'object')
    throw new Unreadable('wrong_shape', `${field} holds a list or an object. Send one value.`);
  if (typeof raw === 'number' && Math.abs(raw) > Number.MAX_SAFE_INTEGER) throw lostDigits(field);
  const text = tidy(String(raw), column);
  refuseObjectAsText(text, column);
  if (!isLongerThan(text, longest)) return text;
  const remedy = 'Check that this is the right field, or shorten it.';
  throw new Unreadable('text_too_long', `${field} has more than ${longest} characters. ${remedy}`);
}

/** A workflow's answer that is too long is its mistake. It is cut to one character more than any right answer can have. */
export function readOrCutText(raw: unknown, column: Column, longest: number): string {
  const text = readText(raw, column, column.side === 'key' ? longest : Infinity);
  if (!isLongerThan(text, longest)) return text;
  column.notes.add('answer_too_long');
  return `${[...text.slice(0, 2 * longest)].slice(0, longest).join('')}\u2026`;
}

/** A blank gives undefined, so that the caller can tell it from false. */
export function readFlag(raw: unknown, column: Column, name: string = column.field): boolean | undefined {
  if (typeof raw === 'boolean') return raw;
  if (isBlank(raw)) return undefined;
  const flag = typeof raw === 'object' ? undefined : anyFlag(String(raw).trim());
  if (flag === undefined) throw new Unreadable('bad_flag', `${name} is neither true nor false. Send one of those.`);
  if (column.cells) return flag;
  const cause = `${name} is ${typeof raw === 'string' ? quote(raw) : raw}, not true or false.`;
  throw new Unreadable('flag_as_text', `${cause} ${sendReal('flag', column)}`);
}

export function tidy(text: string, { notes }: Column): string {
  if (PLAIN_ASCII.test(text)) return text;
  const trimmed = trimInvisible(text);
  const composed = trimmed.normalize();
  if (trimmed !== text) notes.add('spaces_trimmed');
  if (composed !== trimmed) notes.add('accents_normalized');
  return composed;
}

export function refuseObjectAsText(text: string, { field }: Column): void {
  if (!text.includes('[object Object]')) return;
  const remedy = 'Send it as JSON (in n8n, with JSON.stringify or .toJsonString()).';
  throw new Unreadable('object_as_text', `${field} holds [object Object]: a template turned it into text. ${remedy}`);
}

/** Two long ids or codes become the same one when a spreadsheet saves them as 1.23457E+12. */
export function refuseRounded(text: string, { field }: Column): void {
  if (ROUNDED_BY_A_SPREADSHEET.test(text)) throw lostDigits(field);
}

function lostDigits(field: string): Unreadable {
  const remedy = 'Send it as text (in a spreadsheet, format the column as text and enter it again).';
  return new Unreadable('lost_digits', `${field} is a number too long to keep all of its digits. ${remedy}`);
}

/** A pattern anchored at the end would take quadratic time on a long run of spaces. */
function trimInvisible(text: string): string {
  let start = 0;
  let end = text.length;
  while (INVISIBLE.test(text.charAt(start))) start++;
  while (INVISIBLE.test(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

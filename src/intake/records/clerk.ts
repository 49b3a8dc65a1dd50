import { numberIn } from '../../engine/records.ts';
import type { InputSettings } from '../../engine/schemas/config.ts';
import { quote } from '../../engine/words.ts';
import { LIMITS } from '../../limits.ts';
import { Problems, Refusal } from '../../refusal.ts';
import type { Notes } from '../notes.ts';

const ALREADY_TIDY = /^[!-~](?:[ -~]*[!-~])?$/;
const ZERO_WIDTH = ['\u200b', '\u2060'];
const LOST_DIGITS = /^\d(?:[.,]\d+)?E\+\d+$/i;
const DECIMAL_COMMA = /^[+-]?\d*,\d+$/;
const FLAG_WORDS = new Map([
  ['true', true],
  ['yes', true],
  ['1', true],
  ['false', false],
  ['no', false],
  ['0', false],
]);

/**
 * Reads the single values of one upload: text, ids, flags and confidences. It knows which record it is on, so a
 * value that cannot be read becomes a problem that names it, and reading goes on.
 */
export class Clerk {
  readonly problems = new Problems();
  readonly notes: Notes;
  readonly settings: InputSettings;
  /** Text is read as a spreadsheet's cell: it may spell a number, a flag or a list. */
  readonly cells: boolean;
  #row = 0;
  #record: string | undefined;
  #values = 0;

  constructor(settings: InputSettings, cells: boolean, notes: Notes) {
    this.settings = settings;
    this.cells = cells;
    this.notes = notes;
  }

  turnTo(row: number, record: string | undefined): void {
    this.#row = row;
    this.#record = record;
  }

  object(code: string, field: string, message: string): undefined {
    this.problems.add({ code, message, record: this.#record, row: this.#row, field });
    return undefined;
  }

  isShortEnough(count: number, field: string): boolean {
    if (count <= LIMITS.valuesPerOutput) return true;
    this.object('too_many_values', field, `${field} has more than ${LIMITS.valuesPerOutput} values, the limit.`);
    return false;
  }

  /** Counts a list that is to be kept. An upload with too many values in all is refused at once. */
  admits(count: number, field: string): boolean {
    if (!this.isShortEnough(count, field)) return false;
    this.#values += count;
    if (this.#values <= LIMITS.values) return true;
    throw new Refusal(
      413,
      'too_many_values',
      `The upload has more than ${LIMITS.values} values, the limit. Use fewer records.`,
    );
  }

  tidy(text: string): string {
    if (ALREADY_TIDY.test(text)) return text;
    let trimmed = text.trim();
    if (ZERO_WIDTH.includes(trimmed[0]!)) trimmed = trimmed.slice(1).trim();
    if (ZERO_WIDTH.includes(trimmed.at(-1)!)) trimmed = trimmed.slice(0, -1).trim();
    const composed = trimmed.normalize();
    if (trimmed !== text) this.notes.add('spaces_trimmed');
    if (composed !== trimmed) this.notes.add('accents_normalized');
    return composed;
  }

  /** Blank for an absent value, and undefined for one that was objected to. */
  text(raw: unknown, field: string): string | undefined {
    if (raw === undefined || raw === null) return '';
    if (typeof raw === 'object')
      return this.object('wrong_shape', field, `${field} holds a list or an object. Send one value.`);
    if (typeof raw === 'number' && Math.abs(raw) > Number.MAX_SAFE_INTEGER) return this.#lostDigits(field);
    const text = typeof raw === 'string' ? this.tidy(raw) : String(raw);
    if (text.length > LIMITS.textLength)
      return this.object(
        'text_too_long',
        field,
        `${field} has ${text.length} characters, and the limit is ${LIMITS.textLength}.`,
      );
    return this.isObjectAsText(text, field) ? undefined : text;
  }

  /** Text that must not be blank. */
  value(raw: unknown, field: string): string | undefined {
    const value = this.text(raw, field);
    if (value !== '') return value;
    return this.object('empty_value', field, `${field} holds an empty value. Fill it in, or leave it out of the list.`);
  }

  objectToNesting(field: string): undefined {
    return this.object(
      'nested_too_deep',
      field,
      `${field} is nested more than ${LIMITS.nesting} levels deep, the limit.`,
    );
  }

  isObjectAsText(text: string, field: string): boolean {
    if (!text.includes('[object Object]')) return false;
    const remedy = 'Send it as JSON (in n8n, with JSON.stringify or .toJsonString()).';
    this.object('object_as_text', field, `${field} holds [object Object]: a template turned it into text. ${remedy}`);
    return true;
  }

  id(raw: unknown, field: string): string | undefined {
    const id = this.text(raw, field);
    if (!id) return id;
    if (typeof raw === 'number') this.notes.add('numeric_id');
    if (LOST_DIGITS.test(id)) return this.#lostDigits(field);
    if (isStorable(id)) return id;
    return this.object('bad_id', field, `${field} holds a NUL or half of a character. Remove it.`);
  }

  flag(raw: unknown, field: string): boolean | undefined {
    if (typeof raw === 'boolean') return raw;
    if (isBlank(raw)) return undefined;
    const flag = typeof raw === 'object' ? undefined : FLAG_WORDS.get(String(raw).trim().toLowerCase());
    if (flag === undefined)
      return this.object('bad_flag', field, `${field} is neither true nor false. Send one of those.`);
    if (this.cells) return flag;
    return this.object(
      'flag_as_text',
      field,
      `${field} is ${JSON.stringify(raw)}, not true or false. ${sendTheRealType('flag')}`,
    );
  }

  confidence(raw: unknown, field: string): number | null {
    if (isBlank(raw)) return null;
    const number = typeof raw === 'string' ? this.#numberInText(raw.trim(), field) : raw;
    if (typeof number === 'number' && number >= 0 && number <= 1) return number;
    if (typeof number === 'number')
      this.object(
        'confidence_out_of_range',
        field,
        `the confidence ${number} in ${field} is outside 0 to 1.${asShare(number)}`,
      );
    else if (number !== undefined)
      this.object('bad_confidence', field, `a confidence in ${field} is no number. Send one from 0 to 1.`);
    return null;
  }

  /** With the decimal point that the rest of the code reads. */
  pointed(text: string): string {
    return this.settings.decimal === ',' && DECIMAL_COMMA.test(text) ? text.replace(',', '.') : text;
  }

  objectToDecimalComma(text: string, field: string): undefined {
    const remedy = 'Set input.predictions.decimal to "," in the config, or write a point.';
    return this.object('decimal_comma', field, `${quote(text)} in ${field} has a decimal comma. ${remedy}`);
  }

  #numberInText(text: string, field: string): number | undefined {
    const number = numberIn(this.pointed(text));
    if (number !== undefined && this.cells) return number;
    if (number !== undefined)
      return this.object(
        'confidence_as_text',
        field,
        `the confidence ${quote(text)} in ${field} is text. ${sendTheRealType('number')}`,
      );
    if (DECIMAL_COMMA.test(text)) return this.objectToDecimalComma(text, field);
    const hint = asShare(text.endsWith('%') ? Number(text.slice(0, -1)) : Number.NaN) || ' Send one from 0 to 1.';
    return this.object('bad_confidence', field, `the confidence ${quote(text)} in ${field} is no number.${hint}`);
  }

  #lostDigits(field: string): undefined {
    const remedy = 'Send it as text (in a spreadsheet, format the column as text and enter it again).';
    return this.object('lost_digits', field, `${field} is a number too long to keep all of its digits. ${remedy}`);
  }
}

export function isBlank(raw: unknown): boolean {
  return raw === undefined || raw === null || (typeof raw === 'string' && raw.trim() === '');
}

export function hasDecimalComma(text: string): boolean {
  return DECIMAL_COMMA.test(text);
}

/** Postgres refuses a NUL in text, and would silently replace half of a surrogate pair. */
export function isStorable(text: string): boolean {
  return !text.includes('\0') && text.isWellFormed();
}

/** Spreadsheets write TRUE where JSON has true. */
export function lowerIfFlag(text: string): string {
  return text.length <= 5 && /^(true|false)$/i.test(text) ? text.toLowerCase() : text;
}

export function sendTheRealType(type: string): string {
  return `The workflow's own rules may have compared text: send a real ${type}, or set input.predictions.text_cells to true.`;
}

function asShare(percentage: number): string {
  return percentage > 1 && percentage <= 100
    ? ` If it is a percentage, send ${Number((percentage / 100).toPrecision(12))}.`
    : '';
}

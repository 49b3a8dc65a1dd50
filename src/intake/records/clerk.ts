import type { Code } from '../../catalogue/catalogue.ts';
import type { InputSettings } from '../../engine/schemas/config.ts';
import { quote } from '../../engine/words.ts';
import { LIMITS } from '../../limits.ts';
import { Problems, Refusal } from '../../refusal.ts';
import { anyFlag } from '../../spelling/flags.ts';
import { isBlank, isLongerThan, isStorable } from '../fields.ts';
import { checkContainerCount } from '../formats/bounds.ts';
import { measureJson } from '../formats/json-scan.ts';
import type { Notes } from '../notes.ts';
import { parseStructure } from './structure.ts';

export type Side = 'key' | 'predictions';

const ALREADY_TIDY = /^[!-~](?:[ -~]*[!-~])?$/;
/** Spaces, and the marks of no width that come along when text is pasted. */
const INVISIBLE = /[\s\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060]/;
const MOST_REMEMBERED = 30_000;
/** Most ids are such, and need no other check. */
const PLAIN_ID = new RegExp(`^[\\w-]{1,${LIMITS.textLength}}$`);
const LOST_DIGITS = /^\d(?:[.,]\d+)?E\+\d+$/i;

/**
 * Reads the single values of one upload: text, ids and flags. It knows which record it is on, so a value that cannot
 * be read becomes a problem that names it, and reading goes on.
 */
export class Clerk {
  readonly problems = new Problems();
  readonly side: Side;
  readonly settings: InputSettings;
  /** Text is read as a spreadsheet's cell: it may spell a number, a flag or a list. */
  readonly cells: boolean;
  readonly notes: Notes;
  /** The fields whose lists were put together from cells. Any other list is JSON, and stands as it is. */
  readonly flattened: ReadonlySet<string>;
  #row = 0;
  #record: string | undefined;
  #values = 0;
  #containers = 0;
  #remembered = 0;

  constructor(
    side: Side,
    settings: InputSettings,
    cells: boolean,
    notes: Notes,
    flattened: ReadonlySet<string> = new Set(),
  ) {
    this.side = side;
    this.settings = settings;
    this.cells = cells;
    this.notes = notes;
    this.flattened = flattened;
  }

  turnTo(row: number, record: string | undefined): void {
    this.#row = row;
    this.#record = record;
  }

  object(code: Code, field: string, message: string): undefined {
    this.problems.add({ code, message, record: this.#record, row: this.#row, field });
  }

  objectToNesting(field: string): undefined {
    this.object('nested_too_deep', field, `${field} is nested more than ${LIMITS.nesting} levels deep. Flatten it.`);
  }

  /** Routes, values and confidences repeat, so one that was read without objection is not read again. */
  remembering<Raw, T>(read: (raw: Raw) => T): (raw: Raw) => T {
    const known = new Map<Raw, T>();
    return (raw) => {
      const remembered = known.get(raw);
      if (remembered !== undefined) return remembered;
      const objections = this.problems.count;
      const result = read(raw);
      const isWorthIt = this.problems.count === objections && (typeof raw !== 'object' || raw === null);
      if (isWorthIt && this.#remembered++ < MOST_REMEMBERED) known.set(raw, result);
      return result;
    };
  }

  /** The same for a read that counts toward the upload's limits, where each repeat must count again. */
  recounting<Raw, T>(read: (raw: Raw) => T): (raw: Raw) => T {
    const measured = this.remembering((raw: Raw) => {
      const values = this.#values;
      const containers = this.#containers;
      const result = read(raw);
      return { result, values: this.#values - values, containers: this.#containers - containers };
    });
    return (raw) => {
      const values = this.#values;
      const containers = this.#containers;
      const measure = measured(raw);
      this.#countTo(values + measure.values, containers + measure.containers);
      return measure.result;
    };
  }

  /** How to name a setting of this upload's side in a remedy. */
  setting(name: keyof InputSettings): string {
    return `input.${this.side}.${name}`;
  }

  remedyForText(type: string): string {
    const risk = this.side === 'key' ? '' : "The workflow's own rules may have compared text. ";
    return `${risk}Send a real ${type}, or set ${this.setting('text_cells')} to true.`;
  }

  isShortEnough(count: number, field: string): boolean {
    if (count <= LIMITS.valuesPerOutput) return true;
    this.object('too_many_values', field, `${field} has more than ${LIMITS.valuesPerOutput} values. Send fewer.`);
    return false;
  }

  /** Counts a list that is to be kept. An upload with too many values in all is refused at once. */
  admits(count: number, field: string): boolean {
    if (!this.isShortEnough(count, field)) return false;
    this.#countTo(this.#values + count, this.#containers);
    return true;
  }

  /** The list or object that a cell spells, if it does. Those of all cells share the limit of one JSON body. */
  structure(cell: string): unknown {
    this.#countTo(this.#values, this.#containers + measureJson(cell).containers);
    return parseStructure(cell);
  }

  tidy(text: string): string {
    if (ALREADY_TIDY.test(text)) return text;
    const trimmed = trimInvisible(text);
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
    const text = this.tidy(String(raw));
    if (this.isObjectAsText(text, field)) return undefined;
    if (!isLongerThan(text, LIMITS.textLength)) return text;
    const remedy = 'Check that this is the right field, or shorten it.';
    return this.object('text_too_long', field, `${field} has more than ${LIMITS.textLength} characters. ${remedy}`);
  }

  isObjectAsText(text: string, field: string): boolean {
    if (!text.includes('[object Object]')) return false;
    const remedy = 'Send it as JSON (in n8n, with JSON.stringify or .toJsonString()).';
    this.object('object_as_text', field, `${field} holds [object Object]: a template turned it into text. ${remedy}`);
    return true;
  }

  hasLostDigits(text: string, field: string): boolean {
    if (!LOST_DIGITS.test(text)) return false;
    this.#lostDigits(field);
    return true;
  }

  id(raw: unknown, field: string): string | undefined {
    if (typeof raw === 'string' && PLAIN_ID.test(raw)) return raw;
    const id = this.text(raw, field);
    if (!id) return id;
    if (typeof raw === 'number') this.notes.add('numeric_id');
    if (this.hasLostDigits(id, field)) return undefined;
    if (isStorable(id)) return id;
    return this.object('bad_id', field, `${field} holds a NUL or half of a character. Remove it.`);
  }

  /** Undefined when it is blank, or was objected to. */
  flag(raw: unknown, field: string): boolean | undefined {
    if (typeof raw === 'boolean') return raw;
    if (isBlank(raw)) return undefined;
    const flag = typeof raw === 'object' ? undefined : anyFlag(String(raw).trim());
    if (flag === undefined)
      return this.object('bad_flag', field, `${field} is neither true nor false. Send one of those.`);
    if (this.cells) return flag;
    const cause = `${field} is ${typeof raw === 'string' ? quote(raw) : raw}, not true or false.`;
    return this.object('flag_as_text', field, `${cause} ${this.remedyForText('flag')}`);
  }

  #countTo(values: number, containers: number): void {
    this.#values = values;
    this.#containers = containers;
    checkContainerCount(containers);
    if (values > LIMITS.values)
      throw new Refusal(413, 'too_many_values', `The upload has more than ${LIMITS.values} values. Use fewer records.`);
  }

  #lostDigits(field: string): undefined {
    const remedy = 'Send it as text (in a spreadsheet, format the column as text and enter it again).';
    this.object('lost_digits', field, `${field} is a number too long to keep all of its digits. ${remedy}`);
  }
}

/** A pattern anchored at the end would take quadratic time on a long run of spaces. */
function trimInvisible(text: string): string {
  let [start, end] = [0, text.length];
  while (INVISIBLE.test(text.charAt(start))) start++;
  while (INVISIBLE.test(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

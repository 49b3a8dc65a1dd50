import type { Output } from '../../engine/setup.ts';
import { LIMITS } from '../../limits.ts';
import { Unreadable } from '../cells/column.ts';
import { kindOf } from '../cells/kinds.ts';
import { parseStructure } from '../cells/structure.ts';
import { readText } from '../cells/text.ts';
import { isRow } from '../fields.ts';
import { valueInside, withMembers } from './entries.ts';
import { objectToMeaning } from './meanings.ts';
import { applied, type OutputColumn, type Value, type ValueReader } from './value.ts';

/** A number, a date or a text is kept as it was sent. Its output's type says what it means. */
export const SINGLE_VALUE: ValueReader = {
  read: readSingleValue,
  needsValue: false,
  holdsNames: false,
  takesDates: true,
};

/** A double holds 15 digits for certain. Any more are left over from arithmetic, as in 0.1 + 0.2. */
const SURE_DIGITS = 15;

/** The text of one cell, which is empty for a blank. */
export function readCell(raw: unknown, column: OutputColumn, { reader }: Pick<Output, 'reader'>): string {
  const side = column.side === 'key' ? 'key' : 'run';
  const text = typeof raw === 'number' ? reader.writeNumber(withoutNoise(raw), side) : textOf(raw, column);
  if (text === '' || reader.readsAnyText) return text;
  const read = reader.read(text, side);
  const problem = objectToMeaning(read, text, column.field, side);
  if (problem) throw new Unreadable(problem.code, problem.message);
  if (read.meaning !== undefined && read.note) column.notes.add(read.note);
  return text;
}

/** In a run, a list or an object in place of one value is the workflow's mistake, so it is kept to be judged. */
function textOf(raw: unknown, column: OutputColumn): string {
  const kind = column.cells ? kindOf(raw) : 'value';
  if (kind === 'null') return '';
  if (column.side === 'key' && kind === 'error')
    throw new Unreadable('placeholder_value', `${column.field} holds the error of a formula. Write the real value.`);
  const isMistake = column.side !== 'key' && typeof raw === 'object' && raw !== null;
  return readText(isMistake ? JSON.stringify(raw) : raw, column, LIMITS.longText);
}

/** The value may also come in a value object or a list of one, and a value object as JSON in a cell. */
function readSingleValue(raw: unknown, column: OutputColumn): readonly Value[] {
  const entry = Array.isArray(raw) && raw.length <= 1 ? raw[0] : raw;
  const object =
    column.cells && typeof entry === 'string' && entry.startsWith('{') ? parseStructure(entry, column) : entry;
  const inside = isRow(object) ? valueInside(object, column) : undefined;
  const text = readCell(inside === undefined ? entry : inside, column, column.output);
  const value = inside !== undefined && isRow(object) ? withMembers(text, object, column) : applied(text);
  return text === '' && value.confidence === null ? [] : [value];
}

function withoutNoise(number: number): number {
  return Number.isInteger(number) || String(number).length <= SURE_DIGITS
    ? number
    : Number(number.toPrecision(SURE_DIGITS));
}

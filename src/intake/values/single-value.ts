import { LIMITS } from '../../limits.ts';
import { Unreadable } from '../cells/column.ts';
import { kindOf } from '../cells/kinds.ts';
import { opensStructure, parseStructure, spellsStructure } from '../cells/structure.ts';
import { readOrCutText } from '../cells/text.ts';
import { isRow } from '../fields.ts';
import { valueInside, withMembers } from './entries.ts';
import { meaningProblem } from './meanings.ts';
import { applied, type OutputColumn, type Value, type ValueReader } from './value.ts';

/** A number, a date or a text is kept as it was sent. Its output's type says what it means. */
export const SINGLE_VALUE_READER: ValueReader = {
  read: readSingleValue,
  needsValue: false,
  takesDates: true,
};

/** A double holds 15 digits for certain. Any more are left over from arithmetic, as in 0.1 + 0.2. */
const SURE_DIGITS = 15;

/** Gives the text of one cell, which is empty for a blank. */
export function readValueText(raw: unknown, column: OutputColumn): string {
  const { reader } = column.output;
  const { side } = column;
  const text = typeof raw === 'number' ? reader.writeNumber(withoutNoise(raw), side) : textOf(raw, column);
  if (text === '' || reader.readsAnyText) return text;
  const read = reader.read(text, side);
  const problem = meaningProblem(read, text, column.field, side);
  if (problem) throw new Unreadable(problem.code, problem.message);
  if (read.meaning !== undefined && read.note) column.notes.add(read.note);
  return text;
}

function textOf(raw: unknown, column: OutputColumn): string {
  const { cells, side, field, output } = column;
  const kind = cells ? kindOf(raw) : 'value';
  // R saves a blank as NA. That could be a name, and never a number or a date.
  if (kind === 'null' || (cells && raw === 'NA' && !output.reader.readsWords)) return '';
  if (side === 'key' && kind === 'error')
    throw new Unreadable('placeholder_value', `${field} holds the error of a formula. Write the real value.`);
  // A list or an object in place of one number is the workflow's mistake, so it is kept to be judged.
  const isMisshapen = side !== 'key' && typeof raw === 'object' && raw !== null;
  return readOrCutText(isMisshapen ? JSON.stringify(raw) : raw, column, LIMITS.longText);
}

/** The value may also come in a value object or a list of one, and either of those as JSON in a text. */
function readSingleValue(raw: unknown, column: OutputColumn): readonly Value[] {
  const opened = structureIn(raw, column) ?? raw;
  const isListOfOne = Array.isArray(opened) && opened.length <= 1;
  const entry = isListOfOne ? opened[0] : opened;
  const inside = isRow(entry) ? valueInside(entry, column) : undefined;
  const value =
    isRow(entry) && inside !== undefined
      ? withMembers(readValueText(inside, column), entry, column)
      : applied(readValueText(isListOfOne ? entry : raw, column));
  return value.value === '' && value.confidence === null ? [] : [value];
}

/** A text such as "[1]" or "[sic]" is no list, so text has to spell one more surely than a number or a date does. */
function structureIn(raw: unknown, column: OutputColumn): unknown {
  if (typeof raw !== 'string' || !opensStructure(raw)) return undefined;
  return column.output.reader.readsAnyText && !spellsStructure(raw) ? undefined : parseStructure(raw, column);
}

function withoutNoise(number: number): number {
  return Number.isInteger(number) || String(number).length <= SURE_DIGITS
    ? number
    : Number(number.toPrecision(SURE_DIGITS));
}

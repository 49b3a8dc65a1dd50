import { getOrAdd, memoize } from '../../engine/maps.ts';
import { cellText, notARow, rowText } from '../../engine/outputs/row-text.ts';
import { listSome, quote } from '../../engine/words.ts';
import { LIMITS } from '../../limits.ts';
import { CELLS_CACHED, type Source, Unreadable } from '../cells/column.ts';
import { kindOf } from '../cells/kinds.ts';
import { withinLimit } from '../cells/lists.ts';
import { opensStructure, parseStructure } from '../cells/structure.ts';
import { fieldReader, isBlank, isRow, pathsIn, type Row } from '../fields.ts';
import { looseMatcher } from '../formats/names.ts';
import { readValueText, SINGLE_VALUE_READER } from './single-value.ts';
import { applied, type OutputColumn, outputColumn, type Value, type ValueReader } from './value.ts';

export const ROWS_READER: ValueReader = {
  read: readRows,
  needsValue: false,
  takesDates: true,
  takesAmounts: true,
};

/** This says where one side of an upload has each field of a row. */
interface RowLayout {
  /** `cellIn` gives the field's part of a stored row, which is empty for a blank. */
  fields: { path: string; cellIn: (row: Row) => string }[];
  pathMeantBy: (name: string) => string | undefined;
}

/** Where each field lies is the same for every row of an upload, so it is worked out once for the column. */
const layouts = new WeakMap<OutputColumn, RowLayout>();

/** Rows are sorted, so that their order changes no fingerprint. Repeats stay, since each needs a partner. */
function readRows(raw: unknown, column: OutputColumn): readonly Value[] {
  if (isBlank(raw) || (column.cells && (kindOf(raw) === 'null' || raw === 'NA'))) return [];
  const rows = rowsIn(raw, column);
  if (column.side !== 'key' && rows.length > LIMITS.valuesPerOutput) return [runawayRows(rows, column)];
  return withinLimit(rows, column)
    .map((row) => readRow(row, column))
    .filter((text) => text !== undefined)
    .sort()
    .map((text) => applied(text));
}

/** No key has so many rows, and pairing them could take too long. They are kept as one wrong value that is no row. */
function runawayRows(rows: unknown[], column: OutputColumn): Value {
  column.notes.add('answer_too_long');
  return applied(notARow(readValueText(`${rows.length} rows: ${JSON.stringify(rows)}`, column)));
}

/** Models often give a list as JSON inside a text, so that is read in a JSON body too. */
export function rowsIn(raw: unknown, source: Pick<Source, 'size'>): unknown[] {
  const opened =
    typeof raw === 'string' && opensStructure(raw.trim()) ? (parseStructure(raw.trim(), source) ?? raw) : raw;
  return Array.isArray(opened) ? opened : [opened];
}

/** A row with nothing in it is no row. A table that was flattened into columns pads its shorter lists with those. */
function readRow(row: unknown, column: OutputColumn): string | undefined {
  if (!isRow(row)) return isBlank(row) ? undefined : readOtherThanRow(row, column);
  const layout = getOrAdd(layouts, column, layoutOf);
  const cells = layout.fields.map(({ cellIn }) => cellIn(row)).filter((text) => text !== '');
  if (cells.length < layout.fields.length) refuseMisspeltField(row, layout, column);
  if (cells.length > 0) return rowText(cells);
  return Object.values(row).every(isBlank) ? undefined : readOtherThanRow(row, column);
}

/** Document readers give each field as a value object. A value that was set aside leaves its field blank. */
function readField(raw: unknown, column: OutputColumn): string {
  if (typeof raw !== 'object') return readValueText(raw, column);
  return SINGLE_VALUE_READER.read(raw, column).find((stated) => stated.applied)?.value ?? '';
}

function readOtherThanRow(sent: unknown, column: OutputColumn): string {
  const { field, output, side } = column;
  if (side !== 'key') return notARow(readValueText(sent, column));
  const found = isRow(sent) ? `an object with ${listSome(pathsIn(sent).map(quote))}` : quote(String(sent));
  const wanted = listSome(output.fields.map(({ keyField }) => keyField));
  throw new Unreadable('wrong_shape', `${field} holds ${found}. Give a JSON list of objects that have ${wanted}.`);
}

/** A field that is never found is blank in every row, and would be blamed on the model. */
function refuseMisspeltField(row: Row, { fields, pathMeantBy }: RowLayout, { field }: OutputColumn): void {
  for (const name of Object.keys(row)) {
    const meant = pathMeantBy(name);
    if (meant === undefined || Object.hasOwn(row, meant) || fields.some(({ path }) => path === name)) continue;
    const cause = `a row of ${field} has ${quote(name)}, which differs from ${quote(meant)} by letter case or spacing.`;
    throw new Unreadable('field_case', `${cause} Rename it, or spell it this way in the config.`);
  }
}

function layoutOf(rows: OutputColumn): RowLayout {
  const { output, side } = rows;
  const fields = output.fields.map((rowField) => {
    const path = side === 'key' ? rowField.keyField : rowField.field;
    const column = outputColumn(rows, { ...output, ...rowField, holds: 'one' }, `${rows.field}.${path}`);
    const rawIn = fieldReader(path);
    // Quantities and items repeat, and reading each only once takes a third off the time to read receipts.
    const read = memoize((raw: unknown) => {
      const text = readField(raw, column);
      return text && cellText(rowField.name, text);
    }, CELLS_CACHED);
    return { path, cellIn: (row: Row) => read(rawIn(row)) };
  });
  return { fields, pathMeantBy: looseMatcher(fields.map(({ path }) => path)) };
}

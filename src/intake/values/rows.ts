import { getOrAdd } from '../../engine/maps.ts';
import type { RowField } from '../../engine/outputs/output.ts';
import { notARow, rowText } from '../../engine/outputs/row-text.ts';
import { listSome, quote } from '../../engine/words.ts';
import { Unreadable } from '../cells/column.ts';
import { kindOf } from '../cells/kinds.ts';
import { withinLimit } from '../cells/lists.ts';
import { opensStructure, parseStructure } from '../cells/structure.ts';
import { type FieldReader, fieldReader, isBlank, isRow, pathsIn, type Row } from '../fields.ts';
import { looseMatcher } from '../formats/names.ts';
import { readCell } from './single-value.ts';
import { applied, type OutputColumn, type Value, type ValueReader } from './value.ts';

export const ROWS: ValueReader = {
  read: readRows,
  needsValue: false,
  holdsNames: false,
  takesDates: true,
  takesAmounts: true,
};

/** Where one side of an upload has each field of a row. */
interface Layout {
  fields: { rowField: RowField; path: string; cellIn: FieldReader }[];
  pathMeantBy: (name: string) => string | undefined;
}

const layouts = new WeakMap<OutputColumn, Layout>();

/** Rows are sorted, so that their order changes no fingerprint. Repeats stay, since each needs a partner. */
function readRows(raw: unknown, column: OutputColumn): readonly Value[] {
  if (isBlank(raw) || (column.cells && kindOf(raw) === 'null')) return [];
  // Models often give a list as JSON inside a text, so that is read in a JSON body too.
  const opened =
    typeof raw === 'string' && opensStructure(raw.trim()) ? (parseStructure(raw.trim(), column) ?? raw) : raw;
  const rows = withinLimit(Array.isArray(opened) ? opened : [opened], column);
  return rows
    .flatMap((row) => readRow(row, column) ?? [])
    .sort()
    .map((text) => applied(text));
}

/** A row with nothing in it is no row. A table that was flattened into columns pads its shorter lists with those. */
function readRow(row: unknown, column: OutputColumn): string | undefined {
  if (!isRow(row)) return isBlank(row) ? undefined : readOtherThanRow(row, column);
  const layout = getOrAdd(layouts, column, layoutOf);
  const cells = layout.fields
    .map(({ rowField, cellIn }) => [rowField.name, readCell(cellIn(row), column, rowField)] as const)
    .filter(([, text]) => text !== '');
  if (cells.length < layout.fields.length) refuseMisspeltField(row, layout, column);
  if (cells.length > 0) return rowText(cells);
  return Object.values(row).every(isBlank) ? undefined : readOtherThanRow(row, column);
}

function readOtherThanRow(sent: unknown, column: OutputColumn): string {
  const { field, output, side } = column;
  if (side !== 'key') return notARow(readCell(sent, column, output));
  const found = isRow(sent) ? `an object with ${listSome(pathsIn(sent).map(quote))}` : quote(String(sent));
  const wanted = listSome(output.fields.map(({ keyField }) => keyField));
  throw new Unreadable('wrong_shape', `${field} holds ${found}. Give a JSON list of objects that have ${wanted}.`);
}

/** A field that is never found is blank in every row, and would be blamed on the model. */
function refuseMisspeltField(row: Row, { fields, pathMeantBy }: Layout, { field }: OutputColumn): void {
  for (const name of Object.keys(row)) {
    const meant = pathMeantBy(name);
    if (meant === undefined || Object.hasOwn(row, meant) || fields.some(({ path }) => path === name)) continue;
    const cause = `a row of ${field} has ${quote(name)}, which differs from ${quote(meant)} by letter case or spacing.`;
    throw new Unreadable('field_case', `${cause} Rename it, or spell it this way in the config.`);
  }
}

function layoutOf({ output, side }: OutputColumn): Layout {
  const fields = output.fields.map((rowField) => {
    const path = side === 'key' ? rowField.keyField : rowField.field;
    return { rowField, path, cellIn: fieldReader(path) };
  });
  return { fields, pathMeantBy: looseMatcher(fields.map(({ path }) => path)) };
}

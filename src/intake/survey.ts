import { increment } from '../engine/maps.ts';
import type { InputSettings } from '../engine/schemas/config.ts';
import { LIMITS, TABLE_LIMITS } from '../limits.ts';
import { fieldReader, isBlank, isRow, own, type Row } from './fields.ts';
import { looksLikeAnId } from './formats/names.ts';
import { NoIdColumn } from './formats/no-id-column.ts';
import { readRows } from './formats/read-rows.ts';
import type { Rows, Upload } from './formats/upload.ts';

// A first look at a file, before there is a config to read it by. It only informs guesses: nothing here is stored.

export interface Source {
  upload: Upload;
  settings: InputSettings;
}

export interface Column {
  name: string;
  /** Its cells in the first records, as text. A list's values have ` | ` between them. */
  cells: string[];
  isList: boolean;
  /** From a table, where a list can only be spelled as text. */
  tabular: boolean;
  /** The names inside its value objects, if it has any. */
  innerNames: string[];
}

const SAMPLED_ROWS = 200;
const MOST_COLUMNS = 100;
const DEPTH = 4;
/** `topics.0.value` is a piece of the list `topics`. */
const LIST_PIECE = /^(.+?)\.\d+(?:\.|$)/;

export async function surveyColumns(source: Source): Promise<Column[]> {
  const { rows: all, tabular } = await rowsWithAnyId(source);
  const rows = all.slice(0, SAMPLED_ROWS).map((row) => new Map(leavesOf(row)));
  const paths = [...new Set(rows.flatMap((row) => [...row.keys()]))].filter((path) => path.length <= LIMITS.textLength);
  const columnOf = (path: string): string => LIST_PIECE.exec(path)?.[1] ?? path;
  return [...new Set(paths.map(columnOf))].slice(0, MOST_COLUMNS).map((name) => {
    const pieces = paths.filter((path) => columnOf(path) === name).slice(0, TABLE_LIMITS.fields);
    const cells = rows.map((row) => pieces.map((piece) => row.get(piece)));
    const items = cells.flat(2);
    const flattened = pieces.map((piece) => piece.replace(LIST_PIECE, '')).filter((rest) => rest && rest !== name);
    return {
      name,
      cells: cells.map((cell) => cell.flat().map(textOf).filter(Boolean).join(' | ')),
      isList: pieces[0] !== name || cells.flat().some(Array.isArray),
      tabular,
      innerNames: [...new Set([...flattened, ...items.filter(isRow).flatMap(Object.keys)])],
    };
  });
}

/** For each field, how many records of the whole file have each value. */
export async function countValues(source: Source, idField: string, fields: string[]): Promise<Map<string, number>[]> {
  const { rows } = await rowsOf(source, idField, fields);
  return fields.map(fieldReader).map((read) => {
    const counts = new Map<string, number>();
    for (const row of rows) increment(counts, textOf(read(row)).replace(/\s*@\s*[\d.,]+$/, ''));
    counts.delete('');
    return counts;
  });
}

function rowsOf({ upload, settings }: Source, idField: string, fields: string[] = []): Promise<Rows> {
  return readRows(upload, { idField, fields, settings, textCells: false }, new Set());
}

/** A table's header is found by its id column: one called `id`, an unnamed index, or else any name in the header. */
async function rowsWithAnyId(source: Source, columns?: string[]): Promise<Rows> {
  try {
    return await rowsOf(source, 'id', columns?.slice(0, 1));
  } catch (error) {
    if (!(error instanceof NoIdColumn)) throw error;
    if (!columns)
      return rowsWithAnyId(
        source,
        error.columns.map((name) => name.trim()),
      );
    return rowsOf(source, columns.find(looksLikeAnId) ?? columns[0] ?? 'id');
  }
}

/** A record's fields by their dotted paths. A value object is one field. */
function leavesOf(row: Row, above = '', depth = DEPTH): [string, unknown][] {
  return Object.entries(row)
    .slice(0, TABLE_LIMITS.fields)
    .flatMap(([name, value]): [string, unknown][] =>
      isRow(value) && depth > 1 && !Object.hasOwn(value, 'value')
        ? leavesOf(value, `${above}${name}.`, depth - 1)
        : [[above + name, value]],
    );
}

function textOf(cell: unknown): string {
  const value = isRow(cell) ? (own(cell, 'value') ?? Object.values(cell).flat()[0]) : cell;
  return isBlank(value) || typeof value === 'object' ? '' : String(value).trim().normalize();
}

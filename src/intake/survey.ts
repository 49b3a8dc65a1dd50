import type { InputSettings } from '../engine/schemas/config.ts';
import { LIMITS } from '../limits.ts';
import { opensStructure, parseStructure } from './cells/structure.ts';
import { fieldReader, isBlank, isRow, own, type Row } from './fields.ts';
import { looksLikeAnId } from './formats/names.ts';
import { NoIdColumn } from './formats/no-id-column.ts';
import { readRows } from './formats/read-rows.ts';
import type { Rows, Upload } from './formats/upload.ts';

// This takes a first look at a file, before there is a config to read it by. It only informs guesses.

interface SurveyedFile {
  upload: Upload;
  settings: InputSettings;
}

export interface SurveyedColumn {
  name: string;
  /** This has its cell in each record, as text. A list's values have ` | ` between them. */
  cells: string[];
  isList: boolean;
  /** A JSON file has text here where it could have had a number, a list or an object. */
  isQuoted: boolean;
  /** These are the columns of the objects in its cells, such as the value and the confidence of a tag. */
  parts: SurveyedColumn[];
}

/** A column has to appear in the first records to be found. */
const SAMPLED = 200;
const MOST_COLUMNS = 100;
const DEEPEST = 8;
/** `topics.0.value` is a piece of the list `topics`. */
const LIST_PIECE = /^(.+?)\.\d{1,2}(?:\.|$)/;

export async function surveyColumns(file: SurveyedFile): Promise<SurveyedColumn[]> {
  const { idField, fields, rows: flat, tabular } = await rowsWithAnyId(file);
  const names = new Set(flat.slice(0, SAMPLED).flatMap(Object.keys));
  const lists = [...names].flatMap((name) => LIST_PIECE.exec(name)?.[1] ?? []);
  const { rows } = lists.length > 0 ? await rowsOf(file, idField, [...fields, ...lists], true) : { rows: flat };

  const sample = rows.slice(0, SAMPLED);
  const quoted = tabular ? [] : [...names].filter((name) => sample.some((row) => typeof own(row, name) === 'string'));
  const size = { values: 0, containers: 0 };
  for (const row of rows)
    for (const [name, cell] of Object.entries(row))
      if (typeof cell === 'string' && opensStructure(cell)) row[name] = parseStructure(cell, { size }) ?? cell;
  return columnsOf(rows).map((column) => ({
    ...column,
    isQuoted: column.isQuoted ? !tabular : quoted.includes(column.name.split('.')[0]!),
  }));
}

function columnsOf(rows: Row[], hasParts = true): SurveyedColumn[] {
  const paths = pathsIn(rows.slice(0, SAMPLED), DEEPEST).filter((path) => path.length <= LIMITS.textLength);
  return paths.slice(0, MOST_COLUMNS).map((name) => {
    const values = rows.map(fieldReader(name));
    const objects = values.slice(0, SAMPLED).flat().filter(isRow);
    return {
      name,
      cells: values.map((value) => [value].flat().map(textOf).filter(Boolean).join(' | ')),
      isList: values.some(Array.isArray),
      isQuoted: values.some((value) => typeof value === 'string' && value !== ''),
      parts: hasParts ? columnsOf(objects.slice(0, SAMPLED), false) : [],
    };
  });
}

/** An object is opened, unless it is a value with its confidence. So is a list that only ever holds one object. */
function pathsIn(rows: Row[], depth: number): string[] {
  const names = [...new Set(rows.flatMap((row) => Object.keys(row).slice(0, MOST_COLUMNS)))].slice(0, MOST_COLUMNS);
  return names.flatMap((name) => {
    const values = rows.map((row) => own(row, name)).filter((value) => !isBlank(value));
    const inside = (objects: Row[], steps: string): string[] => {
      const opened = depth > 1 ? objects.filter((object) => !isValueObject(object)) : [];
      return pathsIn(opened, depth - 1).map((path) => `${name}${steps}.${path}`);
    };
    if (values.every((value) => Array.isArray(value) && value.length === 1))
      return [name, ...inside(values.flat().filter(isRow), '.0')];
    const paths = inside(values.filter(isRow), '');
    return paths.length > 0 ? paths : [name];
  });
}

function isValueObject(object: Row): boolean {
  return Object.hasOwn(object, 'value') && !isRow(object.value);
}

/** A table's header is found by its id column: one called `id`, an unnamed index, or else any name in the header. */
async function rowsWithAnyId(
  file: SurveyedFile,
  header?: string[],
): Promise<Rows & { idField: string; fields: string[] }> {
  const readBy = async (idField: string, fields: string[] = []) => ({
    ...(await rowsOf(file, idField, fields)),
    idField,
    fields,
  });
  try {
    return await readBy('id', header?.slice(0, 1));
  } catch (error) {
    if (!(error instanceof NoIdColumn)) throw error;
    if (header) return readBy(header.find(looksLikeAnId) ?? header[0] ?? 'id');
    const likely = error.columns.map((name) => name.trim());
    return rowsWithAnyId(file, likely);
  }
}

function rowsOf(
  { upload, settings }: SurveyedFile,
  idField: string,
  fields: string[],
  textCells = false,
): Promise<Rows> {
  return readRows(upload, { idField, fields, dateFields: [idField, ...fields], settings, textCells }, new Set());
}

/** An object is shown by its value or, if it has none, by the first text in it. */
function textOf(cell: unknown): string {
  const inside = isRow(cell) ? Object.values(cell).flat() : [];
  const value = isRow(cell)
    ? (own(cell, 'value') ?? inside.find((part) => typeof part === 'string') ?? inside[0])
    : cell;
  return isBlank(value) || typeof value === 'object' ? '' : String(value).trim().normalize();
}

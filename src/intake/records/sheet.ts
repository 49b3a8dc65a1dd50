import type { Side } from '../../engine/outputs/output.ts';
import { gradedFields, keyFields, namedFields } from '../../engine/reading.ts';
import type { Setup } from '../../engine/setup.ts';
import { didYouMean, listSome } from '../../engine/words.ts';
import { LIMITS, TABLE_LIMITS } from '../../limits.ts';
import { type Problem, Refusal } from '../../refusal.ts';
import { type Source, settingName, sourceOf } from '../cells/column.ts';
import { opensStructure, parseStructure } from '../cells/structure.ts';
import { fieldReader, isRow, own, type Row, stepsInPath } from '../fields.ts';
import { readRows } from '../formats/read-rows.ts';
import type { Layout, Rows, Upload } from '../formats/upload.ts';
import { readerOf } from '../values/readers.ts';
import { fillTickBoxes } from './tick-boxes.ts';

/** A sheet is an upload's rows, with how their cells are to be read. */
export interface Sheet extends Omit<Rows, 'flattened'>, Source {}

const ROWS_SHOWN = 50;
const NAMES_SHOWN = 20;
const NAME_LENGTH = 80;
const AS_A_LIST = 'If this one object holds all the records, send a list of objects (in pandas, orient="records").';

/** `timeFields` are read besides those that the config names for grading. */
export async function openSheet(setup: Setup, side: Side, upload: Upload, timeFields: string[] = []): Promise<Sheet> {
  const notes: Source['notes'] = new Set();
  const layout = layoutOf(setup, side, timeFields);
  const read = await readRows(upload, layout, notes);
  const sheet = { ...sourceOf(setup, side, read.tabular), ...read, flattened: read.flattened ?? new Set(), notes };
  if (sheet.cells) {
    for (const field of layout.fields) openCellsAlong(field, sheet);
    fillTickBoxes(setup, sheet);
  }
  return sheet;
}

export function layoutOf(setup: Setup, side: Side, timeFields: string[] = []): Layout {
  const { settings, cells } = sourceOf(setup, side);
  const { outputs, config } = setup;
  const idFields = setup.idFields[side];
  const fields = [...idFields, ...gradedFields(setup), ...namedFields(setup), ...keyFields(setup), ...timeFields];
  const recordFields =
    side === 'key'
      ? [setup.goldField, ...outputs.map((output) => output.keyField)]
      : [setup.routeField, ...outputs.map((output) => output.field)];
  const dateFields = [
    ...setup.inputFields,
    ...timeFields,
    config.trap_field,
    ...[...setup.keyGroups, ...setup.runGroups].map((group) => group.field),
    ...outputs.flatMap((output) => (readerOf(output).takesDates ? [output.field, output.keyField] : [])),
    // A day is often one part of an id. Alone, it is more likely an id such as 1-2 that a spreadsheet took for a date.
    ...(idFields.length > 1 ? idFields : []),
  ];
  return {
    idField: idFields[0]!,
    fields: [...new Set(fields)],
    recordFields: recordFields.filter((field) => field !== undefined),
    dateFields: dateFields.filter((field) => field !== undefined),
    amountFields: outputs.flatMap((output) => (readerOf(output).takesAmounts ? [output.field, output.keyField] : [])),
    valueKeys: [...new Set(outputs.flatMap((output) => [output.valueKey, output.confidenceKey]))],
    settings,
    textCells: cells,
  };
}

export function hasField({ rows }: Sheet, field: string | undefined): boolean {
  const read = fieldReader(field);
  return rows.some((row) => read(row) !== undefined);
}

/** A field that no record has is most likely misnamed, and one message says so better than one for each record. */
export function requireField(sheet: Sheet, field: string, setting: string, otherwise = ''): void {
  if (!hasField(sheet, field)) throw fieldMissing(sheet, field, setting, otherwise);
}

export function fieldMissing(sheet: Sheet, field: string, setting: string, otherwise = ''): Refusal {
  const shown = sheet.rows.slice(0, ROWS_SHOWN);
  const unparsed = sheet.cells
    ? undefined
    : holdersOf(field).find((path) => shown.map(fieldReader(path)).some(spellsObject));
  const remedy = unparsed
    ? `${unparsed} holds JSON as text: parse it in the workflow, or set ${settingName(sheet, 'text_cells')} to true.`
    : `Rename one, or set ${setting} in the config.${didYouMean(field, namesIn(shown).slice(0, TABLE_LIMITS.fields))}`;
  const shape = sheet.lone && !sheet.tabular ? AS_A_LIST : '';
  const sentences = [`No record has the field ${field}.`, fieldsFound(shown), remedy, otherwise, shape];
  return new Refusal(422, 'field_missing', sentences.filter(Boolean).join(' '));
}

export function fieldsFound(rows: Row[]): string {
  return `The fields found are ${listSome(namesIn(rows), NAMES_SHOWN) || 'none'}.`;
}

export function nestedTooDeep(field: string): Problem {
  return {
    code: 'nested_too_deep',
    message: `${field} is nested more than ${LIMITS.nesting} levels deep. Flatten it.`,
    field,
  };
}

function namesIn(rows: Row[]): string[] {
  return [...new Set(rows.flatMap(fieldNames))];
}

function fieldNames(row: Row): string[] {
  return Object.entries(row).flatMap(([whole, value]) => {
    const name = whole.slice(0, NAME_LENGTH);
    return isRow(value) ? Object.keys(value).map((inner) => `${name}.${inner.slice(0, NAME_LENGTH)}`) : name;
  });
}

/** Lists the paths that lead to a field: `a` and `a.b` for `a.b.c`. */
function holdersOf(field: string): string[] {
  const steps = stepsInPath(field);
  return steps.slice(1).map((_, i) => steps.slice(0, i + 1).join('.'));
}

/** A cell may hold a whole object, such as a model's reply in `output`, where the config reads `output.topics`. */
function openCellsAlong(field: string, sheet: Sheet): void {
  const steps = stepsInPath(field).slice(0, -1);
  if (steps.length === 0) return;
  for (const row of sheet.rows) {
    let holder: unknown = row;
    for (const step of steps) {
      const cell = own(holder, step);
      if (spellsObject(cell)) (holder as Row)[step] = parseStructure(cell, sheet) ?? cell;
      holder = own(holder, step);
    }
  }
}

function spellsObject(cell: unknown): cell is string {
  return typeof cell === 'string' && opensStructure(cell.trimStart());
}

import { gradedFields, keyFields, namedFields } from '../../engine/reading.ts';
import { byId } from '../../engine/records.ts';
import type { Setup } from '../../engine/setup.ts';
import { didYouMean, listSome } from '../../engine/words.ts';
import { TABLE_LIMITS } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';
import { fieldReader, isRow, own, type Row } from '../fields.ts';
import { readRows } from '../formats/read-rows.ts';
import type { Layout, Rows, Upload } from '../formats/upload.ts';
import type { Notes } from '../notes.ts';
import { Clerk, type Side } from './clerk.ts';
import { opensStructure } from './structure.ts';

/** A row whose id has been read. */
export interface Entry {
  id: string;
  line: number;
  row: Row;
}

/** An upload's rows, with the clerk that reads them. */
export interface Sheet extends Rows {
  clerk: Clerk;
}

const ROWS_SHOWN = 50;
const NAMES_SHOWN = 20;
const NAME_LENGTH = 80;
const AS_A_LIST = 'If this one object holds all the records, send a list of objects (in pandas, orient="records").';
const WITHOUT_ID = {
  key: 'Fill it in or, if the row is no record, delete it.',
  predictions:
    'Send every record with the field that id_field names (in n8n, use the error output: Continue drops it).',
};

export async function openSheet(setup: Setup, side: Side, upload: Upload): Promise<Sheet> {
  const notes: Notes = new Set();
  const layout = layoutOf(setup, side);
  const read = await readRows(upload, layout, notes);
  const clerk = clerkFor(setup, side, read.tabular, notes, read.flattened);
  if (clerk.cells) unfold(clerk, read.rows, layout.fields);
  return { ...read, clerk };
}

export function layoutOf(setup: Setup, side: Side): Layout {
  const settings = setup.config.input?.[side] ?? {};
  const fields = [...new Set([setup.idField, ...gradedFields(setup), ...namedFields(setup), ...keyFields(setup)])];
  const valueKeys = [...new Set(setup.outputs.flatMap((output) => [output.valueKey, output.confidenceKey]))];
  const { idField } = setup;
  const groups = [...setup.keyGroups, ...setup.runGroups].map((group) => group.field);
  const dateFields = [...setup.inputFields, ...groups, setup.config.trap_field ?? []].flat();
  const recordFields =
    side === 'key'
      ? [setup.goldField ?? [], setup.outputs.map((output) => output.keyField)].flat()
      : [setup.routeField, ...setup.outputs.map((output) => output.field)];
  return { idField, dateFields, recordFields, fields, valueKeys, settings, textCells: readsTextAsCells(setup, side) };
}

export function clerkFor(
  setup: Setup,
  side: Side,
  tabular: boolean,
  notes: Notes,
  flattened?: Rows['flattened'],
): Clerk {
  return new Clerk(side, setup.config.input?.[side] ?? {}, tabular || readsTextAsCells(setup, side), notes, flattened);
}

/** The rows that have an id of their own, in id order. The others become problems. */
export function identify({ idField: field }: Setup, sheet: Sheet): Entry[] {
  const { clerk, rows, lines } = sheet;
  // A run's lone record is more likely a failed item that lost its id.
  if (rows.length > 1 || clerk.side === 'key') requireField(sheet, field, 'id_field');
  const readId = fieldReader(field);
  const entries: Entry[] = [];
  rows.forEach((row, i) => {
    const line = lines?.[i] ?? i + 1;
    clerk.turnTo(line, undefined);
    const id = clerk.id(readId(row), field);
    if (id) entries.push({ id, line, row });
    if (id !== '') return;
    const found = rows.length === 1 ? ` ${fieldsFound(namesIn(rows))}` : '';
    clerk.object('missing_id', field, `it has no ${field}. ${WITHOUT_ID[clerk.side]}${found}`);
  });
  entries.sort(byId);
  return entries.filter(({ id, line }, i) => {
    if (id !== entries[i - 1]?.id) return true;
    clerk.turnTo(line, id);
    const remedy = 'Send each record once, under an id of its own.';
    return clerk.object('repeated_id', field, `this id appears more than once. ${remedy}`);
  });
}

export function hasField({ rows }: Sheet, field: string | undefined): boolean {
  const read = fieldReader(field);
  return rows.some((row) => read(row) !== undefined);
}

/** A field that no record has is most likely misnamed, and one message says so better than one for each record. */
export function requireField(sheet: Sheet, field: string, setting: string): void {
  if (!hasField(sheet, field)) throw fieldMissing(sheet, field, setting);
}

export function fieldMissing({ rows, clerk, lone, tabular }: Sheet, field: string, setting: string): Refusal {
  const shown = rows.slice(0, ROWS_SHOWN);
  const found = namesIn(shown);
  const parent = field.split('.')[0]!;
  const remedy =
    !clerk.cells && shown.some((row) => spellsObject(own(row, parent)))
      ? `${parent} holds JSON as text: parse it in the workflow, or set ${clerk.setting('text_cells')} to true.`
      : `Rename one, or set ${setting} in the config.${didYouMean(field, found.slice(0, TABLE_LIMITS.fields))}`;
  const cause = `No record has the field ${field}. ${fieldsFound(found)}`;
  const shape = lone && !tabular ? ` ${AS_A_LIST}` : '';
  return new Refusal(422, 'field_missing', `${cause} ${remedy}${shape}`);
}

function fieldsFound(names: string[]): string {
  return `The fields found are ${listSome(names, NAMES_SHOWN) || 'none'}.`;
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

/** A table may hold a whole object in one cell, such as `output`, where the config reads `output.topics`. */
function unfold(clerk: Clerk, rows: Row[], fields: readonly string[]): void {
  const parents = new Set(fields.filter((field) => field.includes('.')).map((field) => field.split('.')[0]!));
  for (const parent of parents)
    for (const row of rows) {
      const cell = own(row, parent);
      if (spellsObject(cell)) row[parent] = clerk.structure(cell) ?? cell;
    }
}

function spellsObject(cell: unknown): cell is string {
  return typeof cell === 'string' && opensStructure(cell.trimStart());
}

/** Keys come from sheets, even when they arrive as JSON. */
function readsTextAsCells(setup: Setup, side: Side): boolean {
  return setup.config.input?.[side]?.text_cells ?? side === 'key';
}

import { gradedFields, keyFields, namedFields } from '../../engine/reading.ts';
import { compareText } from '../../engine/records.ts';
import type { Rules } from '../../engine/rules.ts';
import { listSome } from '../../engine/words.ts';
import { Refusal } from '../../refusal.ts';
import { fieldReader, isRow, type Row } from '../fields.ts';
import { readRows } from '../formats/read-rows.ts';
import type { Rows, Upload } from '../formats/upload.ts';
import type { Notes } from '../notes.ts';
import { Clerk } from './clerk.ts';

export type Side = 'key' | 'predictions';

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

export async function openSheet(rules: Rules, side: Side, upload: Upload): Promise<Sheet> {
  const notes: Notes = new Set();
  const settings = rules.config.input?.[side] ?? {};
  const fields = [...new Set([rules.idField, ...gradedFields(rules), ...namedFields(rules), ...keyFields(rules)])];
  const valueKeys = [...new Set(rules.outputs.flatMap((output) => [output.valueKey, output.confidenceKey]))];
  const rows = await readRows(
    upload,
    {
      idField: rules.idField,
      fields,
      valueKeys: [...valueKeys, 'applied', 'inherited_from', 'any_of'],
      settings,
      textCells: readsTextAsCells(rules, side),
    },
    notes,
  );
  return { ...rows, clerk: clerkFor(rules, side, rows.tabular, notes) };
}

export function clerkFor(rules: Rules, side: Side, tabular: boolean, notes: Notes): Clerk {
  return new Clerk(rules.config.input?.[side] ?? {}, tabular || readsTextAsCells(rules, side), notes);
}

/** The rows that have an id of their own, in id order. The others become problems. */
export function identify(rules: Rules, sheet: Sheet): Entry[] {
  const { idField: field } = rules;
  const { clerk, rows, lines } = sheet;
  if (rows.length > 1) requireField(sheet, field, 'id_field');
  const readId = fieldReader(field);
  const entries: Entry[] = [];
  rows.forEach((row, i) => {
    const line = lines?.[i] ?? i + 1;
    clerk.turnTo(line, undefined);
    const id = clerk.id(readId(row), field);
    if (id) entries.push({ id, line, row });
    else if (id === '')
      clerk.object(
        'missing_id',
        field,
        `it has no ${field}. Give every record its id (in n8n, use the error output: Continue drops it).`,
      );
  });
  return entries
    .sort((a, b) => compareText(a.id, b.id))
    .filter(({ id, line }, i) => {
      if (id !== entries[i - 1]?.id) return true;
      clerk.turnTo(line, id);
      clerk.object(
        'repeated_id',
        field,
        'this id appears more than once. Send each record once, under an id of its own.',
      );
      return false;
    });
}

export function hasField({ rows }: Sheet, field: string | undefined): boolean {
  const read = fieldReader(field);
  return field !== undefined && rows.some((row) => read(row) !== undefined);
}

/** A field that no record has is most likely misnamed, and one message says so better than one for each record. */
export function requireField(sheet: Sheet, field: string, setting: string): void {
  if (!hasField(sheet, field)) throw fieldMissing(sheet, field, setting);
}

export function fieldMissing({ rows }: Sheet, field: string, setting: string): Refusal {
  const found = new Set(rows.slice(0, ROWS_SHOWN).flatMap(fieldNames));
  const detail = `No record has the field ${field}. The fields found are ${listSome([...found], 20) || 'none'}. Rename one, or set ${setting} in the config.`;
  return new Refusal(422, 'field_missing', detail);
}

function fieldNames(row: Row): string[] {
  return Object.entries(row)
    .flatMap(([name, value]) => (isRow(value) ? Object.keys(value).map((inner) => `${name}.${inner}`) : name))
    .map((name) => name.slice(0, 80));
}

/** Keys come from sheets, even when they arrive as JSON. */
function readsTextAsCells(rules: Rules, side: Side): boolean {
  return rules.config.input?.[side]?.text_cells ?? side === 'key';
}

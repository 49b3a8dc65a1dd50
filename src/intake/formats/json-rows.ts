import { Problems } from '../../refusal.ts';
import { isRow, own, type Row } from '../fields.ts';
import type { Notes } from '../notes.ts';
import { checkColumnCount, checkRecordCount } from './bounds.ts';
import { type Plan, planColumns } from './columns.ts';
import { parseJsonLines, parseJsonRecords } from './json.ts';
import { isExecution, itemsOfExecution } from './n8n-execution.ts';
import { Names } from './names.ts';
import { RowBuilder } from './row-builder.ts';
import type { Format, Layout, Rows, Upload } from './upload.ts';
import { Wrappers } from './wrappers.ts';

export function readJson(upload: Upload, layout: Layout, notes: Notes): Rows {
  const body = parseJsonRecords(upload, notes);
  return rowsOf(Array.isArray(body) ? body : [body], layout, notes);
}

export function readJsonLines(upload: Upload, layout: Layout, notes: Notes): Rows {
  const { values, lines } = parseJsonLines(upload, notes);
  return { ...rowsOf(values, layout, notes, lines), format: 'json_lines' };
}

function rowsOf(values: unknown[], layout: Layout, notes: Notes, valueLines?: number[]): Rows {
  const wrappers = new Wrappers(layout);
  const execution = soleRecord(values, wrappers);
  const outer = execution && isExecution(execution) ? itemsOfExecution(execution, layout, notes) : values;
  // A wrapper may come alone, in Zapier's list of one, or as the one item of n8n's Aggregate node.
  const holder = soleRecord(outer, wrappers);
  const record = holder && wrappers.recordIn(holder);
  const items = record ? [record] : ((holder && wrappers.itemsIn(holder)) ?? outer);
  checkRecordCount(items.length);

  const lines = items === values ? valueLines : undefined;
  const unwrapped = items.map((item) => wrappers.unwrap(item));
  const records = onlyRecords(unwrapped, lines);
  const matched = layout.textCells ? matchNames(records, layout, lines) : { rows: records };
  const plainFormat: Format = records[0] === own(items[0], 'json') ? 'n8n_items' : 'json';
  const lone = records.length === 1 && (items === values || record !== undefined);
  return {
    format: outer === values ? plainFormat : 'n8n_execution',
    ...matched,
    tabular: false,
    lone,
    ...(lines && { lines }),
  };
}

function soleRecord(items: unknown[], wrappers: Wrappers): Row | undefined {
  const record = items.length === 1 ? wrappers.unwrap(items[0]) : undefined;
  return isRow(record) ? record : undefined;
}

function onlyRecords(items: unknown[], lines: number[] | undefined): Row[] {
  if (items.every(isRow)) return items;
  const problems = new Problems();
  for (const [index, item] of items.entries()) {
    if (isRow(item)) continue;
    const kind = Array.isArray(item) ? 'a list' : item === null ? 'null' : `a ${typeof item}`;
    const message = `This is ${kind}. Send each record as an object with named fields, such as {"id": "A1"}.`;
    problems.add({ code: 'not_a_record', message, row: lines?.[index] ?? index + 1 });
  }
  problems.refuseIfAny(422, 'The upload holds something other than records.');
  return [];
}

/** Records that came from a sheet have its column names, so they are matched as a table's are. */
function matchNames(records: Row[], layout: Layout, lines: number[] | undefined): Pick<Rows, 'rows' | 'flattened'> {
  const names = new Names(layout);
  const builder = new RowBuilder();
  let planned: string[] = [];
  let plan: Plan | undefined;
  const rows = records.map((record, index) => {
    const header = Object.keys(record);
    // Records nearly always have the names of the one before, and planning costs far more than building a row.
    if (header.length !== planned.length || header.some((name, column) => name !== planned[column])) {
      checkColumnCount(header.length);
      plan = header.every((text) => standsAsItIs(text, names)) ? undefined : planColumns(header, names);
      planned = header;
    }
    return plan ? builder.build(plan, Object.values(record), lines?.[index] ?? index + 1) : record;
  });
  builder.refuseIfAny();
  return { rows, flattened: builder.flattened };
}

function standsAsItIs(text: string, names: Names): boolean {
  const { dotted, fields } = names.read(text);
  return text === (fields[0] ?? dotted);
}

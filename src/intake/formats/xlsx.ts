import type { Code } from '../../catalogue/catalogue.ts';
import { listSome, quote } from '../../engine/words.ts';
import { TABLE_LIMITS } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';
import { isBlank } from '../fields.ts';
import type { Notes } from '../notes.ts';
import { noRecords } from './bounds.ts';
import { Names } from './names.ts';
import { ERROR, MERGED, UNCALCULATED } from './sheet-xml.ts';
import { type Flaw, formulaError, Table } from './table.ts';
import type { Layout, Rows, Upload } from './upload.ts';
import { openWorkbook, type Sheet, type SheetCell } from './workbook.ts';

const DATE: Flaw = {
  code: 'date_cell',
  message: 'is stored as a date, so what was typed is lost. Format the column as text and type it again.',
};
const NO_RESULT: Flaw = {
  code: 'formula_without_value',
  message: 'is a formula with no saved result. Open the workbook in a spreadsheet program and save it again.',
};
const SHARED: Flaw = {
  code: 'merged_cell',
  message: 'is merged with the cell above. Unmerge them and give each row its own value.',
};

export async function readXlsx({ bytes }: Upload, layout: Layout, notes: Notes): Promise<Rows> {
  const { data } = chooseSheet(await openWorkbook(bytes), layout);
  const table = new Table(layout, notes);
  const { inputFields = [] } = layout;
  for (const [index, cells] of data.entries())
    table.add(cells.map(textOf), index + 1, (column, field) => flawOf(cells[column], inputFields.includes(field)));
  return { format: 'xlsx', tabular: true, ...table.finish() };
}

function chooseSheet(sheets: Sheet[], layout: Layout): Sheet {
  const wanted = layout.settings.sheet;
  const named = sheets.find(({ sheet }) => sheet.trim().toLowerCase() === wanted?.trim().toLowerCase());
  if (named) return named;
  const filled = sheets.filter(({ data }) => data.length > 0);
  // The setting chooses among sheets, so it does not fit an export that has only one.
  if (wanted !== undefined && sheets.length > 1)
    throw refusal('unknown_sheet', `The workbook has no sheet called ${quote(wanted)}, only`, sheets);
  if (filled.length === 0) throw noRecords();
  if (filled.length === 1) return filled[0]!;
  const names = new Names(layout);
  const withId = filled.filter((sheet) => hasIdColumn(sheet, names));
  if (withId.length === 1) return withId[0]!;
  const column = `the id column ${quote(layout.idField)}`;
  if (withId.length > 1) throw refusal('several_sheets', `Several sheets have ${column}:`, withId);
  throw refusal('no_id_column', `None of these sheets has ${column} (see id_field):`, filled);
}

function hasIdColumn({ data }: Sheet, names: Names): boolean {
  const top = data.filter((cells) => !cells.every(isBlank)).slice(0, TABLE_LIMITS.titleRows + 1);
  return top.some((cells) => cells.some((cell) => typeof cell === 'string' && names.isId(cell)));
}

function refusal(code: Code, cause: string, sheets: Sheet[]): Refusal {
  const names = listSome(sheets.map(({ sheet }) => quote(sheet)));
  const remedy = 'Name the sheet of records as "sheet" under input.key or input.predictions in the config.';
  return new Refusal(422, code, `${cause} ${names}. ${remedy}`);
}

function textOf(cell: SheetCell): string {
  if (cell === null || cell === MERGED || cell === UNCALCULATED) return '';
  if (typeof cell === 'boolean') return cell ? 'TRUE' : 'FALSE';
  if (cell instanceof Date) return cell.toJSON()?.replace(/(T00:00:00)?(\.000)?Z$/, '') ?? '';
  return cell.replace(ERROR, '');
}

/** An input may well be a date. Anywhere else, one is what the spreadsheet made of a code such as 1-2. */
function flawOf(cell: SheetCell | undefined, isInput: boolean): Flaw | undefined {
  if (cell instanceof Date) return isInput ? undefined : DATE;
  if (cell === UNCALCULATED) return NO_RESULT;
  if (cell === MERGED) return SHARED;
  return typeof cell === 'string' && cell.startsWith(ERROR) ? formulaError(textOf(cell)) : undefined;
}

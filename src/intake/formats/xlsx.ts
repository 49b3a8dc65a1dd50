import type { Code } from '../../catalogue/catalogue.ts';
import { listSome, quote } from '../../engine/words.ts';
import { TABLE_LIMITS } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';
import type { Notes } from '../notes.ts';
import { noRecords } from './bounds.ts';
import { Names } from './names.ts';
import { NoIdColumn } from './no-id-column.ts';
import { type SheetCell, textOf } from './sheet-cells.ts';
import { type Flaw, formulaError, TableReader } from './table.ts';
import type { Layout, Rows, Upload } from './upload.ts';
import { openWorkbook, type Worksheet } from './workbook.ts';

const FLAWS = {
  date: {
    code: 'date_cell',
    message: 'is stored as a date, so what was typed is lost. Format the column as text and type it again.',
  },
  formula: {
    code: 'formula_without_value',
    message: 'is a formula with no saved result. Open the workbook in a spreadsheet program and save it again.',
  },
  merged: {
    code: 'merged_cell',
    message: 'is merged with the cell above. Unmerge them and give each row its own value.',
  },
} satisfies Record<string, Flaw>;

export function readXlsx({ bytes }: Upload, layout: Layout, notes: Notes): Rows {
  const { rows } = chooseSheet(openWorkbook(bytes), layout);
  const width = rows.reduce((widest, cells) => Math.max(widest, cells.length), 0);
  const table = new TableReader(layout, notes);
  rows.forEach((cells, index) => {
    const texts = Array.from({ length: width }, (_, column) => textOf(cells[column]));
    table.add(texts, index + 1, {
      flawAt: (column, field) => flawOf(cells[column], layout.dateFields?.includes(field)),
      textAt: (column, field) =>
        layout.amountFields?.includes(field) ? amountText(cells[column], layout) : texts[column]!,
    });
  });
  return { format: 'xlsx', tabular: true, ...table.finish() };
}

/** A number cell has no decimal mark of its own, so it gets the one by which the text around it is read. */
function amountText(cell: SheetCell | undefined, { settings }: Layout): string {
  return typeof cell === 'number' ? textOf(cell).replace('.', settings.decimal ?? '.') : textOf(cell);
}

/** Where no date is expected, a date is what the spreadsheet made of a code such as 1-2. */
function flawOf(cell: SheetCell | undefined, welcomesDates = false): Flaw | undefined {
  if (typeof cell !== 'object' || (cell.kind === 'date' && welcomesDates)) return undefined;
  return cell.kind === 'error' ? formulaError(cell.text) : FLAWS[cell.kind];
}

function chooseSheet(sheets: Worksheet[], layout: Layout): Worksheet {
  const wanted = layout.settings.sheet;
  const named = sheets.find(({ name }) => name.trim().toLowerCase() === wanted?.trim().toLowerCase());
  if (named) return named;
  // The setting chooses among sheets, so it does not fit an export that has only one.
  if (wanted !== undefined && sheets.length > 1)
    throw refusal('unknown_sheet', `The workbook has no sheet called ${quote(wanted)}, only`, sheets);
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  if (filled.length === 0) throw noRecords();
  if (filled.length === 1) return filled[0]!;
  const names = new Names(layout);
  const withId = filled.filter((sheet) => topRowsOf(sheet).some((cells) => names.idColumnOf(cells) !== undefined));
  if (withId.length === 1) return withId[0]!;
  const column = `the id column ${quote(layout.idField)}`;
  if (withId.length > 1) throw refusal('several_sheets', `Several sheets have ${column}:`, withId);
  const cause = `None of these sheets has ${column}: ${namesOf(filled)}.`;
  throw new NoIdColumn(cause, filled.flatMap(topRowsOf), 'Rename the id column or set id_field.');
}

/** A header is looked for only among these rows. */
function topRowsOf({ rows }: Worksheet): string[][] {
  const top = rows.filter((cells) => cells.some((cell) => textOf(cell).trim())).slice(0, TABLE_LIMITS.titleRows + 1);
  return top.map((cells) => Array.from(cells, textOf));
}

function refusal(code: Code, cause: string, sheets: Worksheet[]): Refusal {
  const remedy = 'Name the sheet of records as input.predictions.sheet (or input.key.sheet) in the config.';
  return new Refusal(422, code, `${cause} ${namesOf(sheets)}. ${remedy}`);
}

function namesOf(sheets: Worksheet[]): string {
  return listSome(sheets.map(({ name }) => quote(name)));
}

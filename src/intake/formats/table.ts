import { quote } from '../../engine/words.ts';
import { TABLE_LIMITS } from '../../limits.ts';
import { type Problem, Refusal } from '../../refusal.ts';
import { isBlank, type Row } from '../fields.ts';
import type { Notes } from '../notes.ts';
import { checkColumnCount, checkRecordCount, checkTableSize } from './bounds.ts';
import { type Plan, planColumns } from './columns.ts';
import { isFormulaError } from './formula-errors.ts';
import { Names } from './names.ts';
import { NoIdColumn } from './no-id-column.ts';
import { RowBuilder } from './row-builder.ts';
import type { Layout, Rows } from './upload.ts';

/** A flaw says why a cell's text is not what its author meant. It matters only in a column that the config reads. */
export type Flaw = Pick<Problem, 'code' | 'message'>;

/** This is what a workbook knows about the cells of one row, once it is told which field a column holds. */
interface SheetRow {
  flawAt(column: number, field: string): Flaw | undefined;
  textAt(column: number, field: string): string;
}

interface Header {
  cells: readonly string[];
  plan: Plan;
  idColumn: number;
  /** The ids are in an index column, which has no name. */
  isIndexed: boolean;
  /** A value could have spilled into these unnamed columns. Those before the first name hold row numbers. */
  unnamed: number[];
}

const ROW_NAMES =
  'Every row has one cell more than the header. If its first is a row name, leave that out (in R, row.names=FALSE).';

/** Takes the rows of a CSV file or a sheet one at a time, so that only its records are held. */
export class TableReader {
  readonly #rows: Row[] = [];
  readonly #lines: number[] = [];
  readonly #titles: (readonly string[])[] = [];
  readonly #builder = new RowBuilder();
  readonly #idField: string;
  readonly #names: Names;
  readonly #notes: Notes;
  #header: Header | undefined;
  readonly #spanned = { rows: 0, cells: 0 };
  #lastRow: { cells: readonly string[]; line: number } | undefined;
  #mayHaveRowNames = true;

  constructor(layout: Layout, notes: Notes) {
    this.#idField = layout.idField;
    this.#names = new Names(layout);
    this.#notes = notes;
  }

  add(cells: readonly string[], line: number, sheetRow?: SheetRow): void {
    checkTableSize(++this.#spanned.rows, 'rows');
    this.#spanned.cells += cells.length;
    checkTableSize(this.#spanned.cells, 'cells');
    if (cells.every(isBlank)) return;
    checkColumnCount(cells.length);
    this.#lastRow = { cells, line };
    if (!this.#header || this.#givesWayTo(cells, this.#header)) this.#addAboveRecords(cells, line);
    else if (this.#isHeader(cells, this.#header)) this.#addSecondHeader(cells, line, this.#header);
    else this.#addRecord(cells, line, this.#header, sheetRow);
  }

  /** Call this for a file that stops without a line end. Its last cell may be cut too, so any missing column counts. */
  refuseIfCutOff(): void {
    if (!this.#header || !this.#lastRow) return;
    const { cells, line } = this.#lastRow;
    const missing = this.#header.cells.slice(cells.length).find((name) => !isBlank(name));
    if (missing === undefined) return;
    throw new Refusal(
      422,
      'file_cut_off',
      `The file stops in row ${line} (${quote(cells[this.#header.idColumn] ?? cells[0]!)}), before the column ` +
        `${quote(missing)}, so it seems to be cut off. Send the whole file. If that row is whole, end it with a line break.`,
    );
  }

  finish(): Pick<Rows, 'rows' | 'lines' | 'flattened'> {
    if (!this.#header && this.#titles.length > 0) throw this.#noIdColumn();
    if (this.#header?.isIndexed) this.#notes.add('index_as_id');
    this.#builder.refuseIfAny(this.#mayHaveRowNames ? ROW_NAMES : undefined);
    return { rows: this.#rows, lines: this.#lines, flattened: this.#builder.flattened };
  }

  #addAboveRecords(cells: readonly string[], line: number): void {
    const idColumn = this.#names.idColumnOf(cells);
    if (idColumn !== undefined) this.#takeHeader(cells, line, idColumn);
    else if (this.#titles.push(cells) > TABLE_LIMITS.titleRows) throw this.#noIdColumn();
  }

  #takeHeader(cells: readonly string[], line: number, idColumn: number): void {
    if (this.#header || this.#titles.length > 0) this.#notes.add('title_rows');
    const isIndexed = !this.#names.isId(cells[idColumn]!);
    const named = isIndexed ? cells.with(idColumn, this.#idField) : cells;
    const firstNamed = named.findIndex((cell) => !isBlank(cell));
    this.#header = {
      cells,
      plan: planColumns(named, this.#names, line),
      idColumn,
      isIndexed,
      unnamed: [...named.keys()].filter((column) => column > firstNamed && isBlank(named[column])),
    };
  }

  /** A title can pass for a header, as `ID,run-4` does, until a row with the id's name and another field's follows. */
  #givesWayTo(cells: readonly string[], header: Header): boolean {
    if (this.#rows.length > 0 || !cells.some((cell) => this.#names.isId(cell))) return false;
    return header.isIndexed || (this.#names.countFields(header.cells) === 1 && this.#names.countFields(cells) > 1);
  }

  /** A record may be called `ID`, so it takes a second field's name to make a header. */
  #isHeader(cells: readonly string[], { idColumn, isIndexed, cells: header }: Header): boolean {
    const id = cells[idColumn]?.trim().toLowerCase();
    return id === header[idColumn]!.trim().toLowerCase() && this.#names.countFields(cells) > (isIndexed ? 0 : 1);
  }

  #addSecondHeader(cells: readonly string[], row: number, { cells: first }: Header): void {
    if (cells.length !== first.length || cells.some((cell, column) => cell.trim() !== first[column]!.trim())) {
      const detail = `Row ${row} is a second header with other columns. Put all the records under one header.`;
      throw new Refusal(422, 'header_changed', detail);
    }
    this.#notes.add('header_repeated');
  }

  #addRecord(cells: readonly string[], row: number, header: Header, sheetRow?: SheetRow): void {
    // A table that starts in its second column has no index.
    if (header.isIndexed && this.#rows.length === 0 && isBlank(cells[0])) throw this.#noIdColumn();
    checkRecordCount(this.#lines.push(row));
    const misfit = misfitOf(cells, header);
    if (misfit) this.#builder.problems.add({ ...misfit, row });
    this.#mayHaveRowNames &&= cells.length === header.cells.length + 1;
    const { named } = header.plan;
    // A sheet's rows all have one length, so only a CSV file's can end early.
    if (cells.length <= named.at(-1)!.column) this.#notes.add('short_rows');
    const texts = [...cells];
    for (const { column, field } of named) {
      if (sheetRow) texts[column] = sheetRow.textAt(column, field);
      const flaw = sheetRow?.flawAt(column, field) ?? errorIn(cells[column]);
      if (flaw) this.#builder.problems.add({ code: flaw.code, message: `${quote(field)} ${flaw.message}`, row, field });
    }
    this.#rows.push(this.#builder.build(header.plan, texts, row));
  }

  #noIdColumn(): Refusal {
    return new NoIdColumn(
      `No header row has the id column ${quote(this.#idField)}.`,
      this.#header ? [this.#header.cells] : this.#titles,
      'Rename the id column or set id_field. If commas, semicolons or tabs do not part the columns, set delimiter.',
    );
  }
}

/** A surplus cell counts even when blank: an unquoted comma pushes a blank last cell over the edge. */
function misfitOf(cells: readonly string[], header: Header): Flaw | undefined {
  if (cells.length > header.cells.length) {
    const cause = `It has ${cells.length} cells, and the header has ${header.cells.length}.`;
    return { code: 'too_many_cells', message: `${cause} Put quotes around a cell that holds the separator.` };
  }
  const stray = header.unnamed.find((column) => !isBlank(cells[column]));
  if (stray === undefined) return undefined;
  return { code: 'unnamed_column', message: `Column ${stray + 1} holds a value but has no name. Name it or clear it.` };
}

function errorIn(cell: string | undefined): Flaw | undefined {
  return cell && isFormulaError(cell) ? formulaError(cell) : undefined;
}

export function formulaError(text: string): Flaw {
  return { code: 'cell_error', message: `holds the spreadsheet error ${quote(text)}. Mend its formula.` };
}

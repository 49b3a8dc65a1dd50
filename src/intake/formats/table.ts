import { listSome, quote } from '../../engine/words.ts';
import { TABLE_LIMITS } from '../../limits.ts';
import { type Problem, Refusal } from '../../refusal.ts';
import { isBlank, type Row } from '../fields.ts';
import type { Notes } from '../notes.ts';
import { checkColumnCount, checkRecordCount, checkTableSize } from './bounds.ts';
import { type Plan, planColumns } from './columns.ts';
import { isFormulaError } from './formula-errors.ts';
import { Names } from './names.ts';
import { RowBuilder } from './row-builder.ts';
import type { Layout, Rows } from './upload.ts';

/** Why a cell's text is not what its author meant. It matters only in a column that the config reads. */
export type Flaw = Pick<Problem, 'code' | 'message'>;

type FlawFinder = (column: number, field: string) => Flaw | undefined;

interface Header {
  cells: readonly string[];
  plan: Plan;
  idColumn: number;
  /** Unnamed columns that a value could have spilled into. Those before the first name hold row numbers. */
  unnamed: number[];
}

const ROW_NAMES =
  'Every row has one cell more than the header. If its first is a row name, leave that out (in R, row.names=FALSE).';

/** Takes the rows of a CSV file or a sheet one at a time, so that only its records are held. */
export class Table {
  readonly #rows: Row[] = [];
  readonly #lines: number[] = [];
  readonly #titles: (readonly string[])[] = [];
  readonly #builder = new RowBuilder();
  readonly #idField: string;
  readonly #names: Names;
  readonly #notes: Notes;
  #header: Header | undefined;
  #seen = 0;
  #mayHaveRowNames = true;

  constructor(layout: Layout, notes: Notes) {
    this.#idField = layout.idField;
    this.#names = new Names(layout);
    this.#notes = notes;
  }

  add(cells: readonly string[], line: number, flawAt?: FlawFinder): void {
    checkTableSize(++this.#seen, 'rows');
    if (cells.every(isBlank)) return;
    checkColumnCount(cells.length);
    if (!this.#header) this.#addAboveHeader(cells, line);
    else if (this.#isHeader(cells, this.#header)) this.#addSecondHeader(cells, line, this.#header);
    else this.#addRecord(cells, line, this.#header, flawAt);
  }

  finish(): Pick<Rows, 'rows' | 'lines' | 'flattened'> {
    if (!this.#header && this.#titles.length > 0) throw this.#noIdColumn();
    this.#builder.refuseIfAny(this.#mayHaveRowNames ? ROW_NAMES : undefined);
    return { rows: this.#rows, lines: this.#lines, flattened: this.#builder.flattened };
  }

  #addAboveHeader(cells: readonly string[], line: number): void {
    if (cells.some((cell) => this.#names.isId(cell))) this.#takeHeader(cells, line);
    else if (this.#titles.push(cells) > TABLE_LIMITS.titleRows) throw this.#noIdColumn();
  }

  #takeHeader(cells: readonly string[], line: number): void {
    if (this.#header || this.#titles.length > 0) this.#notes.add('title_rows');
    const firstNamed = cells.findIndex((cell) => !isBlank(cell));
    this.#header = {
      cells,
      plan: planColumns(cells, this.#names, line),
      idColumn: cells.findIndex((cell) => this.#names.isId(cell)),
      unnamed: [...cells.keys()].filter((column) => column > firstNamed && isBlank(cells[column])),
    };
  }

  /** A record may be called `ID`, so it takes a second field's name to make a header. */
  #isHeader(cells: readonly string[], { idColumn, cells: header }: Header): boolean {
    const id = cells[idColumn]?.trim().toLowerCase();
    return id === header[idColumn]!.trim().toLowerCase() && this.#names.countFields(cells) > 1;
  }

  #addSecondHeader(cells: readonly string[], row: number, { cells: first }: Header): void {
    if (cells.length === first.length && cells.every((cell, column) => cell.trim() === first[column]!.trim()))
      this.#notes.add('header_repeated');
    // A title such as `ID,run-4` holds the id's name and no other.
    else if (this.#rows.length === 0 && this.#names.countFields(first) === 1) this.#takeHeader(cells, row);
    else {
      const detail = `Row ${row} is a second header with other columns. Put all the records under one header.`;
      throw new Refusal(422, 'header_changed', detail);
    }
  }

  #addRecord(cells: readonly string[], row: number, header: Header, flawAt?: FlawFinder): void {
    checkRecordCount(this.#lines.push(row));
    const misfit = misfitOf(cells, header);
    if (misfit) this.#builder.problems.add({ ...misfit, row });
    this.#mayHaveRowNames &&= cells.length === header.cells.length + 1;
    const { named } = header.plan;
    // A sheet's rows all have one length, so only a CSV file's can end early.
    if (cells.length <= named.at(-1)!.column) this.#notes.add('short_rows');
    for (let i = 0; i < named.length; i++) {
      const { column, field } = named[i]!;
      const flaw = flawAt?.(column, field) ?? errorIn(cells[column]);
      if (flaw) this.#builder.problems.add({ code: flaw.code, message: `${quote(field)} ${flaw.message}`, row, field });
    }
    this.#rows.push(this.#builder.build(header.plan, cells, row));
  }

  #noIdColumn(): Refusal {
    const filled = this.#titles.map((cells) => cells.filter((cell) => !isBlank(cell)));
    const widest = filled.reduce((best, cells) => (cells.length > best.length ? cells : best));
    return new Refusal(
      422,
      'no_id_column',
      `No header row has the id column ${quote(this.#idField)}. The columns seem to be ${listSome(widest.map(quote))}. ` +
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

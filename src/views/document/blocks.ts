import type { Rate } from '../../engine/schemas/figures.ts';

export type Format = 'text' | 'markdown';

export type Cell = string | number | Rate;

export interface Column<Content = Cell> {
  title: string;
  align: 'left' | 'right';
  cells: Content[];
}

export interface Entry {
  name: string;
  summary: string;
  details: string[];
}

/** Every string in a block is plain text. Escaping is left to the writers, so that no document can forget it. */
export type Block =
  | { kind: 'title' | 'heading' | 'paragraph'; text: string }
  | { kind: 'list'; items: string[] }
  | { kind: 'terms'; terms: Term[] }
  | { kind: 'entries'; entries: Entry[] }
  | { kind: 'table'; columns: Column[] };

type Term = readonly [name: string, meaning: string];

export type ColumnOf<Row, Content = Cell> = readonly [
  title: string,
  cell: (row: Row) => Content | undefined,
  align?: Column['align'],
];

// Each builder gives a list of blocks, which is empty when there is nothing to show.

export function title(text: string): Block[] {
  return [{ kind: 'title', text }];
}

export function section(heading: string, ...parts: Block[][]): Block[] {
  const body = parts.flat();
  return body.length === 0 ? [] : [{ kind: 'heading', text: heading }, ...body];
}

export function paragraph(...sentences: (string | false | null | undefined)[]): Block[] {
  const text = sentences.filter(Boolean).join(' ');
  return text ? [{ kind: 'paragraph', text }] : [];
}

export function list(items: string[]): Block[] {
  return items.length === 0 ? [] : [{ kind: 'list', items }];
}

export function terms(terms: Term[]): Block[] {
  return terms.length === 0 ? [] : [{ kind: 'terms', terms }];
}

export function entries(entries: Entry[]): Block[] {
  return entries.length === 0 ? [] : [{ kind: 'entries', entries }];
}

export function table<Row>(rows: readonly Row[], ...wanted: ColumnOf<Row>[]): Block[] {
  const columns = fillColumns(rows, wanted).map((column) => ({
    ...column,
    cells: column.cells.map((cell) => cell ?? ''),
  }));
  return columns.length === 0 ? [] : [{ kind: 'table', columns }];
}

/** A column that no row has a cell for is left out, and one of counts aligns right. */
export function fillColumns<Row, Content>(
  rows: readonly Row[],
  wanted: readonly ColumnOf<Row, Content>[],
): Column<Content | undefined>[] {
  return wanted.flatMap(([title, cellOf, align]) => {
    const cells = rows.map((row) => cellOf(row));
    const present = cells.filter((cell) => cell !== undefined);
    if (present.length === 0) return [];
    const allCounts = present.every((cell) => typeof cell === 'number');
    return { title, align: align ?? (allCounts ? 'right' : 'left'), cells };
  });
}

/** The start of a long list, and a line that says so. */
export function firstOf<Row>(
  rows: readonly Row[],
  most: number,
  show: (rows: readonly Row[]) => Block[],
  total = rows.length,
): Block[] {
  const shown = rows.slice(0, most);
  return [...show(shown), ...paragraph(shown.length < total && `Showing the first ${shown.length} of ${total}.`)];
}

/** Turns columns of cells into rows of cells. */
export function transpose<T>(columns: readonly (readonly T[])[]): T[][] {
  return columns[0]!.map((_, row) => columns.map((cells) => cells[row]!));
}

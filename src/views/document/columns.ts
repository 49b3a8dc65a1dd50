import type { Rate } from '../../engine/schemas/figures.ts';
import { describeRate } from '../../engine/words.ts';
import { plainText, type Text } from './inline.ts';

export type TableCell = Text | number | Rate;

export interface TableColumn<Content = TableCell> {
  title: string;
  align: 'left' | 'right';
  cells: Content[];
}

export type ColumnOf<Row, Content = TableCell> = readonly [
  title: string,
  cell: (row: Row) => Content | undefined,
  align?: TableColumn['align'],
];

/** A column that no row has a cell for is left out, and one of counts aligns right. */
export function fillColumns<Row, Content>(
  rows: readonly Row[],
  wanted: readonly ColumnOf<Row, Content>[],
): TableColumn<Content | undefined>[] {
  return wanted.flatMap(([title, cellOf, align]) => {
    const cells = rows.map((row) => cellOf(row));
    const present = cells.filter((cell) => cell !== undefined);
    if (present.length === 0) return [];
    const allCounts = present.every((cell) => typeof cell === 'number');
    return { title, align: align ?? (allCounts ? 'right' : 'left'), cells };
  });
}

export function isRate(cell: unknown): cell is Rate {
  return typeof cell === 'object' && cell !== null && 'high' in cell;
}

export function cellAsText(cell: TableCell): string {
  if (isRate(cell)) return describeRate(cell);
  return typeof cell === 'number' ? String(cell) : plainText(cell);
}

export function transpose<T>(columns: readonly (readonly T[])[]): T[][] {
  return columns[0]!.map((_, row) => columns.map((cells) => cells[row]!));
}

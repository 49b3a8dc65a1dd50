import stringWidth from 'fast-string-width';
import { describeRange, percent } from '../../engine/words.ts';
import { printable } from '../printable.ts';
import { cellAsText, isRate, type TableColumn, transpose } from './columns.ts';
import { widest, wordsOf, wrap } from './wrap.ts';

const GAP = '  ';
const WIDEST_CHARACTER = 2;

interface PrintedColumn {
  title: string;
  cells: string[];
  align: TableColumn['align'];
  width: number;
  /** Figures are never wrapped, so they set the least that a column can be squeezed to. */
  least: number;
}

export function layOutTable(columns: readonly TableColumn[], width: number): string[] {
  const strips = columns.map(printedColumn);
  squeeze(strips, width - GAP.length * (strips.length - 1));
  const rows = transpose(strips.map((strip) => strip.cells));
  const body = rows.flatMap((cells) => rowLines(strips, cells, 'top'));
  if (strips.every((strip) => strip.title === '')) return body;
  const titles = strips.map((strip) => strip.title);
  return [...rowLines(strips, titles, 'bottom'), strips.map((strip) => '-'.repeat(strip.width)).join(GAP), ...body];
}

function printedColumn(column: TableColumn): PrintedColumn {
  const title = printable(column.title);
  const cells = alignFigures(column);
  const figures = cells.filter(
    (_, row) => column.align === 'right' || typeof column.cells[row] === 'number' || isRate(column.cells[row]),
  );
  const least = Math.max(WIDEST_CHARACTER, widest(figures));
  const width = widest([title, ...cells]);
  return { title, cells, align: column.align, width, least };
}

/** The parts of each rate are padded to line up down the column. A bare count goes under the percentages. */
function alignFigures({ cells }: TableColumn): string[] {
  const parts = cells.map((cell): string[] => {
    if (typeof cell === 'number') return [String(cell)];
    if (!isRate(cell) || cell.rate === null) return [];
    return [percent(cell.rate), `${cell.count} of ${cell.of}`, `(${describeRange(cell)})`];
  });
  const widths = [0, 1, 2].map((place) => widest(parts.map((figure) => figure[place] ?? '')));
  return cells.map((cell, row) => {
    if (parts[row]!.length === 0) return printable(cellAsText(cell));
    return parts[row]!.map((part, place) => part.padStart(widths[place]!)).join(GAP);
  });
}

/** Titles over figures are wrapped first, then cells between their words. A word is broken only as a last resort. */
function squeeze(strips: PrintedColumn[], room: number): void {
  let excess = strips.reduce((sum, strip) => sum + strip.width, 0) - room;
  if (excess <= 0) return;
  const wholeWords = strips.map(({ title, cells, least }) =>
    Math.max(least, widest([title, ...cells].flatMap(wordsOf))),
  );
  const titlesOnly = strips.map((strip, i) => (strip.align === 'right' ? wholeWords[i]! : strip.width));
  for (const limits of [titlesOnly, wholeWords, strips.map((strip) => strip.least)])
    for (; excess > 0; excess--) {
      const [loosest] = strips.filter((strip, i) => strip.width > limits[i]!).sort((a, b) => b.width - a.width);
      if (!loosest) break;
      loosest.width--;
    }
}

function rowLines(strips: PrintedColumn[], cells: string[], anchor: 'top' | 'bottom'): string[] {
  const wrapped = cells.map((cell, i) => wrap(cell, strips[i]!.width));
  const height = Math.max(...wrapped.map((lines) => lines.length));
  return Array.from({ length: height }, (_, line) =>
    wrapped
      .map((lines, i) => {
        const text = lines[anchor === 'top' ? line : line - height + lines.length] ?? '';
        const spaces = ' '.repeat(Math.max(0, strips[i]!.width - stringWidth(text)));
        return strips[i]!.align === 'left' ? text + spaces : spaces + text;
      })
      .join(GAP),
  );
}

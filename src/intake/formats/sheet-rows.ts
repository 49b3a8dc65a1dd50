import { checkTableSize } from './bounds.ts';
import { type CellContext, type Content, isRunOfText, readSheetCell, type SheetCell } from './sheet-cells.ts';
import type { Worksheet } from './workbook.ts';
import { eachElement, type Part } from './workbook-parts.ts';

/** Rows and columns are counted from 0. */
interface Position {
  row: number;
  column: number;
}

/** All the sheets of a workbook share the limits of a table, so this adds up those that were read so far. */
interface Spanned {
  rows: number;
  cells: number;
}

const MERGED: SheetCell = { kind: 'merged', text: '' };

/** A sheet reaches as far as its values, and not as far as its formatting. */
export function readSheet(part: Part, context: CellContext, spanned: Spanned): Worksheet['rows'] {
  const rows: Worksheet['rows'] = [];
  let width = 0;
  let mergedCells = 0;
  let content: Content = {};
  // A row or a cell may leave out its place, and then it follows the one before.
  let next: Position = { row: 0, column: 0 };

  eachElement(part, (element) => {
    const { name, attributes, text, parent } = element;
    if (name === 'v' || isRunOfText(element)) content.value = (content.value ?? '') + text;
    else if (name === 'f') content.hasFormula = true;
    else if (name === 'row') next = { row: Number(attributes.r ?? next.row + 1), column: 0 };
    else if (name === 'mergeCell') {
      mergedCells += markMerged(rows, width, attributes.ref ?? '');
      checkTableSize(mergedCells, 'cells');
    } else if (name === 'c') {
      const implied = { row: Number(parent?.attributes.r ?? next.row + 1) - 1, column: next.column };
      const { row, column } = attributes.r ? placeOf(attributes.r) : implied;
      const cell = readSheetCell(element, content, context);
      content = {};
      next = { row, column: column + 1 };
      if (cell === '') return;
      width = Math.max(width, column + 1);
      const height = Math.max(rows.length, row + 1);
      checkTableSize(spanned.rows + height, 'rows');
      checkTableSize(spanned.cells + height * width, 'cells');
      rows[row] ??= [];
      rows[row][column] = cell;
    }
  });
  spanned.rows += rows.length;
  spanned.cells += rows.length * width;
  return rows;
}

/** Marks the cells that a range such as `B2:C4` covers below its first row, and says how many it went through. */
function markMerged(rows: Worksheet['rows'], width: number, range: string): number {
  const [from = '', to = from] = range.split(':');
  const first = placeOf(from);
  const last = placeOf(to);
  const end = Math.min(last.column + 1, width);
  const covered = rows.slice(first.row + 1, last.row + 1);
  for (const cells of covered)
    for (let column = first.column; cells && column < end; column++) cells[column] ??= MERGED;
  return covered.length * Math.max(1, end - first.column);
}

function placeOf(address: string): Position {
  const [, letters, digits] = /^([A-Z]{1,3})([1-9]\d*)$/.exec(address) ?? [];
  if (!letters) throw new Error('A cell has no valid address.');
  const column = [...letters].reduce((sum, letter) => sum * 26 + Number.parseInt(letter, 36) - 9, 0);
  return { row: Number(digits) - 1, column: column - 1 };
}

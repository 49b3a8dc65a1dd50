import { rewriteInSlices } from './text.ts';

/*
 * The workbook library reads an error, a formula that was never worked out and the lower part of a merged cell all as
 * blank, which in a set means "no values". It also fills in every cell up to the farthest. So sheets pass here first.
 */

/** Texts that stand in for such cells. They open with a noncharacter, which no real cell holds. */
export const UNCALCULATED = '\ufdd0formula';
export const MERGED = '\ufdd0merged';
export const ERROR = '\ufdd0error';

const ERROR_CELL =
  /(<(?:\w+:)?c\s[^<>]{0,99}?\bt=)["']e["']([^<>]{0,99}>(?:<(?:\w+:)?f\b[^<]*(?:<\/(?:\w+:)?f>)?)?<(?:\w+:)?v>)/g;
const FORMULA_ALONE =
  /<((?:\w+:)?c)(\s[^<>]*)><(?:\w+:)?f\b[^<]*(?:<\/(?:\w+:)?f>)?(<(?:\w+:)?v ?\/>|<(?:\w+:)?v><\/(?:\w+:)?v>)?<\/\1>/g;
const EMPTY_CELL = /<((?:\w+:)?c)\s[^<>]*(?:\/>|><\/\1>)/g;
const EMPTY_ROW = /<((?:\w+:)?row)\b[^<>]*(?:\/>|><\/\1>)/g;
const MERGE = /<(?:\w+:)?mergeCell ref="([A-Z]+)(\d+):([A-Z]+)(\d+)"/g;
const ROW_OR_CELL = /<(?:\w+:)?(row|c)\b([^<]*)/g;
const PLACE = /\br\s*=\s*["']([^"']*)/;

/** The second row of cells that are merged downward, as indexes from 0. */
export type Merge = [row: number, left: number, right: number];

export function mergesOf(xml: string): Merge[] {
  const merges: Merge[] = [];
  for (const [, left, top, right, bottom] of xml.matchAll(MERGE))
    if (top !== bottom) merges.push([Number(top), columnOf(left!) - 1, columnOf(right!) - 1]);
  return merges;
}

export function withLastRow(xml: string, row: number, text: string): string {
  return xml.replace(/<\/(?:\w+:)?sheetData>/, `<row r="${row}">${textCell('c', ` r="A${row}"`, text)}</row>$&`);
}

export function markSheet(xml: string): string {
  const marked = rewriteInSlices(xml, /<(\w+:)?c\s/, markCells);
  return rewriteInSlices(marked, /<(\w+:)?row\b/, (slice) => slice.replace(EMPTY_ROW, ''));
}

function markCells(xml: string): string {
  return xml
    .replace(ERROR_CELL, `$1"str"$2${ERROR}`)
    .replace(FORMULA_ALONE, (cell, tag, attributes, emptyValue) =>
      // An empty text is a result, as of =IF(A1, "x", "").
      emptyValue && /\bt=["']str/.test(attributes) ? cell : textCell(tag, attributes, UNCALCULATED),
    )
    .replace(EMPTY_CELL, '');
}

/** How far the sheet reaches. A place that is not well formed counts as endlessly far. */
export function extentOf(xml: string): { rows: number; columns: number } {
  let [rows, columns, rowTags] = [0, 0, 0];
  for (const [, tag, attributes] of xml.matchAll(ROW_OR_CELL)) {
    const [, letters = '', digits = 'Infinity'] = /^([A-Z]*)(\d*)$/.exec(placeOf(attributes!)) ?? [];
    if (tag === 'row') rowTags++;
    rows = Math.max(rows, rowTags, Number(digits));
    columns = Math.max(columns, columnOf(letters));
  }
  return { rows, columns };
}

function columnOf(letters: string): number {
  let column = 0;
  for (const letter of letters) column = column * 26 + Number.parseInt(letter, 36) - 9;
  return column;
}

function placeOf(attributes: string): string {
  return PLACE.exec(attributes)?.[1] ?? '';
}

function textCell(tag: string, attributes: string, text: string): string {
  return `<${tag} r="${placeOf(attributes)}" t="str"><v>${text}</v></${tag}>`;
}

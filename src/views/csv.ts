import { printable } from './printable.ts';

/** What a spreadsheet would run, even after trimming the spaces in front. */
const FORMULA = /^(\s*[=+\-@]|[\t\r])/;

/** For reading in a spreadsheet: each row is one line, and no cell is a formula. */
export function writeCsv(rows: Iterable<readonly string[]>): string {
  return markedAsUtf8(Array.from(rows, (cells) => `${cells.map(cell).join(',')}\r\n`).join(''));
}

/** Excel garbles the accents in a CSV file unless it starts with a byte order mark. Plain ASCII needs none. */
export function markedAsUtf8(csv: string): string {
  return /\P{ASCII}/u.test(csv) ? `\ufeff${csv}` : csv;
}

function cell(text: string): string {
  const inert = (FORMULA.test(text) ? "'" : '') + printable(text);
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

import { printable } from './printable.ts';

/** A spreadsheet runs a cell that starts like this as a formula, even after spaces. */
const FORMULA = /^(\s*[=+\-@]|[\t\r])/;

/** People open this in a spreadsheet, so each row is kept to one line, and no cell can run as a formula. */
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

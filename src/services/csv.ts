import Papa from 'papaparse';

/** Excel reads UTF-8 as a local encoding unless the file starts with this mark. */
const BYTE_ORDER_MARK = '\ufeff';
const FORMULA = /^[=+\-@\t\r]/;

/** Writes a sheet that can be posted back, a page of rows at a time. The header comes with the first page. */
export async function* csvPieces(
  titles: string[],
  pages: AsyncIterable<string[][]>,
  delimiter = ',',
): AsyncGenerator<string> {
  const lines = (rows: string[][]): string => `${Papa.unparse(rows.map(defuseFormulas), { delimiter })}\r\n`;
  let header = BYTE_ORDER_MARK + lines([titles]);
  for await (const rows of pages) {
    yield header + lines(rows);
    header = '';
  }
}

/** A leading space stops a spreadsheet from running a cell, and reading it back drops it. An apostrophe would stay. */
function defuseFormulas(row: string[]): string[] {
  return row.map((cell) => (FORMULA.test(cell) ? ` ${cell}` : cell));
}

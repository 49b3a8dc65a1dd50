import Papa from 'papaparse';
import { TABLE_LIMITS } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';
import type { Notes } from '../notes.ts';
import { settleQuotes } from './csv-quotes.ts';
import { Names } from './names.ts';
import { TableReader } from './table.ts';
import { decodeText, occurrencesOf, withPlainLineEnds } from './text.ts';
import type { Layout, Rows, Upload } from './upload.ts';

const DELIMITERS = [',', ';', '\t'];
/** Excel can name the delimiter on a first line of its own. */
const SEP_LINE = /^"?sep=([^\n"])"?[,;\t]*(?=\n)/i;
const HEAD_LENGTH = 32 * 1024;
const HEAD_ROWS = 60;
const CHUNK = 256 * 1024;
/** Fast mode would split the whole text into lines at once. */
const PLAIN = { newline: '\n', fastMode: false } as const;

export function readCsv(upload: Upload, layout: Layout, notes: Notes): Rows {
  const decoded = withPlainLineEnds(decodeText(upload, notes));
  const declared = [layout.settings.delimiter, SEP_LINE.exec(decoded)?.[1]].filter(isUsable);
  const body = decoded.replace(SEP_LINE, '');
  const delimiter = findDelimiter(body.trimStart().slice(0, HEAD_LENGTH), [...declared, ...DELIMITERS], layout);
  const text = settleQuotes(withoutBlankTail(body, delimiter), delimiter);
  const table = new TableReader(layout, notes);
  eachRow(text, delimiter, (cells, line) => table.add(cells, line));
  // A line end shows that the last row was finished, even by a writer that leaves out trailing blanks.
  if (!body.endsWith('\n')) table.refuseIfCutOff();
  return { format: 'csv', tabular: true, ...table.finish() };
}

/** The text is fed in chunks, so that an endless row is refused before all its cells are held. */
function eachRow(text: string, delimiter: string, take: (cells: string[], line: number) => void): void {
  let line = 1;
  let fed = 0;
  const options = {
    ...PLAIN,
    delimiter,
    chunkSize: CHUNK,
    chunk({ data: rows, meta: { cursor } }: Papa.ParseResult<string[]>) {
      for (const cells of rows) {
        take(cells, line);
        line += 1 + occurrencesOf('\n', cells.join(''));
      }
      fed += CHUNK;
      if (fed - cursor > TABLE_LIMITS.rowLength && fed < text.length) throw rowTooLong(line);
    },
  };
  Papa.parse(text, options);
}

function rowTooLong(line: number): Refusal {
  const detail = `The row on line ${line} is longer than ${TABLE_LIMITS.rowLength} characters. Shorten its cells.`;
  return new Refusal(413, 'row_too_long', detail);
}

function isUsable(delimiter: string | undefined): delimiter is string {
  return delimiter !== undefined && !/["\r\n\ufeff]/.test(delimiter);
}

/** The delimiter is the mark that brings out most of the config's fields in a row. A title would mislead a count of cells. */
function findDelimiter(head: string, candidates: string[], layout: Layout): string {
  const present = candidates.filter((delimiter) => head.includes(delimiter));
  if (present.length <= 1) return present[0] ?? candidates[0]!;
  const names = new Names(layout);
  const scores = candidates.map((delimiter) => {
    const { data } = Papa.parse<string[]>(head, { ...PLAIN, delimiter, preview: HEAD_ROWS });
    return Math.max(0, ...data.map((cells) => names.countFields(cells)));
  });
  const best = Math.max(...scores);
  if (best > 0) return candidates[scores.indexOf(best)]!;
  return Papa.parse(head, { ...PLAIN, delimitersToGuess: candidates, skipEmptyLines: true, preview: 1 }).meta.delimiter;
}

/** Excel can save a million rows of bare separators below the records. */
function withoutBlankTail(text: string, delimiter: string): string {
  let last = text.length;
  while (last > 0 && (text[last - 1] === '\n' || text[last - 1] === delimiter)) last--;
  const end = text.indexOf('\n', last);
  return end === -1 ? text : text.slice(0, end);
}

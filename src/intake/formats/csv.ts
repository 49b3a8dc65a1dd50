import Papa from 'papaparse';
import type { Notes } from '../notes.ts';
import { checkTableSize } from './bounds.ts';
import { settleQuotes } from './csv-quotes.ts';
import { Names } from './names.ts';
import { Table } from './table.ts';
import { countOf, decodeText, withPlainLineEnds } from './text.ts';
import type { Layout, Rows, Upload } from './upload.ts';

const DELIMITERS = [',', ';', '\t'];
/** Excel's own way to name the delimiter, on a first line. */
const SEP_LINE = /^"?sep=([^\n"])"?[,;\t]*(?=\n)/i;
const HEAD_LENGTH = 32 * 1024;
const HEAD_ROWS = 60;
/** Fast mode would split the whole text into lines at once. */
const PLAIN = { newline: '\n', fastMode: false } as const;

export function readCsv(upload: Upload, layout: Layout, notes: Notes): Rows {
  const decoded = withPlainLineEnds(decodeText(upload, notes));
  const declared = [layout.settings.delimiter, SEP_LINE.exec(decoded)?.[1]].filter(isUsable);
  const body = decoded.replace(SEP_LINE, '');
  const delimiter = findDelimiter(body.trimStart().slice(0, HEAD_LENGTH), [...declared, ...DELIMITERS], layout);
  const trimmed = withoutBlankTail(body, delimiter);
  checkTableSize(countOf(delimiter, trimmed), 'cells');
  const text = settleQuotes(trimmed, delimiter);

  const table = new Table(layout, notes);
  let [line, start] = [1, 0];
  Papa.parse<string[]>(text, {
    ...PLAIN,
    delimiter,
    step({ data, meta }) {
      table.add(data, line);
      line += countOf('\n', text.slice(start, meta.cursor));
      start = meta.cursor;
    },
  });
  return { format: 'csv', tabular: true, ...table.finish() };
}

function isUsable(delimiter: string | undefined): delimiter is string {
  return delimiter !== undefined && !/["\r\n\ufeff]/.test(delimiter);
}

/** The one that brings out most of the config's fields in one row. Counting cells would be misled by a title. */
function findDelimiter(head: string, candidates: string[], layout: Layout): string {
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

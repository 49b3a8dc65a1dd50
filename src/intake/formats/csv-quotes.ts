import { Refusal } from '../../refusal.ts';
import { type Edit, lineAt, withEdits } from './text.ts';

/**
 * Refuses the first quoted cell that does not end as it should, and drops the spaces typed around quoted cells.
 * The CSV library would read on, holding an error for every later quote, and would take `a, "b"` to hold the quotes.
 */
export function settleQuotes(text: string, delimiter: string): string {
  return withEdits(text, paddedCellsIn(text, delimiter));
}

function* paddedCellsIn(text: string, delimiter: string): Generator<Edit> {
  for (let open = text.indexOf('"'); open !== -1; open = text.indexOf('"', open + 1)) {
    let start = open;
    while (text[start - 1] === ' ' && !text.endsWith(delimiter, start)) start--;
    if (start > 0 && text[start - 1] !== '\n' && !text.endsWith(delimiter, start)) continue;

    const close = closingQuote(text, open);
    let end = close + 1;
    while (text[end] === ' ' && !text.startsWith(delimiter, end)) end++;
    const endsCell = end === text.length || text[end] === '\n' || text.startsWith(delimiter, end);
    if (close === -1 || !endsCell) throw unclosed(lineAt(text, open));

    if (start < open || end > close + 1) yield { start, end, replacement: text.slice(open, close + 1) };
    open = close;
  }
}

function closingQuote(text: string, open: number): number {
  let close = text.indexOf('"', open + 1);
  while (close !== -1 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
  return close;
}

function unclosed(line: number): Refusal {
  return new Refusal(
    400,
    'unclosed_quote',
    `A quote opens a cell on line ${line}, and no quote ends that cell. Close it, and write a quote inside a ` +
      'quoted cell twice (""). If the file ends inside that cell, it was cut off: send it again.',
  );
}

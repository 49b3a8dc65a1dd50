import { Refusal } from '../../refusal.ts';
import { lineAt } from './text.ts';

const PIECES_HELD = 4096;

/**
 * Refuses the first quoted cell that does not end as it should, and drops the spaces typed around quoted cells.
 * The CSV library would read on, holding an error for every later quote, and would take `a, "b"` to hold the quotes.
 */
export function settleQuotes(text: string, delimiter: string): string {
  const kept: string[] = [];
  let settled = '';
  let keptUpTo = 0;
  for (let open = text.indexOf('"'); open !== -1; open = text.indexOf('"', open + 1)) {
    let start = open;
    while (text[start - 1] === ' ' && !text.endsWith(delimiter, start)) start--;
    if (start > 0 && text[start - 1] !== '\n' && !text.endsWith(delimiter, start)) continue;

    const close = closingQuote(text, open);
    let end = close + 1;
    while (text[end] === ' ' && !text.startsWith(delimiter, end)) end++;
    const endsCell = end === text.length || text[end] === '\n' || text.startsWith(delimiter, end);
    if (close === -1 || !endsCell) throw unclosed(lineAt(text, open));

    if (start < open || end > close + 1) {
      kept.push(text.slice(keptUpTo, start), text.slice(open, close + 1));
      keptUpTo = end;
      if (kept.length > PIECES_HELD) settled += kept.splice(0).join('');
    }
    open = close;
  }
  return settled + kept.join('') + text.slice(keptUpTo);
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
      'quoted cell twice ("").',
  );
}

import { printable } from '../printable.ts';

const ENTITIES: Record<string, string> = { '<': '&lt;', '>': '&gt;', '|': '&#124;', '`': '&#96;', '\\': '&#92;' };

/** Text is escaped word by word, so that a word that looks like a link can go in a code span by itself. */
const PIECE = /[<>|`\\]|[^<>|`\\ ,()"]+/g;

/** Hosts find addresses, mentions, issue numbers and emoji after unescaping, so only a code span stops them. */
const LINKED = /@|:\/\/|www\.|(#|\bGH-)\d|:[a-z_+-][\w+-]*:|:(100|1234|8ball):/i;

/** An underscore inside a word starts no emphasis, which keeps names like LATE_FEE as they are. */
const MARKS = /[*[\]~$&#]|(?<![a-z\d])_|_(?![a-z\d])/gi;

/** Users' text must show as it was typed, so nothing in it may act as Markdown. */
export function escapeInline(text: string): string {
  return printable(text)
    .trim()
    .replace(PIECE, (piece) => {
      if (Object.hasOwn(ENTITIES, piece)) return ENTITIES[piece]!;
      return LINKED.test(piece) ? `\`${piece}\`` : piece.replace(MARKS, '\\$&');
    });
}

/** At the start of a line, a dash or a number could also open a list or a rule. */
export function escapeLine(text: string): string {
  return escapeInline(text)
    .replace(/^[-+=]/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}

import type { RecordFilter } from '../../engine/schemas/record.ts';
import { capitalized } from '../../engine/words.ts';

export type Tone = 'good' | 'bad' | 'warn' | 'info' | 'plain';

/**
 * What a link leads to: a run's report, the list of its records that match a filter, one record of such a list, or
 * another page of the workflow, such as `/key`. The page that shows the document turns it into an address.
 */
export type LinkTarget = { run: string; filter?: RecordFilter; record?: string } | { page: string };

export type Span =
  | { kind: 'link'; text: string; to: LinkTarget }
  | { kind: 'badge'; text: string; tone: Tone }
  | { kind: 'aside' | 'hint' | 'message'; text: string };

/** Every string in it is plain text. Escaping is left to the writers, so that no document can forget it. */
export type Text = string | Span | readonly Text[];

/** Only a page links. Text and Markdown show the words alone. */
export function link(text: string, to: LinkTarget): Span {
  return { kind: 'link', text, to };
}

export function badge(text: string, tone: Tone): Span {
  return { kind: 'badge', text, tone };
}

/** Small print on a page, and in brackets elsewhere. */
export function aside(text: string): Span {
  return { kind: 'aside', text };
}

/** Small print that only a page has room for. */
export function hint(text: string): Span {
  return { kind: 'hint', text };
}

/** A warning or a note. A page calls the settings in it what its forms call them. */
export function message(text: string): Span {
  return { kind: 'message', text };
}

export function joined(parts: readonly Text[], separator = ', '): Text {
  return parts.flatMap((part, i) => (i === 0 ? [part] : [separator, part]));
}

export function piecesOf(text: Text): (string | Span)[] {
  return typeof text === 'string' || 'kind' in text ? [text] : text.flatMap(piecesOf);
}

export function plainText(text: Text): string {
  const words = piecesOf(text).map((piece) => {
    if (typeof piece === 'string') return piece;
    if (piece.kind === 'hint') return '';
    return piece.kind === 'aside' ? ` (${piece.text})` : piece.text;
  });
  return words.join('');
}

export function sentence(phrase: string): string {
  return `${capitalized(phrase)}.`;
}

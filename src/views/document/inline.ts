import type { RecordFilter } from '../../engine/schemas/record.ts';
import { capitalized } from '../../engine/words.ts';

export type Tone = 'good' | 'bad' | 'warn' | 'info' | 'plain';

/**
 * A link leads to a run's report, a list of its records, one record of such a list, or another page of the workflow,
 * such as `/key`. Views know no addresses, so the page that shows the document makes one of this.
 */
export type LinkTarget = { run: string; filter?: RecordFilter; record?: string } | { page: string };

export type Span =
  | { kind: 'link'; text: string; to: LinkTarget }
  | { kind: 'badge'; text: string; tone: Tone }
  | { kind: 'aside' | 'hint' | 'message'; text: string };

/** Every string here is plain text. Escaping is left to the writers, so that no document can forget it. */
export type Text = string | Span | readonly Text[];

/** Only a page links. Text and Markdown show the words alone. */
export function link(text: string, to: LinkTarget): Span {
  return { kind: 'link', text, to };
}

export function badge(text: string, tone: Tone): Span {
  return { kind: 'badge', text, tone };
}

/** A page shows an aside as small print. Text and Markdown put it in brackets. */
export function aside(text: string): Span {
  return { kind: 'aside', text };
}

/** Only a page has room for a hint. Text and Markdown leave it out. */
export function hint(text: string): Span {
  return { kind: 'hint', text };
}

/** A warning or a note may name a setting, which a page then calls what its forms call it. */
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

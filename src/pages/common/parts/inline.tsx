import type { Child } from 'hono/jsx';
import { type LinkTarget, piecesOf, type Span, type Text } from '../../../views/document/inline.ts';
import { inPageWords } from '../page-words.ts';
import type { Html } from '../render.ts';

/** A link that has no address is shown as plain words, because the reader may not go there. */
export type Addresses = (target: LinkTarget) => string | undefined;

export type TextWriter = (text: Text) => Html;

export function textWriter(addresses?: Addresses): TextWriter {
  return (text) => (
    <>{piecesOf(text).map((piece) => (typeof piece === 'string' ? piece : drawSpan(piece, addresses)))}</>
  );
}

function drawSpan(span: Span, addresses?: Addresses): Child {
  switch (span.kind) {
    case 'link': {
      const address = addresses?.(span.to);
      return address ? <a href={address}>{span.text}</a> : span.text;
    }
    case 'badge':
      return <span class={`badge ${span.tone}`}>{span.text}</span>;
    case 'message':
      return inPageWords(span.text);
    case 'aside':
    case 'hint':
      return <small>{span.text}</small>;
  }
}

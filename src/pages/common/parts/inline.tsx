import type { Child } from 'hono/jsx';
import { type LinkTarget, piecesOf, type Span, type Text } from '../../../views/document/inline.ts';
import { inPageWords } from '../page-words.ts';
import type { Html } from '../render.ts';

/** A link that has no address is shown as plain words, because the reader may not go there. */
export type Addresses = (target: LinkTarget) => string | undefined;

export function Inline({ text, addresses }: { text: Text; addresses?: Addresses }): Html {
  return <>{piecesOf(text).map((piece) => (typeof piece === 'string' ? piece : show(piece, addresses)))}</>;
}

function show(span: Span, addresses?: Addresses): Child {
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

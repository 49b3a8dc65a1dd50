import { raw } from 'hono/html';
import type { JSX } from 'hono/jsx/jsx-runtime';
import { printable } from '../../views/printable.ts';

export type Html = JSX.Element;

/** JSX escapes markup. Control characters are replaced here, in the whole page, so that no component can forget. */
export function renderPage(page: Html): string {
  return `<!doctype html>${page}`.replace(/[^\t\n\r]+/g, printable);
}

/** A control's value must come back as it was, so each character that `renderPage` would replace becomes an entity. */
export function verbatim(text: string): string {
  return raw(
    text.replace(/["&'<>\p{Cf}\p{Zl}\p{Zp}\x7f]|[^\t\n\r -\u{10ffff}]/gu, (mark) => `&#${mark.codePointAt(0)};`),
  ) as string;
}

import stringWidth from 'fast-string-width';
import { wrapAnsi } from 'fast-wrap-ansi';

/** A count stays with the word after it, so that "25 of 256" can always be searched for. */
const SPACE_AFTER_COUNT = /(?<=(?:^|[ (])\d+(?: of)?) /g;
const NO_BREAK = '\u00a0';

/** Text that fits is left alone, because wrapping would trim the padding that lines figures up. */
export function wrap(text: string, width: number): string[] {
  if (stringWidth(text) <= width) return [text];
  return wrapAnsi(withCountsTied(text), width, { hard: true }).replaceAll(NO_BREAK, ' ').split('\n');
}

export function wordsOf(text: string): string[] {
  return withCountsTied(text).split(' ');
}

export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, stringWidth(text)), 0);
}

function withCountsTied(text: string): string {
  return text.replace(SPACE_AFTER_COUNT, NO_BREAK);
}

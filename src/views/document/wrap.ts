import { charactersOf, widthOf } from './width.ts';

/** A count stays with the word after it, so that "25 of 256" can always be searched for. */
const BETWEEN_WORDS = / (?<!(?:^|[ (])\d+ (?:of )?)/;

export function wordsOf(text: string): string[] {
  return text.split(BETWEEN_WORDS);
}

/** Breaks printable text into lines of at most this many columns. */
export function wrap(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  const words = wordsOf(text).flatMap((word) => (widthOf(word) <= width ? word : fill(charactersOf(word), '', width)));
  return fill(words, ' ', width);
}

function fill(pieces: string[], joint: string, width: number): string[] {
  const lines: string[] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const piece of pieces) {
    const needed = widthOf(piece);
    used += joint.length + needed;
    if (used <= width) lines[lines.length - 1] += joint + piece;
    else {
      lines.push(piece);
      used = needed;
    }
  }
  return lines;
}

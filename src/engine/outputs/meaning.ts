import type { Code } from '../../catalogue/catalogue.ts';
import type { Side } from './output.ts';

/**
 * This is what a value means, such as 1250 for "$1,250.00". Values are stored as they were sent, so that a fault can
 * show them so, and are compared by their meanings.
 */
export type Meaning =
  { meaning: string; note?: Extract<Code, 'date_other_order'> } | { meaning?: undefined; why: WhyUnreadable };

/** In a run, an ambiguous value is refused, and any other is the workflow's mistake. */
export interface WhyUnreadable {
  code: Extract<Code, 'unreadable_value' | 'ambiguous_value'>;
  /** It completes a sentence that starts with the value. */
  advice: string;
}

export interface Reader {
  read(value: string, side: Side): Meaning;
  /** Gives the text to keep for a real number, such as JSON has. Reading it must give that number again. */
  writeNumber(number: number, side: Side): string;
  /** Says whether the meaning of a run's value is right for the meaning of the key's. */
  agree(expected: string, stated: string): boolean;
  /** Its values are words, so `NA` could be one, and an export could have changed their case or accents. */
  readsWords: boolean;
  /** Its values are read by the decimal mark of their side. */
  readsAmounts?: boolean;
  /** An example of a row shows this in the field. A reader that can read "1" needs none. */
  example?: string;
  /** Every text within the limit has a meaning, so an upload's values need no check. */
  readsAnyText?: boolean;
  /** Values are compared by edit distance, whose cost grows with the square of their length. */
  measuresSimilarity?: boolean;
}

export const AS_SPELLED: Reader = {
  read: (value) => ({ meaning: value }),
  writeNumber: (number) => String(number),
  agree: (expected, stated) => expected === stated,
  readsWords: true,
};

export function unreadable(advice: string): Meaning {
  return { why: { code: 'unreadable_value', advice } };
}

export function ambiguous(advice: string): Meaning {
  return { why: { code: 'ambiguous_value', advice } };
}

export function isRightFor(reader: Reader, expected: string, stated: string): boolean {
  const wanted = reader.read(expected, 'key').meaning;
  const given = reader.read(stated, 'run').meaning;
  return wanted !== undefined && given !== undefined && reader.agree(wanted, given);
}

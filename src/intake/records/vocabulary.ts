import { memoize } from '../../engine/maps.ts';
import { savedFlag } from '../../spelling/flags.ts';
import { uncurled } from '../../spelling/text.ts';
import { shareIn } from './confidence.ts';

/** Past this many characters, two numerals can differ and be the same number. */
const EXACT_DIGITS = 15;

type Fold = (text: string) => unknown;

/** The routes or values that a config lists. Another spelling stands for one only when exactly one fits. */
export class Vocabulary {
  readonly #names: Set<string>;
  /** Looking a text up hashes it, which is wasted on a whole cell of values. */
  readonly #longest: number;
  readonly #indexes = new Map<Fold, Map<unknown, string | undefined>>();
  readonly #piecesAt = memoize((separator: string) => {
    const pieces = [...this.#names].flatMap((name) => name.split(separator).map((piece) => piece.trim()));
    return new Set(pieces.filter((piece) => !this.has(piece)));
  });

  constructor(names: Iterable<string>) {
    this.#names = new Set(names);
    this.#longest = [...this.#names].reduce((longest, name) => Math.max(longest, name.length), 0);
  }

  has(text: string): boolean {
    return text.length <= this.#longest && this.#names.has(text);
  }

  /** The name that a spreadsheet saves as this text: TRUE for true, 3.0 or 3,0 for 3, 7 for 007, 0.07 for 7%. */
  savedAs(text: string): string | undefined {
    return this.#onlyMatch(text, asSaved);
  }

  /** The name that a person meant by this text, in whatever letter case, width, spacing and apostrophe. */
  typedAs(text: string): string | undefined {
    return this.#onlyMatch(text, asTyped);
  }

  /** The first of these texts that splitting some name at the separator would leave. */
  findPiece(texts: readonly string[], separator: string): string | undefined {
    const pieces = this.#piecesAt(separator);
    return pieces.size === 0 ? undefined : texts.find(pieces.has, pieces);
  }

  #onlyMatch(text: string, fold: Fold): string | undefined {
    if (!this.#indexes.has(fold)) {
      const index = new Map<unknown, string | undefined>();
      for (const name of this.#names) index.set(fold(name), index.has(fold(name)) ? undefined : name);
      this.#indexes.set(fold, index);
    }
    return this.#indexes.get(fold)!.get(fold(text));
  }
}

function asSaved(text: string): unknown {
  return savedFlag(text) ?? (text.length > EXACT_DIGITS ? undefined : shareIn(text)) ?? text;
}

function asTyped(text: string): string {
  return uncurled(text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' '));
}

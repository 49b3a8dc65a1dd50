import { getOrAdd } from '../../engine/maps.ts';
import { savedFlag } from '../../spelling/flags.ts';
import { shareIn } from '../../spelling/numbers.ts';
import { uncurled } from '../../spelling/text.ts';

/** Past this many characters, two numerals can differ and be the same number. */
const EXACT_DIGITS = 15;

type Fold = (text: string) => unknown;

/** This holds the routes or values that a config lists. Another spelling stands for one only when exactly one fits. */
export class Vocabulary {
  readonly #names: ReadonlySet<string>;
  readonly #indexes = new Map<Fold, Map<unknown, string | undefined>>();

  constructor(names: Iterable<string>) {
    this.#names = new Set(names);
  }

  has(text: string): boolean {
    return this.#names.has(text);
  }

  /** Finds the name that a spreadsheet saves as this text: TRUE for true, 3.0 or 3,0 for 3, 7 for 007, 0.07 for 7%. */
  savedAs(text: string): string | undefined {
    return this.#onlyMatch(text, asSaved);
  }

  /** Finds the name that a person meant by this text, in whatever letter case, width, spacing and apostrophe. */
  typedAs(text: string): string | undefined {
    return this.#onlyMatch(text, asTyped);
  }

  inOtherCase(text: string): string | undefined {
    return this.#onlyMatch(text, inLowerCase);
  }

  #onlyMatch(text: string, fold: Fold): string | undefined {
    return getOrAdd(this.#indexes, fold, () => this.#indexBy(fold)).get(fold(text));
  }

  #indexBy(fold: Fold): Map<unknown, string | undefined> {
    const index = new Map<unknown, string | undefined>();
    for (const name of this.#names) index.set(fold(name), index.has(fold(name)) ? undefined : name);
    return index;
  }
}

function asSaved(text: string): unknown {
  return savedFlag(text) ?? (text.length > EXACT_DIGITS ? undefined : shareIn(text)) ?? text;
}

function asTyped(text: string): string {
  return uncurled(text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' '));
}

function inLowerCase(text: string): string {
  return text.toLowerCase();
}

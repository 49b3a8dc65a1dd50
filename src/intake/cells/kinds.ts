import { savedFlag } from '../../spelling/flags.ts';
import { PLACEHOLDER, UNDECIDED } from '../../spelling/placeholders.ts';
import { isBlank } from '../fields.ts';
import { isFormulaError } from '../formats/formula-errors.ts';
import type { Vocabulary } from './vocabulary.ts';

/**
 * These are the kinds of thing that a cell can hold, from surely nothing to surely something:
 * - `blank`: it is absent, null or white space.
 * - `null`: what a program writes for a value that it does not have, in a spelling that is never a name.
 * - `placeholder`: probably meant as nothing, though `NA` and `None` can also be names.
 * - `undecided`: what a person types where the answer is still to come.
 * - `error`: what a spreadsheet shows for a formula that failed.
 */
export type Kind = 'blank' | 'null' | 'placeholder' | 'undecided' | 'error' | 'value';

const NULL = /^(null|NULL|undefined|NaN|nan|NaT|<NA>|\\N)$/;
/** A table lets these formula errors through, as a hashtag or a real error message could be spelled alike. */
const RARE_ERROR = /^(#NV|Err:\d{3})$/;
/** Only a row of question marks can be longer and not be a value, so other long texts skip the patterns. */
const LONGEST = 'character(0)'.length;

/** Text that the config lists is a value, whatever it looks like. */
export function kindOf(raw: unknown, listed?: Vocabulary): Kind {
  if (isBlank(raw)) return 'blank';
  if (typeof raw !== 'string') return 'value';
  const text = raw.trim();
  if ((text.length > LONGEST && text[0] !== '?') || listed?.has(text)) return 'value';
  if (NULL.test(text)) return 'null';
  if (PLACEHOLDER.test(text)) return 'placeholder';
  if (UNDECIDED.test(text)) return 'undecided';
  return isFormulaError(text) || RARE_ERROR.test(text) ? 'error' : 'value';
}

/** These mean nothing wherever nothing is a likely answer: as a confidence, an error or a duplicate mark. */
export const NOTHING: ReadonlySet<Kind> = new Set(['blank', 'null', 'placeholder']);

/** A field such as an error is filled only when there is something to say. There, false and `{}` say nothing too. */
export function saysNothing(raw: unknown, listed?: Vocabulary): boolean {
  if (typeof raw === 'object' && raw !== null) return Object.keys(raw).length === 0;
  return NOTHING.has(kindOf(raw, listed)) || savedFlag(String(raw).trim()) === false;
}

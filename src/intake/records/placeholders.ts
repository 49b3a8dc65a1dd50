import { quote } from '../../engine/words.ts';
import { isFormulaError } from '../formats/formula-errors.ts';
import { spellsBlank, spellsNull } from './spellings.ts';
import type { OutputField } from './values.ts';

// Text in a cell that stands where there is no value. Whatever the config lists is a value.

/** Formula errors that a table lets through, as a hashtag or a real error could be spelled alike. */
const MAYBE_A_FORMULA_ERROR = /^(#NV|Err:\d{3})$/;
const UNDECIDED = /^(\?+|tbd|todo)$/i;

/** Whether a tool wrote this text in place of a value that it did not have. No model chose it, even as a label. */
export function isLostValue({ listed }: OutputField, text: string): boolean {
  return (spellsNull(text) || isFormulaError(text) || MAYBE_A_FORMULA_ERROR.test(text)) && !listed.has(text);
}

/** Whether a tool or a person may have meant no value by a whole cell. Beside other values, `None` is one of them. */
export function isPlaceholder({ listed }: OutputField, text: string): boolean {
  return (spellsBlank(text) || UNDECIDED.test(text)) && !listed.has(text);
}

/** For where no value is due, so that such text has only one reading. */
export function standsForBlank({ clerk, listed }: OutputField, raw: unknown): boolean {
  return clerk.cells && typeof raw === 'string' && spellsBlank(raw.trim()) && !listed.has(raw.trim());
}

export function objectToPlaceholder({ clerk, field }: OutputField, text: string): undefined {
  const remedy = 'Write the real value, or leave the cell blank for none. If it is a value, list it in the config.';
  const inR = text === 'NA' ? ' In R, write blanks with na="".' : '';
  clerk.object(
    'placeholder_value',
    field,
    `${field} holds ${quote(text)}, which may stand for no value. ${remedy}${inR}`,
  );
}

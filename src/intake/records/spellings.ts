import { savedFlag } from '../../spelling/flags.ts';

// How people, spreadsheets and programs spell whole numbers and nothing.

const PROGRAMS_NULLS = new Set(['null', 'undefined', 'none', 'nan', '<na>', '[]', '{}', '()', 'set()', '\\n']);
/** In these very spellings. `NA`, `None` and `Nan` can be names. */
const NEVER_A_NAME = /^(null|NULL|undefined|NaN|nan|<NA>|\\N)$/;
const TYPED_BLANKS = new Set(['-', '--', '–', '—', '(none)', 'nil', 'na', 'n/a', "''", 'character(0)']);

/** pandas saves a column of whole numbers as 7.0 once it has a blank or a fraction in it. 7.000 may be thousands. */
export function wholeNumberIn(text: string): string {
  return text.replace(/^(-?\d+)[.,]00?$/, '$1');
}

export function spellsBlank(text: string): boolean {
  if (text.length > 'character(0)'.length) return false;
  return PROGRAMS_NULLS.has(text.toLowerCase()) || TYPED_BLANKS.has(text.toLowerCase());
}

/** Whether text can only be what a program wrote for a value that it did not have. */
export function spellsNull(text: string): boolean {
  return NEVER_A_NAME.test(text);
}

/** Absent, false or empty, as JSON has it or as a program writes that into text. */
export function isNothing(raw: unknown): boolean {
  if (raw === undefined || raw === null || raw === false) return true;
  if (typeof raw === 'object') return Object.keys(raw).length === 0;
  const text = String(raw).trim().toLowerCase();
  return text === '' || PROGRAMS_NULLS.has(text) || savedFlag(text) === false;
}

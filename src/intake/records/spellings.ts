// How people, spreadsheets and programs spell true, false and nothing.

/** A spreadsheet saves true and false in the language that it runs in. */
const SAVED_FLAGS = flagWords(
  'true wahr vrai verdadero verdadeiro vero waar sant sand sann tosi prawda pravda igaz истина',
  'false falsch faux falso onwaar falskt falsk usann epätosi fałsz nepravda hamis ложь',
);
const TYPED_FLAGS = flagWords('yes y t 1 1.0 1,0 1.00 1,00', 'no n f 0 0.0 0,0 0.00 0,00');
const PROGRAMS_NULLS = new Set(['null', 'undefined', 'none', 'nan', '<na>', '[]', '{}', '()', 'set()', '\\n']);
const TYPED_BLANKS = new Set(['-', '--', '–', '—', '(none)', 'nil', 'na', 'n/a', "''", 'character(0)']);

export function savedFlag(text: string): boolean | undefined {
  return SAVED_FLAGS.get(text.toLowerCase());
}

export function anyFlag(text: string): boolean | undefined {
  return savedFlag(text) ?? TYPED_FLAGS.get(text.toLowerCase());
}

/** Spreadsheets write TRUE where JSON has true. */
export function lowerIfFlag(text: string): string {
  return /^(true|false)$/i.test(text) ? text.toLowerCase() : text;
}

/** pandas saves a column of whole numbers as 7.0 once it has a blank or a fraction in it. 7.000 may be thousands. */
export function wholeNumberIn(text: string): string {
  return text.replace(/^(-?\d+)[.,]00?$/, '$1');
}

export function spellsBlank(text: string): boolean {
  if (text.length > 'character(0)'.length) return false;
  return PROGRAMS_NULLS.has(text.toLowerCase()) || TYPED_BLANKS.has(text.toLowerCase());
}

/** Absent, false or empty, as JSON has it or as a program writes that into text. */
export function isNothing(raw: unknown): boolean {
  if (raw === undefined || raw === null || raw === false) return true;
  if (typeof raw === 'object') return Object.keys(raw).length === 0;
  const text = String(raw).trim().toLowerCase();
  return text === '' || PROGRAMS_NULLS.has(text) || savedFlag(text) === false;
}

function flagWords(yes: string, no: string): Map<string, boolean> {
  const meaning = (words: string, flag: boolean) => words.split(' ').map((word) => [word, flag] as const);
  return new Map([...meaning(yes, true), ...meaning(no, false)]);
}

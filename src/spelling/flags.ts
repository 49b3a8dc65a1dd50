// This is how people, spreadsheets and programs spell true and false.

/** A spreadsheet saves true and false in the language that it runs in, and Airtable a ticked box as `checked`. */
const SAVED_FLAGS = flagWords(
  'true wahr vrai verdadero verdadeiro vero waar sant sand sann tosi prawda pravda igaz истина checked',
  'false falsch faux falso onwaar falskt falsk usann epätosi fałsz nepravda hamis ложь unchecked',
);
const TYPED_FLAGS = flagWords('yes y t 1 1.0 1,0 1.00 1,00', 'no n f 0 0.0 0,0 0.00 0,00');

export function savedFlag(text: string): boolean | undefined {
  return SAVED_FLAGS.get(text.toLowerCase());
}

export function anyFlag(text: string): boolean | undefined {
  return savedFlag(text) ?? TYPED_FLAGS.get(text.toLowerCase());
}

export function isTrueOrFalse(text: string): boolean {
  return /^(true|false)$/i.test(text);
}

/** Spreadsheets write TRUE where JSON has true. */
export function lowerIfFlag(text: string): string {
  return isTrueOrFalse(text) ? text.toLowerCase() : text;
}

function flagWords(yes: string, no: string): Map<string, boolean> {
  const meaning = (words: string, flag: boolean) => words.split(' ').map((word) => [word, flag] as const);
  return new Map([...meaning(yes, true), ...meaning(no, false)]);
}

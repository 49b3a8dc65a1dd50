import { getOrAdd } from '../../engine/maps.ts';
import type { Output } from '../../engine/setup.ts';
import { quote } from '../../engine/words.ts';
import { savedFlag } from '../../spelling/flags.ts';
import type { Clerk } from './clerk.ts';
import { objectToDecimalComma, pointed } from './confidence.ts';
import { Vocabulary } from './vocabulary.ts';

/** One field that holds an output's values, on either side, and what it takes to read it. */
export interface OutputField {
  clerk: Clerk;
  output: Output;
  field: string;
  /** That the config lists a text settles any doubt about how to read it. */
  listed: Vocabulary;
}

/** A vocabulary can be far larger than the one record that is read by it, so uploads share it. */
const vocabularies = new WeakMap<Output, Vocabulary>();

const THOUSANDS = /^\d{1,3}(?:[.,'\s]\d{3})+$/;
const NO_BREAK_SPACE = /[\u00a0\u202f]/g;

export function outputField(clerk: Clerk, output: Output, field: string): OutputField {
  return { clerk, output, field, listed: getOrAdd(vocabularies, output, vocabularyOf) };
}

function vocabularyOf({ allowed, labels, declines, equivalents }: Output): Vocabulary {
  return new Vocabulary([...(allowed ?? []), ...labels.keys(), ...declines, ...equivalents.keys()]);
}

/** One value of an output, which must not be blank. */
export function readValue({ clerk, output, field, listed }: OutputField, raw: unknown): string | undefined {
  const value = clerk.text(raw, field);
  if (value === '')
    return clerk.object(
      'empty_value',
      field,
      `${field} holds an empty value. Fill it in, or leave it out of the list.`,
    );
  if (value === undefined || listed.has(value)) return value;
  if (clerk.cells && clerk.hasLostDigits(value, field)) return undefined;
  const spaced = value.replace(NO_BREAK_SPACE, ' ');
  if (spaced !== value) clerk.notes.add('spaces_trimmed');
  return output.allowed ? respell(clerk, listed, spaced, raw, field) : spaced;
}

/**
 * The listed name that a route or value stands for. A cell or a JSON number may have lost its spelling on the way. A
 * key is typed by people, so its letter case is forgiven too.
 */
export function respell(clerk: Clerk, listed: Vocabulary, text: string, raw: unknown, field: string): string {
  if (listed.has(text)) return text;
  const typed = clerk.side === 'key' ? listed.typedAs(text) : undefined;
  const name = typed ?? (clerk.cells || typeof raw === 'number' ? listed.savedAs(text) : undefined);
  if (name === undefined) return clerk.cells ? ungrouped(clerk, listed, text, field) : text;
  if (typed === undefined && text.includes(',') && clerk.settings.decimal !== ',')
    objectToDecimalComma(clerk, text, field);
  else if (clerk.side === 'key' || isHarmless(pointed(clerk, text), pointed(clerk, name), raw))
    clerk.notes.add(typed === undefined ? 'value_respelled' : 'key_case');
  else objectToSpelling(clerk, text, name, field);
  return name;
}

/** Objects to a listed code that a spreadsheet saved with its thousands marked. */
function ungrouped(clerk: Clerk, listed: Vocabulary, text: string, field: string): string {
  const digits = THOUSANDS.test(text) ? text.replace(/\D/g, '') : text;
  if (!listed.has(digits)) return text;
  objectToSpelling(clerk, text, digits, field);
  return digits;
}

function objectToSpelling(clerk: Clerk, text: string, name: string, field: string): void {
  const cause = `${quote(text)} in ${field} is not listed, and may be a mistake or a spreadsheet's spelling.`;
  const remedy = `Did you mean ${quote(name)}? Send it as text, unchanged, or list this spelling in the config too.`;
  clerk.object('number_spelling', field, `${cause} ${remedy}`);
}

/** TRUE for true, 3.0 for 3, and the JSON number 1.0, which parsing turns to 1. Not 7 for 007, nor the cell 1.1 for 1.10. */
function isHarmless(text: string, name: string, raw: unknown): boolean {
  if (text.endsWith('%') || name.endsWith('%')) return false;
  return savedFlag(text) !== undefined || text.startsWith(name) || (typeof raw === 'number' && name.startsWith(text));
}

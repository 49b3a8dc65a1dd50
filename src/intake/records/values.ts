import type { Output } from '../../engine/rules.ts';
import type { Clerk } from './clerk.ts';
import { Vocabulary } from './vocabulary.ts';

/** One field that holds an output's values, on either side, and what it takes to read it. */
export interface OutputField {
  clerk: Clerk;
  output: Output;
  field: string;
  /** That the config lists a text settles any doubt about how to read it. */
  listed: Vocabulary;
}

const NO_BREAK_SPACE = /[\u00a0\u202f]/g;

export function outputField(clerk: Clerk, output: Output, field: string): OutputField {
  const { allowed, labels, declines, equivalents } = output;
  const listed = new Vocabulary([...(allowed ?? []), ...labels.keys(), ...declines, ...equivalents.keys()]);
  return { clerk, output, field, listed };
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
  const spaced = value.replace(NO_BREAK_SPACE, ' ');
  if (spaced !== value) clerk.notes.add('spaces_trimmed');
  return output.allowed ? respell(clerk, listed, spaced, raw) : spaced;
}

/**
 * The listed name that a route or value stands for. A cell or a JSON number may have lost its spelling on the way. A
 * key is typed by people, so its letter case is forgiven too.
 */
export function respell(clerk: Clerk, listed: Vocabulary, text: string, raw: unknown): string {
  if (listed.has(text)) return text;
  const typed = clerk.side === 'key' ? listed.typedAs(text) : undefined;
  const name = typed ?? (clerk.cells || typeof raw === 'number' ? listed.savedAs(text) : undefined);
  if (name !== undefined) clerk.notes.add(typed === undefined ? 'value_respelled' : 'key_case');
  return name ?? text;
}

import type { RecordRow } from '../../store/key-records.ts';
import type { Input } from '../schemas/keys.ts';

/** Lists show this many characters of a record's inputs, as JSON. */
export const INPUT_SHOWN = 2_000;

export function inputsIn({ input }: RecordRow): unknown[] {
  return JSON.parse(input ?? '[]');
}

export function describeInput(fields: readonly string[], row: RecordRow): Input {
  return { id: row.id, input: nameInputs(fields, inputsIn(row)) };
}

/** One input is shown bare, and several as an object by field. A record that was erased has none, which gives null. */
export function nameInputs(fields: readonly string[], inputs: unknown[]): unknown {
  return inputs.length <= 1 ? (inputs[0] ?? null) : Object.fromEntries(fields.map((field, i) => [field, inputs[i]]));
}

export function isLong(input: string | null | undefined, most = INPUT_SHOWN): input is string {
  return typeof input === 'string' && input.length > most;
}

/** Only the start of the JSON may have been loaded, so a long input is shown as text that ends in `…`. */
export function shortInput(fields: readonly string[], json: string | null | undefined, most = INPUT_SHOWN): unknown {
  if (!isLong(json, most)) return nameInputs(fields, JSON.parse(json ?? '[]'));
  const start = json.slice(0, most).replace(/^\["?/, '');
  const unescaped = start.replace(/\\(["\\nrt])/g, (escaped) => JSON.parse(`"${escaped}"`));
  return `${unescaped.toWellFormed()}…`;
}

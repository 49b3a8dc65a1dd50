import type { InputRow } from '../../store/key-records.ts';
import type { Input } from '../schemas/keys.ts';

/** Lists show this many characters of a record's inputs, as JSON. */
export const INPUT_SHOWN = 2_000;

export function inputsIn({ input }: Pick<InputRow, 'input'>): unknown[] {
  return JSON.parse(input ?? '[]');
}

export function describeInput(fields: readonly string[], row: InputRow): Input {
  return { id: row.id, input: nameInputs(fields, inputsIn(row)) };
}

/** Null where there are no inputs, as in a record that was erased. */
export function nameInputs(fields: readonly string[], inputs: unknown[]): unknown {
  return inputs.length <= 1 ? (inputs[0] ?? null) : Object.fromEntries(fields.map((field, i) => [field, inputs[i]]));
}

export function isLong(input: string | null | undefined, most = INPUT_SHOWN): input is string {
  return typeof input === 'string' && input.length > most;
}

/** A record's inputs from their JSON, of which only the start may have been loaded. Long ones become text that ends in `…`. */
export function shortInput(fields: readonly string[], json: string | null | undefined, most = INPUT_SHOWN): unknown {
  if (!isLong(json, most)) return nameInputs(fields, JSON.parse(json ?? '[]'));
  const start = json.slice(0, most).replace(/^\["?/, '');
  const unescaped = start.replace(/\\(["\\nrt])/g, (escaped) => JSON.parse(`"${escaped}"`));
  return `${unescaped.toWellFormed()}…`;
}

import { parseRunRecords, writeRunRecord } from '../canonical.ts';
import { showAnswer } from '../keys/key-changes.ts';
import { readValues } from '../outputs/equivalents.ts';
import { type Fields, NONE, type RunRecord } from '../records.ts';
import type { ShownAnswer } from '../schemas/rulings.ts';
import type { Output, Setup } from '../setup.ts';

/** A live record as it is stored. Its parts are named, not placed, since it outlives the config that it came under. */
export interface Written {
  /** The outputs' names, a tab, and the record in its canonical form but for its other fields. */
  body: string;
  /** JSON, by input field. It is null if the config reads no input, or once it has been erased. */
  input: string | null;
  fields: string | null;
}

const NO_FIELDS: Fields = {};

/** The types whose values are names from a vocabulary. Any other value may be as private as an input. */
const LABEL_TYPES: ReadonlySet<Output['type']> = new Set(['set', 'label', 'ordinal']);

export function liveRecordWriter({ outputs, inputFields }: Setup): (record: RunRecord, inputs: unknown[]) => Written {
  const names = JSON.stringify(outputs.map(({ name }) => name));
  return (record, inputs) => ({
    body: `${names}\t${writeRunRecord({ ...record, fields: NO_FIELDS })}`,
    input:
      inputs.length === 0 ? null : JSON.stringify(Object.fromEntries(inputFields.map((name, i) => [name, inputs[i]]))),
    fields: Object.keys(record.fields).length === 0 ? null : JSON.stringify(record.fields),
  });
}

/** Reads a record under today's config. An output that has been added since has no values. */
export function parseLiveRecord({ outputs }: Setup, body: string, fields: string | null = null): RunRecord {
  const [header, line] = body.split('\t') as [string, string];
  const names: string[] = JSON.parse(header);
  const record = parseRunRecords([line])[0]!;
  const values = outputs.map(({ name }) => record.values[names.indexOf(name)] ?? NONE);
  return { ...record, values, fields: fields === null ? NO_FIELDS : JSON.parse(fields) };
}

export function holdsLabels({ type }: Output): boolean {
  return LABEL_TYPES.has(type);
}

/** What the workflow gave for an output: the values that it applied or, if it declined, the way that it said so. */
export function valuesGiven(output: Output, record: RunRecord): string[] {
  const given = readValues(output, record.values[output.index]!).filter(({ applied, declined }) => applied || declined);
  return given.map(({ value }) => value).filter((value) => value !== '');
}

/** The same, in the shape in which a check or a key gives an answer. */
export function answerGiven(output: Output, record: RunRecord): ShownAnswer {
  return showAnswer(output, valuesGiven(output, record));
}

export function labelsOf({ outputs }: Setup, record: RunRecord): [output: string, value: string][] {
  return outputs
    .filter(holdsLabels)
    .flatMap((output) => valuesGiven(output, record).map((value): [string, string] => [output.name, value]));
}

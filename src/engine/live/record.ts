import type { DecimalMark } from '../../spelling/amounts.ts';
import { parseRunRecords, writeRunRecord } from '../canonical.ts';
import { showAnswer } from '../keys/key-changes.ts';
import { spellFor, spellForKey } from '../outputs/decimal-marks.ts';
import { readValues } from '../outputs/equivalents.ts';
import { decimalOf } from '../outputs/number.ts';
import { typeOf } from '../outputs/types.ts';
import { type Fields, NONE, type RunRecord, type Stated } from '../records.ts';
import type { Output, Setup } from '../setup.ts';
import { formerAnswers, storedName } from './stored-outputs.ts';

/** A live record outlives the config that it came under, so its parts are stored by name and not by position. */
export interface StoredLiveRecord {
  /**
   * This has three parts, with tabs between them: the outputs' stored names, the record in its canonical form without
   * its other fields, and the decimal mark that its numbers were written with. The oldest records have no mark.
   */
  body: string;
  /** This is a JSON object by input field. It is null if the config reads no input, or once it has been erased. */
  input: string | null;
  fields: string | null;
}

const NO_FIELDS: Fields = {};

export function liveRecordWriter({
  config,
  outputs,
  inputFields,
}: Setup): (record: RunRecord, inputs: unknown[]) => StoredLiveRecord {
  const names = JSON.stringify(outputs.map(storedName));
  return (record, inputs) => ({
    body: `${names}\t${writeRunRecord({ ...record, fields: NO_FIELDS })}\t${decimalOf(config, 'run')}`,
    input:
      inputs.length === 0 ? null : JSON.stringify(Object.fromEntries(inputFields.map((name, i) => [name, inputs[i]]))),
    fields: Object.keys(record.fields).length === 0 ? null : JSON.stringify(record.fields),
  });
}

/** A repeat is known by this part of a body, or it could never match a record that was stored with no mark. */
export function withoutMark(body: string): string {
  return body.slice(0, body.lastIndexOf('\t'));
}

/** Reads a record under today's config. An output that has been added or reshaped since has no values. */
export function parseLiveRecord({ outputs }: Setup, body: string, fields: string | null = null): RunRecord {
  const { names, record, mark } = parseBody(body);
  const values = outputs.map((output) =>
    (record.values[names.indexOf(storedName(output))] ?? NONE).map((stated) => ({
      ...stated,
      value: spellFor('run', output, stated.value, mark ?? output.decimal.run),
    })),
  );
  return { ...record, values, fields: fields === null ? NO_FIELDS : JSON.parse(fields) };
}

/** A record says nothing of an output that is newer than it is, or that its failed call left empty. */
export function unstatedOutputs({ outputs }: Setup, body: string): Output[] {
  const { names, record } = parseBody(body);
  return outputs.filter((output) => {
    const values = record.values[names.indexOf(storedName(output))];
    return values === undefined || (record.failed && values.length === 0);
  });
}

/** Whoever checks must see all that went out, so this includes outputs that the config has since dropped. */
export function answersGiven(setup: Setup, body: string): Record<string, unknown> {
  const [{ names, record: stored }, record] = [parseBody(body), parseLiveRecord(setup, body)];
  const former = formerAnswers(
    setup,
    names.map((name, i) => [name, givenAmong(stored.values[i]!)]),
  );
  const current = setup.outputs.map((output) => [output.name, showAnswer(output, valuesToCheck(output, record))]);
  return { ...Object.fromEntries(current), ...former };
}

/** The workflow gave the values that it applied or, if it declined, its way of saying so. */
export function valuesGiven(output: Output, record: RunRecord): string[] {
  return givenAmong(readValues(output, record.values[output.index]!));
}

/** A correction is read as a key's cell is, so whoever turns 1.200 into 1.300 must have seen it in the key's spelling. */
export function valuesToCheck(output: Output, record: RunRecord): string[] {
  return valuesGiven(output, record).map((value) => spellForKey(output, value));
}

export function labelsOf({ outputs }: Setup, record: RunRecord): [output: string, value: string][] {
  return outputs
    .filter((output) => typeOf(output).holdsNames)
    .flatMap((output) => valuesGiven(output, record).map((value): [string, string] => [output.name, value]));
}

function parseBody(body: string): { names: string[]; record: RunRecord; mark: DecimalMark | undefined } {
  const [header, line, mark] = body.split('\t') as [string, string, DecimalMark?];
  return { names: JSON.parse(header), record: parseRunRecords([line])[0]!, mark };
}

function givenAmong(stated: readonly Stated[]): string[] {
  return stated.flatMap(({ value, applied, declined }) => ((applied || declined) && value !== '' ? value : []));
}

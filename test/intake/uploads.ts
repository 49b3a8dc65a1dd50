import { expect } from 'vitest';
import { refuseKeyConflicts } from '../../src/intake/key-conflicts.ts';
import { readConfig } from '../../src/intake/read-config.ts';
import { inputsOf, readKey } from '../../src/intake/read-key.ts';
import { openRun, readPart, readRun } from '../../src/intake/read-run.ts';
import { Refusal } from '../../src/refusal.ts';
import { toCsv, toJson } from './formats/writers.ts';

export const SET = { type: 'set' };
export const LABEL = { type: 'label', labels: ['low', 'high'] };
export const ROUTING = { map: { SEND: 'auto', ASK: 'review' } };

/** A workflow with one output, `tags`, which is a set unless the config says otherwise. */
export const setupOf = (config = {}) => readConfig({ outputs: { tags: SET }, routing: ROUTING, ...config });

export const withOutput = (tags, config = {}) => ({ outputs: { tags }, ...config });
export const keySettings = (key) => ({ input: { key } });
export const runSettings = (predictions) => ({ input: { predictions } });

const uploadOf = (body) => (body.bytes ? body : toJson(body));

export const keyOf = (body, config = {}) => readKey(setupOf(config), uploadOf(body));

/** Reads a key whose record A has these fields, and gives that record with the upload's notes. */
export async function answerOf(fields, config = {}, write = toJson) {
  const { outputs, goldField } = setupOf(config);
  const usual = { tags: outputs[0].type === 'set' ? [] : [...outputs[0].labels.keys()][0] };
  if (goldField) usual[goldField] = 'SEND';
  const rows = [
    { id: 'A', ...usual, ...fields },
    { id: 'B', ...usual },
  ];
  const { key, notes } = await keyOf(write(rows), config);
  return { ...key[0], tags: key[0].slots[0], notes: [...notes] };
}

/** Reads one record of a run with no key to hold it against. */
export async function recordOf(fields, config = {}, write = toJson) {
  const setup = setupOf(config);
  const open = await openRun(setup, write([{ id: 'A', route: 'SEND', ...fields }]));
  const key = open.entries.map(({ id }) => ({
    id,
    route: null,
    slots: setup.outputs.map(() => []),
    inputs: [],
    duplicateOf: null,
  }));
  const { run, notes } = await readPart(setup, open, key);
  return { ...run[0], tags: run[0].values[0], notes: [...notes] };
}

export const rowOf = (cells, config = {}) => recordOf(cells, config, toCsv);

export async function runOf(body, keyBody, config = {}, options = {}) {
  const frozen = await keyOf(keyBody, config);
  const read = await readRun(setupOf(config), uploadOf(body), frozen.key, {
    frozenInputs: inputsOf(frozen),
    ...options,
  });
  refuseKeyConflicts(read);
  return read;
}

export function stated(value, confidence = null, changes = {}) {
  return { value, confidence, applied: true, inherited: false, declined: false, ...changes };
}

export async function refusalOf(reading) {
  const refusal = await reading.then(
    () => 'accepted',
    (error) => error,
  );
  expect(refusal).toBeInstanceOf(Refusal);
  return refusal;
}

/** The upload has exactly one problem, and the detail says these words. */
export async function expectProblem(reading, code, ...words) {
  const refusal = await refusalOf(reading);
  expect([refusal.status, refusal.problems?.listed.map((problem) => problem.code)]).toEqual([422, [code]]);
  for (const word of words) expect(refusal.message).toContain(word);
  return refusal.problems.listed[0];
}

export const many = (count) => Array.from({ length: count }, (_, i) => `v${i}`);

export const nested = (levels) => (levels === 0 ? 'x' : { a: nested(levels - 1) });

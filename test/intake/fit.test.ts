import { describe, expect, it } from 'vitest';
import { pairUp } from '../../src/engine/pairing.ts';
import * as reading from '../../src/engine/reading.ts';
import { checkAnswers, checkCaseAgainstKey, checkPairing, checkRunRecords } from '../../src/intake/fit.ts';
import { Problems } from '../../src/refusal.ts';
import { looseId } from '../../src/spelling/text.ts';
import { DECLINING, GOLD, gate, keyOf, LABEL, runOf, SET, setupFor } from '../engine/builders.ts';

function problemsFrom(check) {
  const problems = new Problems();
  check(problems);
  return problems.listed;
}

const problem = (code, field, words) => [{ code, field, record: 'r0', message: expect.stringMatching(words) }];
const label = { outputs: { tags: DECLINING }, equivalents: { tags: [['a', 'Alpha']] } };
const allowed = { allowed_values: { tags: ['a'] } };

describe('a key record', () => {
  it.each([
    [GOLD, { gold: 'ASK', key: 'anything' }, []],
    [label, { key: 'Alpha' }, []],
    [label, { key: 'unsure' }, []],
    [GOLD, { gold: 'ASKK' }, problem('unknown_route', 'gold', 'Did you mean "ASK"')],
    [allowed, { key: 'a|x' }, problem('key_value_not_allowed', 'tags', '"x" is not among the allowed_values')],
    [label, { key: 'x' }, problem('unknown_key_label', 'tags', '"x" is not among the labels')],
  ])('%#: %j with %j', (config, record, expected) => {
    expect(problemsFrom((found) => checkAnswers(setupFor(config), keyOf([record]), found))).toEqual(expected);
  });
});

describe('a run record', () => {
  it.each([
    [{}, { said: 'a x', key: 'a A' }, []],
    [{}, { went: 'send' }, problem('route_case', 'route', 'letter case from "SEND"')],
    [{}, { went: 'ESCALATE' }, problem('unknown_route', 'route', 'Send one of SEND, ALSO_SEND, ASK')],
    [{}, { said: 'A', key: 'z a|b' }, problem('value_case', 'tags', 'from a value in the key. Correct the key')],
    [{ equivalents: { tags: [['a', 'A']] } }, { said: 'A', key: 'a' }, []],
    [allowed, { said: 'A', key: 'a' }, []],
    [label, { said: 'B', key: 'a' }, problem('value_case', 'tags', 'from the label "b". Send the label')],
    [label, { said: 'alpha', key: 'b' }, problem('value_case', 'tags', '"Alpha"')],
    [label, { said: 'UNSURE', key: 'b' }, problem('value_case', 'tags', '"unsure"')],
    [label, { said: 'b', key: 'a' }, []],
    [label, { said: 'unsure', key: 'a' }, []],
    [label, { said: 'x', key: 'a' }, []],
    [label, { said: '?B', key: 'a' }, []],
    [{ outputs: { tags: { ...LABEL, field: 'route' } } }, { said: 'B' }, []],
    [gate('own'), {}, []],
    [gate('own'), { fields: { own: '0' } }, []],
    [gate('own'), { fields: { own: '1' } }, []],
    [gate(1), { fields: { 1: 'text' } }, []],
    [gate('own'), { fields: { own: '80' } }, problem('bad_threshold', 'own', '"80"')],
    [gate('own'), { fields: { own: '-0.1' } }, problem('bad_threshold', 'own', 'from 0 to 1')],
    [gate('own'), { fields: { own: 'high' } }, problem('bad_threshold', 'own', '"high"')],
  ])('%#: %j with %j', (config, record, expected) => {
    const check = (found) => {
      checkRunRecords(setupFor(config), runOf([record]), found);
      checkCaseAgainstKey(setupFor(config), runOf([record]), keyOf([record]), found);
    };
    expect(problemsFrom(check)).toEqual(expected);
  });
});

describe('a run against its key', () => {
  it('names strays and missing records, and the id that a spreadsheet changed', () => {
    const run = runOf([{ id: '7' }, { id: 'both' }, { id: 'stray' }]);
    const pairing = pairUp(keyOf([{ id: '007' }, { id: 'both' }]), run);
    expect(problemsFrom((found) => checkPairing(run, pairing, found))).toEqual([
      { code: 'unknown_record', record: '7', message: expect.stringContaining('Did you mean "007"?') },
      { code: 'unknown_record', record: 'stray', message: expect.stringContaining('Add it to the key') },
      { code: 'missing_record', record: '007', message: expect.stringContaining('Send every record') },
    ]);
  });

  it('loosens an id only as a spreadsheet would', () => {
    expect(['AB', '000', '100', '7.00', 'v.0', '1.05'].map(looseId)).toEqual(['ab', '0', '100', '7', 'v.0', '1.05']);
  });
});

describe('how a config reads its files', () => {
  const config = {
    id_field: 'ref',
    input_field: 'text',
    failed_field: 'oops',
    routing: { field: 'decision', gold_field: 'gold' },
    outputs: {
      kind: { ...LABEL, confidence_field: 'sure', decline: { field: 'pass' } },
      tags: { ...SET, field: 'out', key_field: 'want', rejected_field: 'no', value_key: 'v', confidence_key: 'c' },
    },
    trap_field: 'trap',
    duplicate_of_field: 'copy_of',
    groups: { desk: { field: 'team' }, model: { field: 'llm', from: 'predictions' } },
    thresholds: { auto_publish: { kind: 0.5, tags: 'own' } },
    whatif: { movable_field: 'by', movable_values: ['gate'] },
  };

  it('is pinned for a key, since it is stored', () => {
    expect(reading.keyReading(setupFor(config))).toEqual({
      id_field: 'ref',
      'routing.gold_field': 'gold',
      input_field: ['text'],
      trap_field: 'trap',
      duplicate_of_field: 'copy_of',
      'groups.desk': 'team',
      'outputs.kind': 'label',
      'outputs.kind.key_field': 'kind',
      'outputs.tags': 'set',
      'outputs.tags.key_field': 'want',
    });
  });

  it('is pinned for a run', () => {
    expect(reading.runReading(setupFor(config))).toEqual({
      id_field: 'ref',
      'routing.field': 'decision',
      failed_field: 'oops',
      'outputs.kind': 'label',
      'outputs.kind.field': 'kind',
      'outputs.kind.value_key': 'value',
      'outputs.kind.confidence_key': 'confidence',
      'outputs.kind.confidence_field': 'sure',
      'outputs.kind.decline.field': 'pass',
      'outputs.tags': 'set',
      'outputs.tags.field': 'out',
      'outputs.tags.value_key': 'v',
      'outputs.tags.confidence_key': 'c',
      'outputs.tags.rejected_field': 'no',
    });
  });

  it('lists the fields of each side', () => {
    const setup = setupFor(config);
    expect(reading.keyFields(setup)).toEqual(['gold', 'kind', 'want', 'trap', 'copy_of', 'team', 'text']);
    expect(reading.gradedFields(setup)).toEqual(['decision', 'kind', 'sure', 'pass', 'out', 'no', 'oops', 'scored']);
    expect(reading.namedFields(setup)).toEqual(['own', 'by', 'llm']);
  });

  it('has defaults', () => {
    expect(setupFor()).toMatchObject({
      idFields: { key: ['id'], run: ['id'] },
      routeField: 'route',
      failedField: 'error',
      inputFields: [],
    });
    expect(setupFor({ failed_field: null }).failedField).toBeUndefined();
    expect(reading.keyFields(setupFor())).toEqual(['tags']);
    expect(setupFor({ outputs: { constructor: SET }, thresholds: { auto_publish: {} } }).thresholds.gates).toEqual([]);
  });

  it('names the first setting that differs', () => {
    expect(reading.differingSetting({ a: ['x'] }, { a: ['x'], b: 'y' })).toBe('b');
    expect(reading.differingSetting({ a: ['x'], b: undefined }, { a: ['x'] })).toBeUndefined();
  });
});

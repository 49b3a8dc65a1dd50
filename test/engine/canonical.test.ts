import { describe, expect, it } from 'vitest';
import * as canonical from '../../src/engine/canonical.ts';
import { keyChanges } from '../../src/engine/keys/key-changes.ts';
import { answerTo, pairUp, recordsInCommon, sameInput } from '../../src/engine/pairing.ts';
import { compareText, distinct, mergeRepeats, tidySlots } from '../../src/engine/records.ts';
import { numberIn } from '../../src/spelling/numbers.ts';
import { keyOf, LABEL, runOf, SET, setupFor, stated } from './builders.ts';

describe('the canonical form, which is the stored format', () => {
  const config = { outputs: { tags: SET, kind: LABEL }, groups: { desk: { field: 'desk' } } };
  const cases = [
    { id: 'b', went: 'ASK', said: ';', key: 'a;', failed: true, copyOf: 'a' },
    {
      id: 'a',
      gold: 'SEND',
      said: '?a;z y@0.5 -x@0.25 ^w',
      key: 'a;q|p é',
      fields: { n: '1' },
      traps: ['t'],
      groups: [['g']],
      inputs: ['i'],
    },
  ];
  const RUN_RECORD = '["a","SEND",0,[[["a",null,5]],[["w",null,2],["x",0.25,1],["y",0.5],"z"]],{"n":"1"}]';
  const RUN = `{"outputs":["kind","tags"]}\n${RUN_RECORD}\n["b","ASK",1,[[],[]],{}]`;
  const KEY_RECORD = '["a","SEND",[["a"],["é",["p","q"]]],["t"],[["g"]],null,["i"]]';
  const KEY = `{"outputs":["kind","tags"],"groups":["desk"]}\n${KEY_RECORD}\n["b",null,[["a"],[]],[],[],"a",[]]`;

  it('is pinned for a run', () => {
    const run = runOf(cases);
    expect([`${canonical.writeRun(setupFor(config), run)}`, canonical.writeRunRecord(run[0])]).toEqual([
      RUN,
      RUN_RECORD,
    ]);
    expect([canonical.parseRun(RUN), ...canonical.parseRunRecords([RUN_RECORD])]).toEqual([run, run[0]]);
  });

  it('has one line for each record, however long the run', () => {
    const run = runOf(Array.from({ length: 501 }, () => ({ said: '荷' })));
    const lines = run.map(({ id }) => `["${id}","SEND",0,[["荷"]],{}]`).join('\n');
    expect(`${canonical.writeRunRecords(run)}`).toBe(lines);
    expect(`${canonical.writeRun(setupFor(), run)}`).toBe(`{"outputs":["tags"]}\n${lines}`);
  });

  it('is pinned for a key', () => {
    const key = keyOf(cases);
    expect([canonical.writeKey(setupFor(config), key), canonical.writeKeyRecord(key[0])]).toEqual([KEY, KEY_RECORD]);
    expect([canonical.parseKeyRecords(canonical.recordLines(KEY)), ...canonical.parseKeyRecords([KEY_RECORD])]).toEqual(
      [key, key[0]],
    );
  });

  it('has the fingerprints that sha256sum gives', () => {
    expect(canonical.fingerprint(RUN)).toBe('2f7261888351de486726b097dd001a6d8fc5150b4f31515fc232b8528b35b9e4');
    expect(canonical.fingerprint(KEY)).toBe('d540c9fae5f64493087ee02adc8503357306d5be6e3cba5308f364934052157a');
    expect(canonical.digest('abc')).toBe('ungWv48Bz-pBQUDeXa4iI7');
  });

  it('puts names in order at every depth, and leaves lists alone', () => {
    expect(canonical.sortedJson({ b: [2, { z: null, y: 'é' }], a: 1 })).toBe('{"a":1,"b":[2,{"y":"é","z":null}]}');
  });
});

describe('clean records', () => {
  it('orders text by code unit', () => {
    expect([compareText('Z', 'a'), compareText('a', 'a'), compareText('9', '10')]).toEqual([-1, 0, 1]);
    expect([distinct(['b', 'a', 'b']), distinct(['a', 'a'])]).toEqual([['a', 'b'], ['a']]);
  });

  it.each([
    ['a@0.2 a@0.7', 'a@0.7'],
    ['-a@0.9 a@0.2', 'a@0.2'],
    ['a a@0', 'a@0'],
    ['^a@0.5 a@0.5', 'a@0.5'],
    ['b a', 'a b'],
  ])('merges %s into %s, in either order', (given, merged) => {
    const values = (text) => text.split(' ').map(stated);
    expect(mergeRepeats(values(given))).toEqual(values(merged));
    expect(mergeRepeats(values(given).reverse())).toEqual(values(merged));
  });

  it('tidies slots: single values first, then the choices', () => {
    expect(tidySlots([['d', 'c'], 'z', ['a', 'a'], ['c', 'd'], 'a'])).toEqual(['a', 'z', ['c', 'd']]);
  });

  it('reads decimals, and nothing else, as numbers', () => {
    expect(['12', '-10.25', '+.25', '3.', '1E-10', '2e10'].map(numberIn)).toEqual([12, -10.25, 0.25, 3, 1e-10, 2e10]);
    for (const text of ['', '0x1', '1 kg', 'a1', '.', ['1'], undefined]) expect(numberIn(text)).toBeUndefined();
  });
});

describe('pairing', () => {
  const withIds = (ids) => keyOf([...ids].map((id) => ({ id })));

  it('finds the answers, the strays and the missing', () => {
    const { answers, missing } = pairUp(withIds('abdf'), withIds('bcd'));
    expect([answers.map((answer) => answer?.id), missing]).toEqual([
      ['b', undefined, 'd'],
      ['a', 'f'],
    ]);
    expect(pairUp(withIds('a'), withIds('z'))).toEqual({ answers: [undefined], missing: ['a'] });
  });

  it.each([
    ['xy', 'xy', true],
    ['xy', 'xz', false],
    ['xy', 'yx', false],
    ['y', 'xy', true],
    ['', 'x', true],
    ['xq', 'xyz', false],
  ])('inputs %j and %j are the same: %s', (a, b, same) => {
    const [first, second] = keyOf([{ inputs: [...a] }, { inputs: [...b] }]);
    expect([sameInput(first, second), sameInput(second, first)]).toEqual([same, same]);
  });

  it('keeps the records that another key has with the same input', () => {
    const own = [{ inputs: ['x'] }, { inputs: ['y'] }, { inputs: ['z'] }];
    const common = recordsInCommon(runOf(own), keyOf(own), keyOf([{ inputs: ['x'] }, { inputs: ['edited'] }]));
    expect(common.map(({ id }) => id)).toEqual(['r0']);
  });

  it('says what a new key adds, removes and changes', () => {
    const before = keyOf([{ id: 'gone' }, { id: 'same' }, { id: 'edited', key: 'a' }]);
    const after = keyOf([{ id: 'new' }, { id: 'same' }, { id: 'edited', key: 'b' }]);
    expect(keyChanges(before, after)).toEqual({ added: ['new'], removed: ['gone'], changed: ['edited'] });
  });
});

it("finds one record's answer in a key of any size, or that it has none", () => {
  for (let size = 0; size <= 6; size++) {
    const key = keyOf([...'bdfhjl'].slice(0, size).map((id) => ({ id })));
    for (const id of 'abcdefghijklm') expect(answerTo(key, id)).toBe(key.find((record) => record.id === id));
  }
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { carryRulings } from '../../src/engine/keys/carry-rulings.ts';
import { mergeEdit } from '../../src/engine/keys/merge.ts';
import { withoutRecords } from '../../src/engine/keys/remove-records.ts';
import { indexById, sheetOf } from '../../src/engine/keys/ruled-key.ts';
import { applyRulings } from '../../src/engine/keys/rulings.ts';
import { readRulings } from '../../src/intake/read-rulings.ts';
import { LIMITS } from '../../src/limits.ts';
import { GOLD, keyOf, LABEL, refusalOf, SET, setupFor } from './builders.ts';

const on = (value, ruling, more = {}) => ({ id: 'r0', output: 'tags', value, ruling, ...more });
const CARS = { equivalents: { tags: [['car', 'auto']] } };
const AS_LABEL = { outputs: { tags: LABEL } };
const SEEDED = { seed: 1, numRuns: 200 };

const uploaded = (cases, config = {}) => ({ setup: setupFor(config), key: keyOf(cases), sheet: new Map() });
const rule = (key, batch, earlier = [], author = 'desk') =>
  applyRulings(key, earlier, readRulings(key.setup, batch), author);

describe('rulings', () => {
  /** Applies one batch after another, and gives the slots left and how many rulings each batch recorded. */
  function ruled(config, slots, ...batches) {
    let key = uploaded([{ key: slots }], config);
    const history = [];
    const recorded = batches.map((batch) => {
      const { rulings, ...next } = rule(key, batch, history);
      key = next;
      history.push(...rulings.map((ruling) => ({ ...ruling, createdBy: 'desk' })));
      return rulings.length;
    });
    return [key.key[0].slots[0], recorded];
  }

  it.each([
    ['adds a value', 'z', [[on('a', 'add')]], ['a', 'z'], [1]],
    ['adds under the first name', '', [[on(' auto ', 'add')]], ['car'], [1]],
    ['changes nothing where a slot has the value', 'auto|bus', [[on('car', 'add')]], [['auto', 'bus']], [1]],
    ['leaves the key alone otherwise', 'z', [[on('a', 'reject'), on('Z', 'pending')]], ['z'], [2]],
    ['lets the latest stand', 'z', [[on('a', 'add')], [on('a', 'reject')]], ['z'], [1, 1]],
    ['within one batch too', '', [[on('a', 'add'), on('a', 'reject')]], [], [2]],
    ['never undoes an add with pending', '', [[on('a', 'add')], [on('a', 'pending')]], ['a'], [1, 1]],
    ['takes back only what a ruling added', 'a', [[on('a', 'add')], [on('a', 'reject')]], ['a'], [1, 1]],
    ['records a retry once', '', [[on('a', 'add')], [on('a', 'add')]], ['a'], [1, 0]],
    [
      'records a second opinion',
      '',
      [{}, { by: 'b' }, { by: 'b', on: 'o' }].map((more) => [on('a', 'reject', more)]),
      [],
      [1, 1, 1],
    ],
    ['records a change of mind', '', [[on('a', 'pending')], [on('a', 'reject')]], [], [1, 1]],
    ['sets a whole answer from a cell', 'z', [[on('b | a', 'set')], [on(['a', 'b'], 'set')]], ['a', 'b'], [1, 0]],
    ['sets choices', 'z', [[on([{ any_of: ['b', 'a'] }], 'set')]], [['a', 'b']], [1]],
    ['sets no values', 'z', [[on(null, 'set')]], [], [1]],
    ['sets an earlier answer again', '', ['a', 'b', 'a'].map((value) => [on(value, 'set')]), ['a'], [1, 1, 1]],
  ])('%s', (_, slots, batches, left, recorded) => {
    expect(ruled(CARS, slots, ...batches)).toEqual([left, recorded]);
  });

  it("goes back to the sheet's label when the ruled one is rejected", () => {
    expect(ruled(AS_LABEL, 'a', [on('b', 'set')], [on('c', 'reject')])[0]).toEqual(['b']);
    expect(ruled(AS_LABEL, 'a', [on('b', 'set')], [on('b', 'reject')], [on('a', 'reject')])[0]).toEqual(['a']);
  });

  it('reads ids and values as text, and leaves the earlier key as it was', () => {
    const before = uploaded([{ id: '7' }, { id: '8' }]);
    const given = on(5, 'add', { id: 7, by: 'the editor' });
    const { rulings, key, sheet } = rule(before, [given]);
    expect(rulings).toMatchObject([{ ...given, id: '7', value: '5', note: null, on: null }]);
    expect([key, before.key]).toEqual([keyOf([{ id: '7', key: '5' }, { id: '8' }]), keyOf([{ id: '7' }, { id: '8' }])]);
    expect([...sheet.values()]).toEqual([before.key[0]]);
  });

  it("records another author's agreement, and not a retry", () => {
    const first = rule(uploaded([{}]), [on('a', 'reject')]).rulings;
    const again = (author) =>
      rule(uploaded([{}]), [on('a', 'reject')], [{ ...first[0], createdBy: 'desk' }], author).rulings;
    expect([again('desk'), again('legal')]).toEqual([[], first]);
  });

  it('takes out every name that was added before the names became equivalent', () => {
    const both = rule(uploaded([{ key: 'z' }]), [on('car', 'add'), on('auto', 'add')]);
    expect(rule({ ...both, setup: setupFor(CARS) }, [on('car', 'reject')]).key).toEqual(keyOf([{ key: 'z' }]));
  });

  it('sets the route, or the output that names it where the key has no routes', () => {
    const toAsk = [{ id: 'r0', ruling: 'set_route', value: 'ask' }];
    expect(rule(uploaded([{ gold: 'SEND' }], GOLD), toAsk).key[0].route).toBe('ASK');
    const router = {
      outputs: { queue: { type: 'label', field: 'route', key_field: 'right', labels: ['SEND', 'ASK'] } },
    };
    expect(rule(uploaded([{ key: 'SEND' }], router), toAsk).key[0].slots).toEqual([['ASK']]);
  });

  const full = Array.from({ length: LIMITS.valuesPerOutput }, (_, i) => `v${i}`).join(' ');
  it.each([
    [{}, '', on('a', 'add', { id: 'r9' }), 'r9: not in the current key'],
    [{}, '', on('a', 'add', { output: 'tag' }), 'Did you mean "tags"?'],
    [AS_LABEL, 'a', on('b', 'add'), 'tags is not a set'],
    [AS_LABEL, 'a', on('x', 'set'), 'not among the labels'],
    [{}, '', on('a, b', 'set'), 'one value or several'],
    [{}, '', { id: 'r0', ruling: 'set_route', value: 'ASK' }, 'the key has no routes'],
    [{}, '', on(' ', 'reject'), 'the value is empty'],
    [{ allowed_values: { tags: ['a'] } }, '', on('x', 'add'), 'not among the allowed_values'],
    [{}, 'z a|b', on('A', 'add'), 'differs only by letter case'],
    [{}, full, on('a', 'add'), 'the limit'],
  ])('refuses the whole batch for a bad ruling (%#)', (config, slots, ruling, words) => {
    const { status, code, detail } = refusalOf(() => ruled(config, slots, [ruling]));
    expect([status, code]).toEqual([422, 'bad_ruling']);
    expect(detail).toContain('No ruling was recorded.');
    expect(detail).toContain(words);
  });

  it('takes a value that the vocabulary has, and one that a full record already has', () => {
    expect(ruled({ allowed_values: { tags: ['a', 'A'] } }, 'a', [on('A', 'add')])).toEqual([['A', 'a'], [1]]);
    expect(ruled({}, full, [on('v0', 'add')])[1]).toEqual([1]);
  });
});

describe('a sheet that is uploaded after a ruling', () => {
  const frozen = rule(uploaded([{ key: 'a', inputs: ['one'] }]), [on('car', 'add')]);
  const ruling = [{ id: 'r0', output: 'tags', field: 'tags', slots: ['a', 'car'] }];
  const carry = (config, record, fits = true) => carryRulings(frozen, setupFor(config), keyOf([record]), () => fits);

  it.each([
    ['as it was', {}, { key: 'a', inputs: ['one'] }, 'a car'],
    ['with another input field too', {}, { key: 'a', inputs: ['one', 'two'] }, 'a car'],
    [
      'with another output before it',
      { outputs: { other: SET, tags: SET } },
      { key: 'z;a', inputs: ['one'] },
      'z;a car',
    ],
  ])('keeps the ruling %s', (_, config, record, key) =>
    expect(carry(config, record)).toMatchObject({ key: keyOf([{ ...record, key }]), kept: ruling, lapsed: [] }),
  );

  it.each([
    ['with another answer', {}, { key: 'z', inputs: ['one'] }, true],
    ['with another input', {}, { key: 'a', inputs: ['other'] }, true],
    ['without the record', {}, { id: 'r1', key: 'a', inputs: ['one'] }, true],
    ['once it is not allowed', {}, { key: 'a', inputs: ['one'] }, false],
    ['without the output', { outputs: { other: SET } }, { key: 'a' }, true],
  ])('loses the ruling %s', (_, config, record, fits) =>
    expect(carry(config, record, fits)).toMatchObject({
      key: keyOf([record]),
      sheet: new Map(),
      kept: [],
      lapsed: ruling,
    }),
  );

  it('needs the ruling no longer once it has the ruled answer', () => {
    const { sheet, kept, lapsed } = carry({}, { key: 'a car', inputs: ['one'] });
    expect([sheet.size, kept, lapsed]).toEqual([0, [], []]);
  });

  it('changes nothing when it is the same sheet, whatever the rulings were', () => {
    const anyRuling = fc.record({
      id: fc.constantFrom('r0', 'r1'),
      output: fc.constant('tags'),
      value: fc.constantFrom('a', 'b', 'c'),
      ruling: fc.constantFrom('add', 'reject', 'pending', 'set'),
    });
    const sheet = uploaded([{ key: 'a' }, { key: 'b c' }]);
    const holds = (batch) => {
      const after = rule(sheet, batch);
      expect(sheetOf(after)).toEqual(sheet.key);
      const again = carryRulings(after, sheet.setup, sheet.key, () => true);
      expect([again.key, again.sheet, again.lapsed]).toEqual([after.key, after.sheet, []]);
    };
    fc.assert(fc.property(fc.array(anyRuling), holds), SEEDED);
  });
});

describe('two edits of one key', () => {
  /** Each of four records has one of two answers, or is not there. */
  const anyKey = fc
    .array(fc.constantFrom('a', 'b', null), { minLength: 4, maxLength: 4 })
    .map((answers) => uploaded(answers.flatMap((key, i) => (key ? { id: `r${i}`, key } : []))));
  const answerIn = ({ key }, id) => indexById(key).get(id)?.slots[0][0];

  it('conflict exactly where both changed a record in different ways, and otherwise lose neither', () => {
    const holds = (base, mine, theirs) => {
      const merged = mergeEdit(base, mine, theirs);
      for (const id of ['r0', 'r1', 'r2', 'r3']) {
        const [was, ...edits] = [base, mine, theirs].map((key) => answerIn(key, id));
        const changes = [...new Set(edits.filter((answer) => answer !== was))];
        expect(merged.conflicts.includes(id)).toBe(changes.length === 2);
        if (changes.length < 2) expect(answerIn(merged, id)).toBe(changes.length === 1 ? changes[0] : was);
      }
    };
    fc.assert(fc.property(anyKey, anyKey, anyKey, holds), SEEDED);
  });
});

describe('a key without some of its records', () => {
  const key = uploaded([{}, { copyOf: 'r0' }, { copyOf: 'r0' }, { copyOf: 'r1' }]);

  it.each([
    [['r0'], [null, 'r1', 'r1']],
    [['r1'], [null, 'r0', 'r0']],
    [
      ['r0', 'r1'],
      [null, 'r2'],
    ],
  ])('has no copy of a record that has gone: %s', (ids, originals) =>
    expect(withoutRecords(key, new Set(ids)).key.map((record) => record.duplicateOf)).toEqual(originals),
  );
});

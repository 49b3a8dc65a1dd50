import { describe, expect, it } from 'vitest';
import { carryRulings } from '../../src/engine/keys/carry-rulings.ts';
import { KeyGaps } from '../../src/engine/keys/key-gaps.ts';
import { applyRulings, standingRulings } from '../../src/engine/keys/rulings.ts';
import { LIMITS } from '../../src/limits.ts';
import { graded, keyOf, LABEL, refusalOf, SET, setupFor, times } from './builders.ts';

const on = (value, ruling, more = {}) => ({ id: 'r0', output: 'tags', value, ruling, ...more });
const CARS = { equivalents: { tags: [['car', 'auto']] } };

describe('key gaps', () => {
  function gapsIn(config, runs, rulings = []) {
    const setup = setupFor(config);
    const gaps = new KeyGaps(setup, standingRulings(setup, rulings));
    for (const cases of runs) gaps.addRun(graded(config, cases).judgments);
    return gaps.list();
  }

  it('lists those stated in every run first', () => {
    const gap = { id: 'r0', output: 'tags', clears_silent_error: false, ruling: null };
    expect(gapsIn({}, [[{ went: 'ASK', said: 'a k z', key: 'k' }], [{ said: 'k -z', key: 'k' }]])).toEqual([
      { ...gap, value: 'z', stated_in: 2, applied_in: 1, every_run: true },
      { ...gap, value: 'a', stated_in: 1, applied_in: 1, every_run: false },
    ]);
  });

  it('leaves out labels, inherited and unknown values, failed calls and dropped duplicates', () => {
    const config = { outputs: { kind: LABEL, tags: SET }, allowed_values: { tags: ['a', 'b'] } };
    const record = { said: 'b;a', key: 'a;' };
    const cases = [
      { ...record, said: 'b;^a b x' },
      { ...record, failed: true },
      { ...record, went: 'DROP' },
    ];
    expect(gapsIn(config, [cases])).toMatchObject([{ id: 'r0', output: 'tags', value: 'b' }]);
  });

  it('says whether adding the applied ones would clear a silent error, and lists those first', () => {
    const gaps = gapsIn({}, [
      [
        { said: 'x', key: 'm' },
        { said: '-a k y z', key: 'k' },
      ],
    ]);
    const rows = gaps.map((gap) => `${gap.id} ${gap.value} ${gap.clears_silent_error}`);
    expect(rows).toEqual(['r1 y true', 'r1 z true', 'r0 x false', 'r1 a false']);
  });

  it('orders the rest by id, output and value, whichever run stated them', () => {
    const runs = [
      [';', '-a;'],
      [';-b', ';'],
      [';-a', ';'],
      ['-z;', ';'],
    ];
    const gaps = gapsIn(
      { outputs: { x: SET, y: SET } },
      runs.map((run) => run.map((said) => ({ said, key: ';' }))),
    );
    expect(gaps.map((gap) => `${gap.id} ${gap.output} ${gap.value}`)).toEqual(['r0 x z', 'r0 y a', 'r0 y b', 'r1 x a']);
  });

  it('does not list a rejected value again, under any of its names', () => {
    const rulings = [
      on('auto', 'reject'),
      on('p', 'reject'),
      on('p', 'pending'),
      on('p', 'reject', { output: 'gone' }),
    ];
    expect(gapsIn(CARS, [[{ said: 'car p' }]], rulings)).toMatchObject([
      { value: 'p', ruling: 'pending', clears_silent_error: false },
    ]);
  });

  it('refuses more than the limit', () => {
    const said = Array.from({ length: 200 }, (_, i) => `-${100 + i}`).join(' ');
    const { setup, judgments } = graded({}, times(LIMITS.keyGaps / 200, { said }));
    const gaps = new KeyGaps(setup, new Map());
    gaps.addRun(judgments);
    const refusal = refusalOf(() => gaps.addRun(graded({}, [{ said: 'one-more' }]).judgments));
    expect(refusal).toEqual({ status: 422, code: 'too_many_gaps', detail: expect.stringContaining('allowed_values') });
  });
});

describe('rulings', () => {
  /** Applies one batch after another, and gives the slots left and how many rulings each batch recorded. */
  function ruled(config, slots, ...batches) {
    let key = keyOf([{ key: slots }]);
    const history = [];
    const recorded = batches.map((batch) => {
      const result = applyRulings(setupFor(config), key, history, batch);
      key = result.key;
      history.push(...result.rulings);
      return result.rulings.length;
    });
    return [key[0].slots[0], recorded];
  }

  it.each([
    ['adds a value', 'z', [[on('a', 'add')]], ['a', 'z'], [1]],
    ['adds under the first name', '', [[on(' auto ', 'add')]], ['car'], [1]],
    ['changes nothing where a slot has the value', 'auto|bus', [[on('car', 'add')]], [['auto', 'bus']], [1]],
    ['leaves the key alone otherwise', 'z', [[on('a', 'reject'), on('Z', 'pending')]], ['z'], [2]],
    ['lets the latest stand', 'z', [[on('a', 'add')], [on('a', 'reject')]], ['z'], [1, 1]],
    ['within one batch too', '', [[on('a', 'add'), on('a', 'pending')]], [], [2]],
    ['takes back only what a ruling added', 'a', [[on('a', 'add')], [on('a', 'reject')]], ['a'], [1, 1]],
    [
      'remembers what it added',
      '',
      [[on('a', 'add')], [on('a', 'add', { note: 'n' })], [on('a', 'reject')]],
      [],
      [1, 1, 1],
    ],
    ['records a retry once', '', [[on('a', 'add')], [on('a', 'add')]], ['a'], [1, 0]],
    [
      'records a second opinion',
      '',
      [{}, { by: 'b' }, { by: 'b', on: 'o' }].map((more) => [on('a', 'reject', more)]),
      [],
      [1, 1, 1],
    ],
    ['records a change of mind', '', [[on('a', 'pending')], [on('a', 'reject')]], [], [1, 1]],
  ])('%s', (_, slots, batches, left, recorded) => {
    expect(ruled(CARS, slots, ...batches)).toEqual([left, recorded]);
  });

  it('records who ruled, and leaves the earlier key as it was', () => {
    const key = keyOf([{ id: '7' }, { id: '8' }]);
    const given = on(5, 'add', { id: 7, by: 'the editor' });
    const result = applyRulings(setupFor(), key, [], [given]);
    expect(result.rulings).toEqual([{ ...given, id: '7', value: '5', note: null, on: null, added: true }]);
    expect([result.key, key]).toEqual([keyOf([{ id: '7', key: '5' }, { id: '8' }]), keyOf([{ id: '7' }, { id: '8' }])]);
  });

  it("records another author's agreement, and not a retry", () => {
    const first = applyRulings(setupFor(), keyOf([{}]), [], [on('a', 'reject')], 'desk').rulings;
    const again = (author) => applyRulings(setupFor(), keyOf([{}]), first, [on('a', 'reject')], author).rulings;
    expect([again('desk'), again('legal')]).toEqual([[], [{ ...first[0], createdBy: 'legal' }]]);
  });

  it('takes out every name that was added before the names became equivalent', () => {
    const first = applyRulings(setupFor(), keyOf([{ key: 'z' }]), [], [on('car', 'add'), on('auto', 'add')]);
    const again = applyRulings(setupFor(CARS), first.key, first.rulings, [on('auto', 'add', { note: 'Still' })]);
    const history = [...first.rulings, ...again.rulings];
    expect(again.key).toEqual(keyOf([{ key: 'auto car z' }]));
    expect(applyRulings(setupFor(CARS), again.key, history, [on('car', 'reject')]).key).toEqual(keyOf([{ key: 'z' }]));
  });

  it('adds again a value that a newer key has lost', () => {
    const { rulings } = applyRulings(setupFor(), keyOf([{}]), [], [on('a', 'add')]);
    expect(applyRulings(setupFor(), keyOf([{}]), rulings, [on('a', 'add')]).rulings).toEqual(rulings);
  });

  const full = Array.from({ length: LIMITS.valuesPerOutput }, (_, i) => `v${i}`).join(' ');
  it.each([
    [{}, '', on('a', 'add', { id: 'r9' }), 'r9: not in the current key'],
    [{}, '', on('a', 'add', { output: 'tag' }), 'Did you mean "tags"?'],
    [{ outputs: { tags: LABEL } }, 'a', on('b', 'add'), 'tags is not a set'],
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

describe('a key that is uploaded after a ruling', () => {
  const added = [on('car', 'add', { added: true })];
  const frozen = { key: 'a car', inputs: ['one'] };
  const carry = (config, was, record, configWas = {}) =>
    carryRulings(
      { setup: setupFor(configWas), key: keyOf([was]) },
      { setup: setupFor(config), key: keyOf([record]) },
      added,
    );

  it.each([
    ['as it was', { key: 'a', inputs: ['one'] }, 'a car'],
    ['beside a corrected answer', { key: 'z', inputs: ['one'] }, 'car z'],
    ['with another input field too', { key: '', inputs: ['one', 'two'] }, 'car'],
  ])('gets its value %s', (_, record, key) =>
    expect(carry({}, frozen, record)).toEqual({ key: keyOf([{ ...record, key }]), carried: added, lapsed: [] }),
  );

  it.each([
    ['with another input', {}, { key: 'a', inputs: ['other'] }],
    ['without the record', {}, { id: 'r1', key: 'a', inputs: ['one'] }],
    ['once it is not allowed', { allowed_values: { tags: ['a'] } }, { key: 'a' }],
    ['without the output', { outputs: { other: SET } }, { key: 'a' }],
  ])('loses its value %s', (_, config, record) =>
    expect(carry(config, frozen, record)).toEqual({ key: keyOf([record]), carried: [], lapsed: added }),
  );

  const two = { outputs: { other: SET, tags: SET } };
  it.each([
    ['has it under another name', CARS, frozen, { key: 'auto' }],
    ['follows a key that had lost it', {}, { key: 'a' }, { key: 'a' }],
    ['follows a key that had lost the record', {}, { ...frozen, id: 'r1' }, { key: 'a' }],
    ['follows a key that had it only in another output', two, { key: 'car;a' }, { key: 'car;a' }, two],
    ['follows a key that had lost the output', {}, frozen, { key: 'a' }, { outputs: { other: SET } }],
  ])('stays as it is when it %s', (_, config, was, record, configWas) =>
    expect(carry(config, was, record, configWas)).toEqual({ key: keyOf([record]), carried: [], lapsed: [] }),
  );
});

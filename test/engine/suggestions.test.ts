import { describe, expect, it } from 'vitest';
import { bitsOf, countAmong, countEither, has } from '../../src/engine/suggestions/bits.ts';
import { listCandidates } from '../../src/engine/suggestions/candidates.ts';
import { dealFolds } from '../../src/engine/suggestions/folds.ts';
import { search } from '../../src/engine/suggestions/search.ts';
import { suggest } from '../../src/engine/suggestions/suggest.ts';
import { compileCondition } from '../../src/engine/what-if/condition.ts';
import { nameRules } from '../../src/engine/what-if/wording.ts';
import { codes, fraction, GOLD, graded, SET, setupFor, times } from './builders.ts';

const BY_ROUTE = { ...GOLD, wrong_when: 'gold_route' };
const TWO = { outputs: { kind: SET, tags: SET } };
const DESKS = { groups: { desk: { field: 'desk', from: 'predictions' } } };

const range = (from, to) => Array.from({ length: to - from }, (_, i) => from + i);

describe('suggestions', () => {
  const errors = (count, said, more = {}) => times(count, { gold: 'ASK', said, ...more });
  const fine = (count, said = '', more = {}) => times(count, { gold: 'SEND', said, ...more });
  const figures = (headline) => `${fraction(headline.silent_error_rate)} ${headline.needless_reviews}`;

  function suggestFor(cases, config = {}) {
    const { setup, judgments } = graded({ ...BY_ROUTE, ...config }, cases.flat());
    return suggest(setup, 'run', judgments);
  }

  it('finds the value behind the errors, and it holds up on records that it had not seen', () => {
    const answer = suggestFor([fine(1, 'award', { went: 'ASK' }), errors(10, '-award'), fine(30, 'other')]);
    const name = 'Send award to a person';
    expect(answer).toMatchObject({ run: 'run', warnings: [] });
    expect(answer.rows).toMatchObject([
      { name, policy: { name, hold_if: [{ output: 'tags', value: 'award' }] }, beats_chance: true },
    ]);
    const [{ headline, cross_validated }] = answer.rows;
    expect([answer.as_run, headline, cross_validated].map(figures)).toEqual(['10/40 1', '0/30 1', '0/30 1']);
    expect(codes(answer.notes)).toContain('confirm_with_fresh_run');
  });

  it('offers the free fix, then the thorough one at its price', () => {
    const { rows, warnings } = suggestFor([errors(10, 'a'), errors(5, 'b'), fine(10, 'b'), fine(30, 'c')]);
    expect(rows.map((row) => [row.name, figures(row.headline)])).toEqual([
      ['Send a to a person', '5/45 0'],
      ['Send a or b to a person', '0/30 10'],
    ]);
    expect(warnings).toEqual([]);
  });

  it('claims a gain when any one row holds up', () => {
    const { rows, warnings } = suggestFor([errors(2, 'a'), errors(10, 'b'), fine(10, 'b'), fine(30, 'c')]);
    expect([rows.map((row) => row.beats_chance), warnings]).toEqual([[false, true], []]);
  });

  it('claims nothing for rules that only fit the records that they were chosen on', () => {
    const pairs = range(0, 3).flatMap((i) => [errors(1, `v${i}`), fine(1, `v${i}`)]);
    const { rows, warnings } = suggestFor([...pairs, fine(30, 'other')]);
    const [{ headline, cross_validated, beats_chance }] = rows;
    expect([figures(headline), cross_validated.silent_error_rate.count, beats_chance]).toEqual(['0/30 3', 3, false]);
    expect(warnings).toEqual([{ code: 'no_pattern_found', message: expect.stringContaining('no gain is claimed') }]);
  });

  it('counts as a price the review of a record that should be blocked', () => {
    const { rows } = suggestFor([errors(5, 'a'), errors(5, 'b', { gold: 'STOP' }), fine(30, 'c')]);
    expect(rows.map((row) => figures(row.headline))).toEqual(['5/35 0', '0/30 5']);
  });

  it("uses a run's groups, and no other field", () => {
    const cases = [errors(10, '', { fields: { desk: 'night' } }), fine(30)];
    expect(suggestFor(cases, DESKS).rows).toMatchObject([{ name: 'Send records whose desk is night to a person' }]);
    expect(suggestFor(cases).rows).toEqual([]);
  });

  it('says when there is nothing to fix, and when the run is an outage', () => {
    const { rows, warnings } = suggestFor([fine(1, '', { went: 'ASK', failed: true })]);
    expect([rows, codes(warnings)]).toEqual([[], ['outage', 'nothing_to_fix']]);
    expect(warnings[1].message).toContain('no silent errors');
  });
});

describe('candidate rules', () => {
  function candidatesFor(config, saids) {
    const { setup, judgments } = graded(
      config,
      saids.map((said) => ({ said, key: ';' })),
    );
    const out = judgments;
    return listCandidates(setup, out).map(({ condition, holds }) => ({
      condition,
      holds: [...holds].sort((a, b) => a - b),
      really: range(0, out.length).filter((i) => compileCondition(setup, condition)(out[i])),
    }));
  }

  it('hold just the records that the same rule holds in a policy', () => {
    const saids = [
      'a@0.35;a@0.9 -b@0.2',
      'a@1;a b@0.33',
      ';-a@0.6 b@0.7',
      'c;a@0.99 b',
      ';-a -b@0',
      ';a',
      'c;b@1',
      ';',
    ];
    const candidates = candidatesFor(TWO, saids);
    for (const { condition, holds, really } of candidates) expect(holds, JSON.stringify(condition)).toEqual(really);
    expect(candidates.map(({ condition }) => condition)).toEqual(
      expect.arrayContaining([
        { output: 'kind' },
        { output: 'tags', value: 'b', applied: false },
        { output: '*', applied: true, confidence_at_least: 0.9 },
        { output: 'tags', confidence_below: 0.25 },
      ]),
    );
  });

  it('read a group as a policy does: by its equivalents, or as a flag', () => {
    const groups = Object.fromEntries(['kind', 'error'].map((field) => [field, { field, from: 'predictions' }]));
    const { setup, judgments } = graded(
      { ...TWO, groups, equivalents: { kind: [['a', 'b']] } },
      ['a', 'b', 'c'].map((kind) => ({
        said: `${kind};`,
        key: ';',
        failed: kind !== 'a',
        fields: { kind, ...(kind !== 'a' && { error: 'timeout' }) },
      })),
    );
    const candidates = listCandidates(setup, judgments);
    expect(candidates.filter(({ condition }) => condition.field)).toEqual([
      { condition: { field: 'error', equals: 'true' }, holds: [1, 2] },
      { condition: { field: 'kind', equals: 'a' }, holds: [0, 1] },
    ]);
  });

  it('come plainest first, and leave out a rule that holds one record, or all', () => {
    const conditions = candidatesFor({}, ['a@0.52 once', 'a@0.7', 'a@0.9', '-b']).map(({ condition }) => condition);
    const plain = [{ value: 'a' }, { value: 'a', applied: true }, { applied: true }];
    const lines = [{ confidence_at_least: 0.7 }, { confidence_below: 0.75 }];
    const aboutA = plain.slice(0, 2).flatMap((rule) => lines.map((line) => ({ ...rule, ...line })));
    expect(conditions.slice(0, 7)).toEqual([...plain, ...aboutA].map((rule) => ({ output: 'tags', ...rule })));
    expect(conditions.filter(({ output }) => output !== 'tags')).toEqual([]);
  });

  it('name only the commonest values of a large vocabulary', () => {
    const many = `;${range(1000, 1300).join(' ')} z`;
    const values = new Set(
      candidatesFor(TWO, [many, many, ';z', ';']).flatMap(({ condition }) => condition.value ?? []),
    );
    expect([values.size, values.has('z')]).toEqual([250, true]);
  });
});

describe('the search', () => {
  /** Records 0 to 9 are the errors. Gives the rules chosen, from the free fix to the thorough one. */
  function chosen(setup, { size = 100, unseen = [] } = {}) {
    const among = (from, to) =>
      bitsOf(
        size,
        range(from, to).filter((record) => !unseen.includes(record)),
      );
    const candidates = Object.entries(setup).map(([value, holds]) => ({ condition: { value }, holds }));
    const found = search(candidates, { size, all: among(0, size), errors: among(0, 10), needless: among(10, size) });
    return found.map(({ conditions }) =>
      conditions
        .map(({ value }) => value)
        .sort()
        .join(''),
    );
  }

  it('pays more for a fix in each policy than in the one before', () => {
    const setup = { a: [0], b: [0, 1, 2, 3, 10], c: [0, 1, 2, 3, 4, 10, 11], d: [...range(0, 6), ...range(10, 15)] };
    expect(chosen({ ...setup, e: [...range(0, 7), ...range(10, 24)] })).toEqual(['a', 'b', 'c', 'd', 'e']);
  });

  it('takes three rules at most, and none that adds nothing', () => {
    expect(chosen({ d: [9], c: [7, 8], b: [4, 5, 6], a: [0, 1, 2, 3] })[0]).toBe('abc');
    expect(chosen({ a: [0, 1], b: [2, 3], c: [0, 1, 2, 3], d: [0, 1, 2, 3] })[0]).toBe('c');
  });

  it('looks past the best single rule, even when that has many twins', () => {
    const twins = Object.fromEntries([...'stuv'].map((name, i) => [name, [0, 1, 3, 4, 6, 99 - i]]));
    const setup = { ...twins, a: [0, 1, 2], b: [3, 4, 5], c: [6, 7, 8, 9] };
    expect(chosen(setup, { unseen: range(96, 100) })[0]).toBe('abc');
  });

  it('never offers a rule that holds errors no more often than other records', () => {
    expect(chosen({ a: [0, 1, 10, 11] }, { size: 20 })).toEqual(['', '', '', '', '']);
    expect(chosen({ a: [0, 1, 10] }, { size: 20 }).at(-1)).toBe('a');
  });

  it('keeps the best rules for every price among the 200 that it tries', () => {
    const crowd = (name, holds) => range(0, 200).map((i) => [`${name}${i}`, holds]);
    const setup = [...crowd('poor', [0, 10, 11]), ...crowd('free', [1]), ['wide', range(0, 20)], ['best', [1, 2]]];
    const found = chosen(Object.fromEntries(setup));
    expect([found[0], found[4]]).toEqual(['best', 'wide']);
  });

  it('is not crowded out by rules that only hold more', () => {
    const crowd = range(0, 200).map((i) => [`wide${i}`, [0, 1, 2, ...range(10, 30)]]);
    expect(chosen(Object.fromEntries([...crowd, ['narrow', [0, 1]]]))[0]).toBe('narrow');
  });

  it('tries no more than 200', () => {
    const crowd = (count) => Object.fromEntries(range(0, count).map((i) => [`a${i}`, [0, 1]]));
    expect([199, 200].map((count) => chosen({ z: [2], ...crowd(count) })[0])).toEqual(['a0z', 'a0']);
  });
});

it('counts sets of records across words', () => {
  const [a, b] = [bitsOf(70, [0, 31, 69]), bitsOf(70, range(31, 64))];
  expect([a.length, has(a, 31), has(a, 32)]).toEqual([3, true, false]);
  expect(countEither(a, b, bitsOf(70, range(1, 70)))).toBe(34);
  expect(countAmong([0, 1, 31, 32, 69], a)).toBe(3);
});

it('deals each fold its share of the errors and of the rest, shuffled', () => {
  const isError = range(0, 100).map((i) => i % 4 === 0);
  const folds = dealFolds(isError);
  for (const fold of range(0, 5)) {
    const members = isError.filter((_, i) => folds[i] === fold);
    expect([members.length, members.filter(Boolean).length]).toEqual([20, 5]);
  }
  const dealt = dealFolds(range(0, 100).map(() => false));
  expect(dealt.filter((fold, i) => fold === dealt[i + 5]).length).toBeLessThan(40);
});

it.each([
  [
    {},
    [{ output: 'tags', applied: false, confidence_at_least: 0.4 }],
    'any tags value set aside at confidence 0.40 or more',
  ],
  [
    {},
    [
      { output: 'tags', value: 'a' },
      { output: 'tags', value: 'b', applied: true },
    ],
    'a, or b applied',
  ],
  [TWO, [{ output: '*', confidence_below: 0.5 }], 'any value at confidence under 0.50'],
  [TWO, [{ output: 'kind', value: 'a' }], 'a in kind'],
])('names a policy in plain words (%#)', (config, conditions, words) => {
  expect(nameRules(setupFor(config), conditions)).toBe(`Send ${words} to a person`);
});

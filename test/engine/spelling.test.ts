import { describe, expect, it } from 'vitest';
import { putsHeadlineInDoubt } from '../../src/engine/report/usable.ts';
import { CLEAN, codes, fraction, GOLD, reportOf, times } from './builders.ts';

const doubts = (cases, config = {}) => reportOf(config, cases).warnings.filter(putsHeadlineInDoubt);
const amongRight = (...cases) => [...cases, ...times(9, CLEAN)];

describe('values that appear nowhere in the key', () => {
  const flags = [
    { said: '1', key: 'true' },
    { said: '0', key: 'false' },
  ];

  it("are quoted beside the key's when they are half of those applied", () => {
    const [warning] = doubts([...flags, ...times(2, CLEAN)]);
    expect(warning.code).toBe('values_unknown');
    expect(warning.message).toContain('r0 has "1" where the key has "true"; r1 has "0" where the key has "false"');
  });

  it('pass when they are fewer', () => expect(doubts([...flags, ...times(3, CLEAN)])).toEqual([]));

  it('pass when the config lists them', () =>
    expect(doubts(flags, { allowed_values: { tags: [0, 1, true, false] } })).toEqual([]));

  it('do not include values that were set aside', () => expect(doubts([{ said: 'a -x -y', key: 'a' }])).toEqual([]));
});

describe("one record with the key's words", () => {
  it.each([
    ['billing#refund', 'billing refund'],
    ['billing refund', 'refund/billing'],
    ['top-up x', 'top_up y'],
    ['cafe', 'café'],
    ['cafÃ©', 'café'],
    ["['a']", 'a'],
    ['caf%C3%A9', 'café'],
    ['caf\\u00e9', 'café'],
    ['top%20up', 'top-up'],
    ['passwordReset', 'password_reset'],
    ['1.1', '1.10'],
    ['1e3', '1000'],
    ['4,010', '4010'],
    ['2,0', '2'],
    ['0.07', '7%'],
  ])('warns of %s for %s', (said, key) => expect(codes(doubts(amongRight({ said, key })))).toEqual(['values_respelt']));

  it.each([
    ['-5', '5'],
    ['1.2', '2.1'],
    ['billing#other', 'billing refund'],
    ['税金', '返金'],
    ['?!', '...'],
  ])('does not warn of %s for %s', (said, key) => expect(doubts(amongRight({ said, key }))).toEqual([]));

  it('does not warn of two values that the key tells apart', () =>
    expect(doubts(amongRight({ said: 'C', key: 'C++' }, { said: 'C', key: 'C' }))).toEqual([]));
});

describe('a key with no answer for most records', () => {
  const blank = { said: '', key: '' };

  it('is doubted past half', () => {
    expect(codes(doubts([CLEAN, blank, blank]))).toEqual(['key_mostly_blank']);
    expect(doubts([CLEAN, blank])).toEqual([]);
  });

  it('has an answer wherever it gives a route', () => expect(doubts([{ ...blank, gold: 'SEND' }], GOLD)).toEqual([]));
});

it('counts the groups 1 and 1.0 as one, and 1.1 and 1.10 as two', () => {
  const cases = [['1.0'], ['1'], ['1', '1.0'], ['1.1'], ['1.10']].map((labels) => ({ ...CLEAN, groups: [labels] }));
  const { tier } = reportOf({ groups: { tier: { field: 'tier' } } }, cases).groups;
  expect(tier.map(({ name, headline }) => `${name}: ${fraction(headline.straight_through)}`)).toEqual([
    '1: 3/3',
    '1.1: 1/1',
    '1.10: 1/1',
  ]);
});

describe('a value that is wrong only in one of its readings', () => {
  const ambiguous = (type, ...cases) =>
    doubts(cases, { outputs: { x: { type } } }).filter(({ code }) => code === 'values_ambiguous');

  it.each([
    ['text', '', 'NA', 'na=""'],
    ['text', 'N/A', '', 'no value'],
    ['number', 'None', '', 'no value'],
    ['label', 'spam', 'TBD', 'still to come'],
    ['number', '19', '0.19', 'percentage'],
    ['number', '0.055', '5.5%', 'percentage'],
    ['date', '2026-03-03T23:00:00.000Z', '2026-03-04', 'UTC'],
    ['date', '2026-03-04', '2026-03-03T18:30:00Z', 'UTC'],
  ])('is warned of in a %s, as %j for %j', (type, said, key, cause) =>
    expect(ambiguous(type, { said, key })).toMatchObject([{ message: expect.stringContaining(cause) }]),
  );

  it.each([
    ['text', 'N/A', 'A7'],
    ['number', '1250', '12.50'],
    ['date', '2026-03-03', '2026-03-04'],
    ['date', '2026-03-05T23:00:00Z', '2026-03-04'],
  ])('is not seen in a %s, as %j for %j', (type, said, key) => expect(ambiguous(type, { said, key })).toEqual([]));

  it.each([
    ['3/4/2026', '4/3/2026', 1],
    ['03/04/26', '2026-03-04', 1],
    ['4/3/2026', '2026-03-04', 0],
    ['3/5/2026', '4/3/2026', 0],
    ['2026-04-03', '4/3/2026', 0],
    ['3-April-2026', '4/3/2026', 0],
  ])('with the day first, %s for %s gets %i warnings of a swapped month', (said, key, count) => {
    const warnings = doubts([{ said, key }], { outputs: { x: { type: 'date', order: 'DMY' } } });
    expect(warnings.filter(({ message }) => message.includes('other way round'))).toHaveLength(count);
  });

  it('is not seen in a placeholder that both sides use', () =>
    expect(ambiguous('label', { said: 'spam', key: 'none' }, { said: 'none', key: 'none' })).toEqual([]));
});

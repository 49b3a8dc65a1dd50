import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { buildStatement } from '../../../src/engine/live/statement.ts';
import { describePeriod } from '../../../src/engine/live/words.ts';
import { wilson } from '../../../src/engine/statistics/wilson.ts';
import { checks, drawn, round, statementOf } from './builders.ts';

const near = (rate: number, low: number, high: number) => ({
  rate: expect.closeTo(rate, 4),
  low: expect.closeTo(low, 4),
  high: expect.closeTo(high, 4),
});
const MARCH = { from: new Date('2026-03-01'), to: new Date('2026-04-01') };

it('says what went out, what was found and what that comes to', () => {
  expect(statementOf([round(54_000, checks(200, 2))], undefined, MARCH)).toMatchObject({
    estimated_errors: 540,
    summary:
      '54,000 records went out unseen in March 2026. Of 200 checked, 2 needed a person: 1.0% (0.3-3.6%), about 540 records.',
  });
});

it('weighs rounds by their traffic, not by their checks', () => {
  const { silent_error_rate, rounds, summary } = statementOf([round(3000, checks(50, 1)), round(300, checks(50, 10))]);
  expect(silent_error_rate).toEqual(near(0.0364, 0.0181, 0.1129));
  expect(rounds.map((one) => one.silent_error_rate?.rate)).toEqual([0.02, 0.2]);
  expect(summary).toContain('11 needed a person. Weighted by the records that each check stands for, that is 3.6%');
});

it('does not promise no errors when the checks found none', () => {
  expect(statementOf([round(2000, checks(50, 0))]).summary).toContain('0.0% (0.0-7.0%), so up to 140 records.');
});

it.for([
  ['given up', round(900, drawn('xxxxxxx..______'))],
  ['left open', round(900, drawn('xxxxxxx......._'), { isLatest: true })],
] as const)('names the errors of a round that was %s, and claims the limit only for the rest', ([, bad]) => {
  const { summary, found } = statementOf([round(900, checks(100, 0)), bad], 0.05);
  expect(found).toBe(0);
  expect(summary).toContain('The rate leaves out 7 errors that checks found among the records that are not covered.');
  expect(summary).toContain('under the limit of 5.0%, for the covered records.');
});

describe('a round counts', () => {
  it.for([
    [
      'not while it is the latest and has a record to check',
      round(900, drawn('x..........._'), { isLatest: true }),
      'open',
    ],
    ['once every record is checked', round(900, drawn('x...........?'), { isLatest: true }), 'counted'],
    ['once another is drawn', round(900, drawn('x........._____')), 'counted'],
    ['not with nine decided checks', round(900, drawn('x........???')), 'too_few_checks'],
    [
      'not on the strength of held records',
      round(900, [...checks(9, 0), ...checks(9, 0, { stratum: 'held' })]),
      'too_few_checks',
    ],
    ['with fewer, if it drew all that it covers', round(3, drawn('x._')), 'counted'],
    ['though not with none', round(3, drawn('???')), 'too_few_checks'],
    ['not where it has no check', round(90, checks(20, 1, { inPeriod: false }), { covers: 900 }), 'no_check_in_period'],
  ] as const)('%s', ([, one, standing]) => {
    const statement = statementOf([one]);
    expect(statement.rounds[0]!.standing).toBe(standing);
    expect(statement.not_covered).toBe(standing === 'counted' ? 0 : statement.out);
    expect(statement.summary.includes('not covered: round 1')).toBe(standing !== 'counted');
  });
});

describe('undecided records', () => {
  it('count as errors for the high end, but those never reached do not count', () => {
    const statement = statementOf([round(2000, drawn(`____???${'.'.repeat(43)}__________`))]);
    expect(statement).toMatchObject({
      checked: 43,
      cant_tell: 3,
      passed_over: 4,
      silent_error_rate: near(0, 0, 0.2601),
    });
  });

  it('are passed over for a later record of another period or stratum too', () => {
    const later = drawn('.', { stratum: 'held', inPeriod: false });
    expect(statementOf([round(2000, [...drawn('..........__'), ...later])]).passed_over).toBe(2);
  });

  it('can only widen the range that checking them would give', () => {
    const marks = fc.array(fc.tuple(fc.constantFrom('.', '.', 'x'), fc.constantFrom('', '', '?', '_')), {
      maxLength: 60,
    });
    const holds = fc.property(marks, (pairs) => {
      const range = (some: string[]) =>
        statementOf([round(500, drawn(`${some.join('')}..........`))]).silent_error_rate!;
      const [honest, picky] = [range(pairs.map(([mark]) => mark)), range(pairs.map(([mark, skip]) => skip || mark))];
      expect(picky.high).toBeGreaterThanOrEqual(honest.high - 1e-9);
      expect(picky.low).toBeLessThanOrEqual(honest.low + 1e-9);
    });
    fc.assert(holds, { seed: 4 });
  });
});

describe('a cell with no decided check', () => {
  const inPeriod = { plain: 20, suspect: 5 };
  const suspects = (marks: string) => drawn(marks, { stratum: 'suspect', inPeriod: false });

  it("takes its stratum's rate from the rest of the round, and could be anything", () => {
    const statement = statementOf([round(0, [...checks(20, 2), ...suspects('xxx.')], { inPeriod, covers: 900 })]);
    expect(statement.silent_error_rate).toEqual(near((2 + 5 * 0.75) / 25, 2 / 25, 7 / 25));
  });

  it("or failing that the round's", () => {
    const statement = statementOf([round(0, [...checks(20, 2), ...suspects('??')], { inPeriod, covers: 900 })]);
    expect(statement.silent_error_rate).toEqual(near(0.1, 2 / 25, 7 / 25));
  });
});

it('says how many of the errors the suspects held', () => {
  const draws = [...checks(45, 1), ...checks(5, 4, { stratum: 'suspect' })];
  const { judge, summary } = statementOf([round(0, draws, { inPeriod: { plain: 900, suspect: 100 } })]);
  expect(judge).toEqual({
    suspects: 100,
    share_of_records: 0.1,
    checked: 5,
    found: 4,
    estimated_errors: 80,
    share_of_errors: 0.8,
  });
  expect(summary).toContain('10.0% of the covered records and 5 of the checks, and held 4 of the 5 errors found');
});

describe('against a limit', () => {
  const limitOf = (size: number, errors: number) => statementOf([round(1e9, checks(size, errors))], 0.05).limit;

  it('says when the whole range is on one side', () => {
    expect(limitOf(73, 0)).toMatchObject({ shown: 'under', more_checks: 0 });
    expect(limitOf(50, 7)).toMatchObject({ shown: 'over', more_checks: 0 });
  });

  it('says how many more checks would show it', () => {
    expect(limitOf(50, 0)).toMatchObject({ shown: null, more_checks: 23 });
    const all = 50 + limitOf(50, 1)!.more_checks!;
    expect([wilson(0.02 * all, all).high! < 0.05, wilson(0.02 * (all - 1), all - 1).high! < 0.05]).toEqual([
      true,
      false,
    ]);
  });

  it('names no number for a rate that is the limit itself', () => {
    expect(limitOf(100, 5)).toMatchObject({ shown: null, more_checks: null });
  });
});

it('keeps records with an unknown route out of straight-through, and says that they may have gone out', () => {
  const traffic = [
    { stratum: 'plain', route: 'OUT', records: 6, failed: 0 },
    { stratum: 'held', route: 'ASK', records: 2, failed: 1 },
    { stratum: 'unknown', route: 'FAST', records: 3, failed: 0 },
  ] as const;
  const testRun = { name: 'monday', version: null, silent_error_rate: wilson(1, 50) };
  expect(buildStatement({}, { traffic, rounds: [], patterns: [], testRun }, undefined)).toMatchObject({
    records: 11,
    straight_through: { count: 6, of: 8 },
    failed_calls: 1,
    unknown_routes: [{ route: 'FAST', records: 3 }],
    summary: expect.stringMatching(/no round has been drawn from them.*"FAST".*monday, had 2\.0% \(1 of 50/),
  });
});

it.for([
  ['2026-12-01', '2027-01-01', null, 'in December 2026'],
  ['2026-03-01', '2026-03-15T09:30Z', null, 'from 2026-03-01 to just before 2026-03-15 09:30 UTC'],
  ['2026-03-01T00:00:01Z', null, 'v2', 'since 2026-03-01 00:00:01 UTC, under version v2'],
  [null, '2026-03-01', null, 'before 2026-03-01'],
] as const)('names the period from %s to %s', ([from, to, version, words]) => {
  const iso = (time: string | null) => time && new Date(time).toISOString();
  expect(describePeriod({ from: iso(from), to: iso(to), version })).toBe(words);
});

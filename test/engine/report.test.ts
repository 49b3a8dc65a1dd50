import { describe, expect, it } from 'vitest';
import { resultOf, summarizeRun } from '../../src/engine/report/result.ts';
import { LIMITS } from '../../src/limits.ts';
import {
  CLEAN,
  codes,
  DECLINING,
  fraction,
  GOLD,
  gate,
  graded,
  LABEL,
  reportOf,
  SET,
  times,
  WRONG,
} from './builders.ts';

const RIGHT = { said: 'a@0.9', key: 'a' };
const FAILED = { went: 'ASK', failed: true };

describe('the headline', () => {
  it('counts each rate over its own base', () => {
    const report = reportOf(GOLD, [
      ...times(3, { ...RIGHT, gold: 'SEND' }),
      { gold: 'STOP' },
      { gold: 'SEND', failed: true },
      { went: 'ASK', gold: 'ASK' },
      ...times(2, { went: 'ASK', gold: 'SEND' }),
      ...times(3, { went: 'STOP', gold: 'STOP' }),
      { went: 'STOP', gold: 'ASK' },
      { went: 'DROP', gold: 'SEND' },
      { went: 'DROP', gold: 'STOP' },
    ]);
    expect(report).toMatchObject({
      run: 'run',
      key: 'key',
      config: 'config',
      inputs_checked: true,
      caveat: expect.stringContaining('chance alone'),
      one_record_moves: 1 / 5,
      release: null,
      headline: {
        silent_error_rate: { count: 1, of: 5 },
        straight_through: { count: 5, of: 14 },
        silent_omissions: { count: 2, of: 9 },
        review_precision: { count: 1, of: 3 },
        block_precision: { count: 3, of: 4 },
        needless_reviews: 2,
        safeguard_failures: 1,
        failed_calls: 1,
      },
      silent_errors: { count: 1 },
      silent_omissions: { count: 2, by_type: { 'SO-FALSE-BLOCK': 1, 'SO-FALSE-DUPLICATE': 1 } },
      safeguard_failures: { count: 1, by_severity: { critical: 1 } },
    });
    expect(report.not_measured).toEqual({});
  });

  it('has nothing to measure when nothing went out', () => {
    const { headline, one_record_moves } = reportOf({}, [{ went: 'ASK' }]);
    expect([headline.silent_error_rate.rate, one_record_moves]).toEqual([null, null]);
  });

  const copies = { duplicate_of_field: 'copy_of' };
  const declines = { outputs: { kind: DECLINING, tags: SET } };
  const declined = { went: 'STOP', said: 'unsure;', key: 'a;' };
  it.each([
    [{}, CLEAN, null, 'a column for the right route, or one that marks duplicates'],
    [copies, { went: 'DROP' }, '1/1', undefined],
    [copies, { went: 'STOP' }, null, 'blocked without declining'],
    [declines, declined, '1/1', undefined],
    [declines, { ...declined, said: 'b;' }, null, 'blocked without declining'],
    [declines, { ...declined, went: 'DROP' }, null, 'the key marks none'],
  ])('%#: without a gold field, %j and %j give omissions of %s', (config, record, omissions, reason) => {
    const { headline, not_measured } = reportOf(config, [record]);
    expect([fraction(headline.silent_omissions), headline.block_precision]).toEqual([omissions, null]);
    expect(not_measured).toEqual({
      silent_omissions: reason && expect.stringContaining(reason),
      block_precision: expect.stringContaining('a column for the right route'),
    });
  });
});

describe('findings', () => {
  it('counts a record once under each type, and under its worst severity', () => {
    const { silent_errors } = reportOf({}, [{ key: 'a b' }, CLEAN, { said: 'x y', key: 'a' }]);
    expect(silent_errors.by_type).toStrictEqual({ 'SP-WRONG': 1, 'SP-MISSING': 2 });
    expect(silent_errors.by_severity).toStrictEqual({ high: 1, medium: 1 });
    expect(silent_errors.records.map(({ id }) => id)).toEqual(['r2', 'r0']);
  });

  it('lists the worst 50', () => {
    const { count, records } = reportOf({}, [...times(50, { key: 'a' }), WRONG]).silent_errors;
    expect([count, records.length, records[0].severity]).toEqual([51, 50, 'high']);
  });
});

describe('patterns', () => {
  it('groups the values behind silent errors, most records first', () => {
    const cases = ['-m@0.8', '-m@0.2', '-m@0.3 b', 'a'].map((said) => ({ said, key: 'm' }));
    const { patterns } = reportOf({}, [...cases, { said: 'm@0.9' }, { went: 'ASK', key: 'm' }]);
    const wrong = { output: 'tags', kind: 'wrong', records: 1, set_aside: 0, confidence: null };
    const confidence = { min: 0.2, median: 0.3, max: 0.8 };
    expect(patterns.silent_errors).toEqual([
      { output: 'tags', value: 'm', kind: 'missing', records: 4, set_aside: 3, confidence },
      { ...wrong, value: 'a' },
      { ...wrong, value: 'b' },
      { ...wrong, value: 'm', confidence: { min: 0.9, median: 0.9, max: 0.9 } },
    ]);
  });

  it('names the applied values behind needless reviews, and counts the records with one from a rule', () => {
    const config = { ...GOLD, wrong_when: 'gold_route', outputs: { kind: { ...SET, field: 'route' }, tags: SET } };
    const reviews = ['ASK;a z', 'ASK;z@0.9 -x', 'ASK;z@0.8'].map((said) => ({
      went: 'ASK',
      gold: 'SEND',
      said,
      key: ';',
    }));
    expect(reportOf(config, reviews).patterns.needless_reviews).toEqual({
      from_rule: 1,
      values: [
        { output: 'tags', value: 'z', records: 3 },
        { output: 'tags', value: 'a', records: 1 },
      ],
    });
  });

  it('takes no label for a rule if that label never has a confidence', () => {
    const config = { outputs: { kind: LABEL, tags: SET } };
    const review = { went: 'ASK', said: 'a;x@0.9', key: 'a;x' };
    const fromRule = (...more) => reportOf(config, [review, ...more]).patterns.needless_reviews.from_rule;
    expect([fromRule(), fromRule({ said: 'a@0.8;', key: 'a;' })]).toEqual([0, 1]);
  });

  it('cannot tell a rule from the model in a run with no confidence', () => {
    const fromRule = (...more) =>
      reportOf({}, [{ ...CLEAN, went: 'ASK' }, ...more]).patterns.needless_reviews.from_rule;
    expect([fromRule(), fromRule({ said: 'a b@0.5' })]).toEqual([null, 1]);
  });
});

describe('traps and groups', () => {
  const rows = (slices) =>
    slices.map((row) => `${row.name} ${row.records} ${fraction(row.headline.silent_error_rate)}`);

  it('repeats the headline for each label, most silent errors first', () => {
    const groups = { desk: { field: 'desk' }, model: { field: 'llm', from: 'predictions' } };
    const report = reportOf({ trap_field: 'trap', groups }, [
      { ...WRONG, traps: ['y', 'z'], groups: [['north']], fields: { llm: 'large' } },
      { ...WRONG, traps: ['z'], groups: [[]], fields: { llm: ['large', 'small'] } },
      { ...CLEAN, traps: ['y'], groups: [['north']] },
      { traps: ['b'], groups: [['north']] },
      { went: 'ASK', groups: [['north']] },
    ]);
    expect(rows(report.traps)).toEqual(['z 2 2/2', 'y 2 1/2', '(none) 1 0/0', 'b 1 0/1']);
    expect(rows(report.groups.desk)).toEqual(['(none) 1 1/1', 'north 4 1/3']);
    expect(rows(report.groups.model)).toEqual(['large 2 2/2', 'small 1 1/1', '(none) 3 0/2']);
  });

  it("joins an output's equivalents in a group on its field, in the key and in the run", () => {
    const groups = { asked: { field: 'tags' }, said: { field: 'tags', from: 'predictions' } };
    const report = reportOf({ groups, equivalents: { tags: [['car', 'auto']] } }, [
      { said: 'car', key: 'auto car', groups: [['auto', 'car']], fields: { tags: 'car' } },
      { said: 'auto@0.9 -van', key: 'van', groups: [['van']], fields: { tags: 'auto@0.9' } },
    ]);
    expect(rows(report.groups.asked)).toEqual(['van 1 1/1', 'car 1 0/1']);
    expect(rows(report.groups.said)).toEqual(['car 2 1/2']);
  });

  it('has no traps without a trap field', () => {
    expect(reportOf({}, [CLEAN]).traps).toEqual([]);
  });
});

describe('long lists', () => {
  const names = (count) => Array.from({ length: count }, (_, i) => `v${i}`);
  const most = LIMITS.reportRows;

  it('stop at the limit and say so, while the totals count everything', () => {
    const report = reportOf({}, [{ said: names(most + 1).join(' ') }]);
    expect([report.patterns.silent_errors.length, Object.keys(report.outputs.tags.per_value).length]).toEqual([
      most,
      most,
    ]);
    expect(report.overall.fp).toBe(most + 1);
    expect(report.warnings).toContainEqual({ code: 'list_cut', message: expect.stringContaining(`${most} rows`) });
  });

  it('keep the fullest cells of a confusion matrix', () => {
    const labels = names(40);
    const cases = labels.flatMap((key) => labels.map((said) => ({ said, key })));
    const { outputs, warnings } = reportOf({ outputs: { kind: { type: 'label', labels } } }, [...cases, cases.at(-1)]);
    const { confusion, accuracy } = outputs.kind;
    expect([Object.values(confusion).flatMap(Object.keys).length, confusion.v39]).toEqual([most, { v39: 2 }]);
    expect([fraction(accuracy), codes(warnings)]).toEqual(['41/1601', ['list_cut']]);
  });

  it('include traps, per-value counts and buckets', () => {
    const traps = reportOf({ trap_field: 'trap' }, [{ ...RIGHT, traps: names(most + 1) }]);
    const missed = reportOf({}, [{ went: 'ASK', key: names(most).join(' ') }]);
    const said = names(most + 1).map((name, i) => `-${name}@${i / most}`);
    const buckets = reportOf({ calibration: { buckets: 'distinct' } }, [{ said: said.join(' ') }]);
    expect([traps.traps.length, buckets.calibration.buckets.length]).toEqual([most, most]);
    for (const { warnings } of [traps, missed, buckets]) expect(codes(warnings)).toContain('list_cut');
  });
});

describe('warnings', () => {
  const twoSets = { outputs: { x: SET, y: { ...SET, field: 'out.y' } } };
  const traps = { trap_field: 'trap', min_per_trap: 2 };
  const inTraps = [
    ['z', 'full'],
    ['full', 'b'],
  ].map((labels) => ({ ...RIGHT, traps: labels }));
  const own = { ...RIGHT, fields: { own: '0.5' } };

  it.each([
    [{}, [RIGHT], {}],
    [{}, [FAILED, ...times(20, RIGHT)], { failed_calls: '1 record: r0.' }],
    [{}, [FAILED, ...times(19, RIGHT)], { failed_calls: 'r0', outage: '5.0% of the model calls' }],
    [{}, [{ ...FAILED, key: 'a' }], { failed_calls: 'r0', outage: '100.0%' }],
    [
      twoSets,
      [
        { said: 'a;b', key: 'a;b' },
        { went: 'DROP', said: ';', key: 'a;' },
      ],
      { matches_key_exactly: 'x, out.y' },
    ],
    [twoSets, [{ said: 'a;', key: 'a;b' }], {}],
    [twoSets, [{ said: 'a;b@0.5', key: 'a;b' }], {}],
    [{}, [CLEAN, { key: 'a' }], {}],
    [traps, inTraps, { thin_trap: 'fewer than 2 records, too few to show much: b (1), z (1).' }],
    [{ ...traps, min_per_trap: 1 }, inTraps, {}],
    [gate('own'), [{ ...RIGHT, went: 'ASK' }], { field_never_present: 'run field own' }],
    [
      gate('own'),
      [own, RIGHT],
      { gate_unknown: '1 record that went out, for lack of a confidence or a threshold: r1.' },
    ],
  ])('%#', (config, cases, expected) => {
    expect(reportOf(config, cases).warnings).toEqual(
      Object.entries(expected).map(([code, words]) => ({ code, message: expect.stringContaining(words) })),
    );
  });

  it('keeps those that came with the run', () => {
    expect(codes(reportOf({}, [RIGHT], [{ code: 'given', message: '' }]).warnings)).toEqual(['given']);
  });
});

describe('the release check', () => {
  const held = { went: 'ASK' };
  const most = (rate) => ({ max_silent_error_rate: rate });

  it.each([
    [most(0.05), times(73, CLEAN), {}],
    [
      most(0.05),
      times(72, CLEAN),
      { max_silent_error_rate: 'under 5.0%. To show that, at least 73 records must go out' },
    ],
    [most(0.3), [WRONG, ...times(4, CLEAN)], { max_silent_error_rate: 'a test in which 158 go out would have' }],
    [most(0.3), [WRONG], { max_silent_error_rate: '9 records must go out, even with no errors among them.' }],
    [{ min_straight_through: 0.5 }, [CLEAN, held], {}],
    [{ min_straight_through: 0.51 }, [CLEAN, held], { min_straight_through: 'under the minimum of 51.0%' }],
    [{ fail_on: 'critical' }, [WRONG], {}],
    [
      { fail_on: 'high' },
      [{ said: 'x', key: 'a' }, { key: 'a' }],
      { fail_on: '1 record with a finding of high severity or worse: r0.' },
    ],
    [{ fail_on: 'low' }, [WRONG, { ...WRONG, ...held }], { fail_on: ': r0.' }],
    [{ fail_on: 'high' }, [CLEAN, { went: 'DROP' }], { fail_on: ': r1.' }],
    [{ fail_on: 'critical' }, [{ said: 'a@0.1', key: 'a' }], { fail_on: 'with a critical finding: r0.' }],
    [most(0.05), [held], { nothing_out: 'Nothing went out' }],
    [{}, [CLEAN, FAILED], { outage: 'model calls failed' }],
  ])('%#: %j', (release, cases, expected) => {
    const config = { release, duplicate_of_field: 'copy_of', thresholds: { floor: 0.5 } };
    const reasons = Object.entries(expected).map(([code, words]) => ({
      code,
      message: expect.stringContaining(words),
    }));
    expect(reportOf(config, cases).release).toEqual({ passed: reasons.length === 0, reasons });
  });

  it('does not ask for more records when the errors are what failed it', () => {
    const { release } = reportOf({ release: most(0.3) }, [...times(5, WRONG), ...times(5, CLEAN)]);
    expect(release!.reasons[0].message).toMatch(/must be under 30.0%\.$/);
  });
});

it.each([
  [
    {},
    [WRONG, CLEAN, { went: 'ASK' }],
    'the silent error rate is 50.0% (1 of 2, range 9.5-90.5%), with 2 of 3 records going out unseen.',
  ],
  [{ release: { fail_on: 'low' } }, [CLEAN], 'going out unseen; the release check passed.'],
  [
    { release: { fail_on: 'low' } },
    [FAILED],
    'Run a: nothing went out unseen, so there is no silent error rate to measure; 1 of the model calls failed, which makes this an outage and no evidence; the release check failed.',
  ],
])('sums a run up in one sentence (%#)', (config, cases, words) => {
  const { setup, judgments } = graded(config, cases);
  expect(summarizeRun('a', resultOf(setup, judgments))).toContain(words);
});

import { describe, expect, it } from 'vitest';
import { seeded } from '../../bench/simulations/random.ts';
import { compareSides } from '../../src/engine/comparison/comparison.ts';
import { addConfigChanges, NO_CHANGES } from '../../src/engine/comparison/config-changes.ts';
import { newSide } from '../../src/engine/comparison/side.ts';
import { Comparison } from '../../src/engine/schemas/comparison.ts';
import { wilson } from '../../src/engine/statistics/wilson.ts';
import { codes, fraction, GOLD, graded, refusalOf, setupFor, sideOf, times, WRONG } from './builders.ts';

const FINE = {};
const HELD = { went: 'ASK' };
const CAUGHT = { ...WRONG, went: 'ASK' };
const DROPPED = { went: 'DROP' };
const UNSAFE = { said: 'a@0.1', key: 'a' };
const CONFIG = { duplicate_of_field: 'copy_of', thresholds: { floor: 0.5 } };

const FAILED = { ...HELD, failed: true };

/** `repeats` are silent errors in 20, one for each run of the version. */
function side(config, name, cases, repeats = []) {
  const { setup, judgments } = graded(config, cases);
  const one = sideOf(setup, { [name]: judgments });
  const headlines = repeats.map((errors) => ({ ...one.runs[0].headline, silent_error_rate: wilson(errors, 20) }));
  return { ...one, repeats: headlines };
}

/** Each move is a number of records, then what they were before and after. */
const casesIn = (moves, column) => moves.flatMap(([count, ...states]) => times(count, states[column]));

function compare(moves, { config = CONFIG, repeats = [[], []] } = {}) {
  const [before, after] = ['old', 'new'].map((name, i) => side(config, name, casesIn(moves, i), repeats[i]));
  return compareSides(setupFor(config), before, after);
}

/** Compares runs that were each posted under a config of their own. */
function compareUnder(configs, moves) {
  const [before, after] = ['old', 'new'].map((name, i) => side(CONFIG, name, casesIn(moves, i)));
  const [was, now] = configs.map(setupFor);
  const changes = addConfigChanges(NO_CHANGES, was, now, graded(CONFIG, casesIn(moves, 0)).judgments);
  const { verdict, regressions, warnings } = compareSides(setupFor(CONFIG), before, after, changes);
  return [verdict, ...codes([...regressions, ...warnings]).filter((code) => code !== 'no_noise')];
}

const FATES = { o: FINE, E: WRONG, h: HELD, c: CAUGHT, f: FAILED };

/** Each run is a pattern with a letter for each record, from FATES. Every run also has 40 records that are fine. */
function compareVersions(before: string[], after: string[]) {
  const [was, now] = Object.entries({ old: before, new: after }).map(([version, patterns]) => {
    const runs = patterns.map((pattern, i) => {
      const cases = [...[...pattern].map((letter) => FATES[letter]), ...times(40, FINE)];
      return [`${version}-${i}`, graded({}, cases).judgments];
    });
    return sideOf(setupFor(), Object.fromEntries(runs), version);
  });
  return compareSides(setupFor(), was, now);
}

const rest = [14, FINE, FINE];
const sixFixed = [[6, WRONG, FINE], rest];

describe('dropping records, when the key has no routes', () => {
  const BLOCKED = { ...WRONG, went: 'STOP' };
  const COPY = { copyOf: 'first' };

  it.each([
    ['is no gain', {}, [[9, WRONG, BLOCKED]], ['unclear', 'unchecked_drops']],
    ['is none as duplicates either', {}, [[9, WRONG, DROPPED]], ['unclear', 'unchecked_drops']],
    [
      'stops nothing if it was so before',
      {},
      [
        [9, BLOCKED, BLOCKED],
        [5, WRONG, FINE],
      ],
      ['better'],
    ],
    ['is a gain if the key marks them as copies', CONFIG, [[9, COPY, { ...COPY, went: 'STOP' }]], ['better']],
  ])('%s', (_, config, moves, expected) => {
    const { verdict, regressions } = compare([[1, { id: 'first' }, { id: 'first' }], ...moves, rest], { config });
    expect([verdict, ...codes(regressions)]).toEqual(expected);
  });

  it('stops under 1% of reruns of one version that drops records at random', () => {
    const random = seeded(5);
    const fate = () => (random() < 0.3 ? BLOCKED : FINE);
    const stopped = times(1000, 60).filter((records) => {
      const moves = Array.from({ length: records }, () => [1, fate(), fate()]);
      return codes(compare(moves, { config: {} }).regressions).includes('unchecked_drops');
    });
    expect(stopped.length).toBeLessThan(10);
  });
});

describe('the verdict', () => {
  // With nothing moving the other way, the rate needs 5 records (over 2.05 squared), and the others 9 (over 2.94 squared).
  it.each([
    ['5 silent errors fixed', [[5, WRONG, FINE], rest], 'better'],
    ['4 fixed', [[4, WRONG, FINE], rest], 'unclear'],
    ['5 added', [[5, FINE, WRONG], rest], 'worse'],
    ['fewer errors at a higher rate', [[10, WRONG, WRONG], [3, WRONG, CAUGHT], [200, FINE, DROPPED], rest], 'worse'],
    ['errors fixed, and omissions added', [[9, WRONG, DROPPED], rest], 'worse'],
    ['errors fixed, and safeguards broken', [[9, WRONG, UNSAFE], rest], 'worse'],
    ['8 safeguards broken', [[8, FINE, UNSAFE], rest], 'unclear'],
    ['omissions fixed', [[9, DROPPED, FINE], rest], 'better'],
    ['safeguards mended', [[9, UNSAFE, FINE], rest], 'better'],
    ['needless reviews saved', [[9, HELD, FINE], rest], 'better'],
    ['safeguards mended while the rate rose', [[9, UNSAFE, FINE], [1, FINE, WRONG], rest], 'unclear'],
    ['needless reviews for no gain', [[9, FINE, HELD], rest], 'worse'],
    [
      'needless reviews for a gain',
      [
        [9, FINE, HELD],
        [12, WRONG, CAUGHT],
        [40, FINE, FINE],
      ],
      'better',
    ],
    [
      'no errors among a few records out',
      [
        [10, WRONG, CAUGHT],
        [85, FINE, CAUGHT],
        [5, FINE, FINE],
      ],
      'unclear',
    ],
    ['nothing out afterwards', [[1, WRONG, CAUGHT]], 'worse'],
    ['nothing out before', [[9, DROPPED, FINE]], 'unclear'],
    ['omissions that can no longer be measured', [[9, DROPPED, { went: 'STOP' }], rest], 'unclear'],
    [
      'one fixed and one broken',
      [
        [1, WRONG, FINE],
        [1, FINE, WRONG],
      ],
      'unclear',
    ],
    ['the same outcomes', [[6, WRONG, WRONG], rest], 'no_change'],
    ['an outage', [[6, WRONG, FAILED], rest], 'unreliable'],
  ])('%s', (_, moves, verdict) => {
    const comparison = compare(moves);
    expect(comparison.verdict).toBe(verdict);
    expect(Comparison.parse(comparison)).toEqual(comparison);
    const stops = comparison.regressions.filter(({ id }) => !id);
    expect(stops).toEqual(
      ['worse', 'unreliable'].includes(verdict) ? [{ code: verdict, message: comparison.summary }] : [],
    );
    expect(comparison.to_settle !== null).toBe(verdict === 'unclear');
  });

  it("has McNemar's range when the same records go out", () => {
    const { change, low, high } = compare([
      [12, WRONG, FINE],
      [4, FINE, WRONG],
      [84, FINE, FINE],
    ]).changes.silent_error_rate;
    expect(change).toBeCloseTo(-0.08, 9);
    expect([low, high]).toEqual(
      [-1, 1].map((way) => expect.closeTo(-0.08 + (way * 2.053749 * Math.sqrt(16)) / 100, 6)),
    );
  });

  it('claims no certainty when no record differs', () => {
    const { low, high } = compare([[100, FINE, FINE]]).changes.silent_error_rate;
    expect([low, high]).toEqual([expect.closeTo(-0.0405, 4), expect.closeTo(0.0405, 4)]);
  });

  it('draws no conclusion in any part when a side is an outage', () => {
    const comparison = compare([[9, WRONG, FINE], [6, FINE, FAILED], rest], { repeats: [[9, 9], []] });
    expect(comparison.paired.silent_errors.fixed).toBe(9);
    expect(JSON.stringify(comparison)).not.toMatch(/better|beyond/);
    expect(comparison.changes.silent_error_rate).toMatchObject({ low: null, high: null });
  });

  it('is unreliable when a version has no usable run', () => {
    const empty = {
      ...newSide({ key: 'key', config: 'config' }, 'v2'),
      leftOut: [{ name: 'down', reason: 'an outage' }],
    };
    const comparison = compareSides(setupFor(), side({}, 'old', [FINE]), empty);
    expect(Comparison.parse(comparison)).toMatchObject({
      verdict: 'unreliable',
      records: 0,
      left_out: [{ name: 'down' }],
    });
    expect(comparison.summary).toContain('Version v2 has no usable run');
  });

  it.each([
    [[[6], [0]], null, 'better'],
    [[[6, 4], []], { spread: 0.1, runs: 2, verdict: 'beyond' }, 'better'],
    [
      [
        [6, 4],
        [1, 7, 2],
      ],
      { spread: 0.3, runs: 3, verdict: 'within' },
      'unclear',
    ],
    [[[], [8, 14]], { spread: 0.3, runs: 2, verdict: 'within' }, 'unclear'],
  ])('with repeats of %j', (repeats, noise, verdict) => {
    const comparison = compare(sixFixed, { repeats });
    const spread = noise && expect.closeTo(noise.spread, 9);
    const { change, high, noise: found } = comparison.changes.silent_error_rate;
    expect([change, found]).toEqual([-0.3, noise && { ...noise, spread }]);
    expect([comparison.verdict, high < 0]).toEqual([verdict, verdict === 'better']);
    expect(comparison.summary.includes('Comparing whole versions')).toBe(verdict === 'unclear');
    expect(comparison.warnings).toEqual(noise ? [] : [{ code: 'no_noise', message: expect.stringContaining('again') }]);
  });
});

describe('a comparison', () => {
  it("names the records fixed and broken, with Tango's range", () => {
    const comparison = compare(
      [
        [1, FINE, WRONG],
        [7, WRONG, FINE],
        [1, WRONG, WRONG],
        [12, FINE, FINE],
      ],
      { config: {} },
    );
    expect(comparison.paired.silent_errors).toEqual({
      fixed: 7,
      broke: 1,
      low: expect.closeTo(-0.517, 3),
      high: expect.closeTo(-0.026, 3),
      verdict: 'better',
      fixed_in_every_run: 7,
      broke_in_every_run: 1,
      fixed_ids: ['r1', 'r2', 'r3', 'r4', 'r5', 'r6', 'r7'],
      broke_ids: ['r0'],
    });
    expect(comparison).toMatchObject({
      records: 21,
      before: { run: 'old', key: 'key' },
      after: { run: 'new', key: 'key' },
      paired: { silent_omissions: null, misroutes: null },
    });
  });

  it('counts misroutes by class, given a gold field', () => {
    const as = (went) => ({ went, gold: 'SEND' });
    const { paired } = compare(
      [
        [2, as('ASK'), as('ALSO_SEND')],
        [1, as('ASK'), as('STOP')],
      ],
      { config: GOLD },
    );
    expect(paired).toMatchObject({
      misroutes: { fixed: 2, broke: 0, verdict: 'unclear' },
      needless_reviews: { fixed: 3 },
    });
  });

  it('has no change, and no noise, for a rate that one side lacks', () => {
    const { changes } = compare([[1, FINE, HELD]], { repeats: [[1, 2], []] });
    expect(Object.values(changes).map(({ change }) => change)).toEqual([null, -1, 0, null, null]);
    expect(changes.silent_error_rate.noise).toBeNull();
  });

  it('stops a release for each critical finding that is new', () => {
    const config = { ...CONFIG, allowed_values: { tags: ['a'] } };
    const moves = [[1, FINE, { said: 'x@0.1' }], [1, UNSAFE, UNSAFE], [1, FINE, { said: 'a' }], rest];
    expect(compare(moves, { config }).regressions).toEqual([
      { code: 'new_critical', id: 'r0', message: 'r0 has a new critical finding: SP-INVALID, SG-FLOOR.' },
    ]);
  });

  it('is summed up in plain sentences', () => {
    expect(
      compare([
        [6, WRONG, FINE],
        [1, FINE, HELD],
        [1, HELD, HELD],
        [13, FINE, FINE],
      ]).summary,
    ).toBe(
      'Run new is better than run old. The silent error rate went from 30.0% (6 of 20, range 14.5-51.9%) to 0.0% (0 of 19, range 0.0-16.8%), which is more than chance would explain. The share of records that go out unseen went from 95.2% to 90.5%. Silent errors: 6 fixed and 0 new. Needless reviews: 0 fixed and 1 new.',
    );
  });

  it.each([
    [0.3, []],
    [0.29, ['max_straight_through_drop']],
  ])('holds a fall of 30 points in straight-through to a limit of %d, whatever the verdict', (drop, stops) => {
    const config = { release: { max_straight_through_drop: drop } };
    const { verdict, regressions } = compare(
      [
        [30, WRONG, CAUGHT],
        [70, FINE, FINE],
      ],
      { config },
    );
    expect([verdict, codes(regressions)]).toEqual(['better', stops]);
  });

  it.each([
    [
      'later',
      [
        [4, FINE, FAILED],
        [96, FINE, FINE],
      ],
    ],
    [
      'earlier',
      [
        [4, FAILED, FINE],
        [4, FINE, HELD],
        [92, FINE, FINE],
      ],
    ],
  ])("lets none of the %s side's failed calls hide that fall", (_, moves) => {
    const config = { release: { max_straight_through_drop: 0.03 } };
    expect(codes(compare(moves, { config }).regressions)).toEqual(['max_straight_through_drop']);
  });

  it('says how many more records would settle it', () => {
    // A change of 2 in 100 with a variance of 6 in 100², shown with 80% power, takes 100 × 6 × (2.054 + 0.842)² / 4 records.
    const { to_settle, summary } = compare([
      [4, WRONG, FINE],
      [2, FINE, WRONG],
      [94, FINE, FINE],
    ]);
    expect(to_settle).toMatchObject({ more_records: 1200, more_runs: null });
    expect(summary).toContain('add about 1200 more records');
  });

  it('says that it covers only the shared records of a key that grew, and gives the rate on the others', () => {
    const after = side({}, 'new', [...times(10, FINE), ...times(3, WRONG), ...times(7, FINE)]);
    const { verdict, summary, new_records } = compareSides(setupFor(), side({}, 'old', times(10, FINE)), after);
    expect([verdict, new_records.records, fraction(new_records.silent_error_rate)]).toEqual(['no_change', 10, '3/10']);
    expect(summary).toMatch(/counting only the 10 records that both ran\. On the 10 new records.* 30.0% \(3 of 10/);
  });

  it('asks for no rerun when one run is graded on two keys', () => {
    const { summary, warnings } = compareSides(setupFor(), side({}, 'a', [WRONG]), side({}, 'a', [FINE]));
    expect([summary.includes('again'), warnings]).toEqual([false, []]);
  });

  it('uses the records that both runs have with the same input', () => {
    const before = side({}, 'old', [FINE, { ...WRONG, inputs: ['x'] }]);
    const after = side({}, 'new', [FINE, { inputs: ['edited'] }, WRONG]);
    const { records, verdict, after: now, warnings } = compareSides(setupFor(), before, after);
    expect([records, verdict, fraction(now.headline.silent_error_rate)]).toEqual([1, 'no_change', '0/1']);
    expect(warnings[0]).toEqual({
      code: 'different_records',
      message: expect.stringMatching(/2 and 3.*the 1 record /),
    });
    const fewer = side({}, 'few', [FINE]);
    for (const sides of [
      [fewer, after],
      [after, fewer],
    ])
      expect(codes(compareSides(setupFor(), ...sides).warnings)).toContain('different_records');
  });

  it('refuses runs with no record in common, naming them', () => {
    const refusal = refusalOf(() => compareSides(setupFor(), side({}, 'old', [{ id: 'a' }]), side({}, 'new', [FINE])));
    expect(refusal).toEqual({
      status: 409,
      code: 'no_records_in_common',
      detail: expect.stringContaining('run old and run new'),
    });
  });
});

describe('a failed call', () => {
  const many = [200, FINE, FINE];

  it('fixes nothing, and its record leaves both sides', () => {
    const comparison = compare([[9, WRONG, FAILED], [1, UNSAFE, FAILED], many]);
    expect(comparison).toMatchObject({
      verdict: 'no_change',
      paired: { silent_errors: { fixed: 0 }, safeguard_failures: { fixed: 0 } },
      changes: { silent_error_rate: { change: 0 } },
      failed_calls_left_out: { calls: 10, records: 10 },
      before: {
        headline: { silent_error_rate: { count: 9, of: 210 } },
        compared: { silent_error_rate: { count: 0, of: 200 } },
      },
      after: { headline: { failed_calls: 10 } },
    });
  });

  it('counts against its run when it goes out', () => {
    const { verdict, paired } = compare([[9, FINE, { failed: true }], many]);
    expect([verdict, paired.safeguard_failures.broke]).toEqual(['worse', 9]);
  });

  it("leaves the record's other runs in", () => {
    const { paired, failed_calls_left_out } = compareVersions(['EE', 'EE'], ['fo', 'Ef']);
    expect([paired.silent_errors.fixed_ids, failed_calls_left_out]).toEqual([['r1'], { calls: 2, records: 0 }]);
  });
});

describe('versions', () => {
  it('are given as an average run, whose range repeats do not narrow', () => {
    const { before, after } = compareVersions(['EE', 'EE', 'EE'], ['Eo', 'oo', 'oh']);
    expect(before).toMatchObject({ version: 'old', run: 'old-2', runs: ['old-0', 'old-1', 'old-2'] });
    expect(before.headline.silent_error_rate).toEqual(wilson(2, 42));
    expect(after.headline.silent_error_rate).toMatchObject({ count: 0.3, of: 41.7, rate: expect.closeTo(1 / 125, 9) });
  });

  it('list first the records that changed in every run', () => {
    const { silent_errors } = compareVersions(['EEEo', 'oEEo', 'oEEo'], ['oooE', 'oEoo', 'oooo']).paired;
    expect(silent_errors).toMatchObject({
      fixed_ids: ['r2', 'r1', 'r0'],
      fixed_in_every_run: 1,
      broke_ids: ['r3'],
      broke_in_every_run: 0,
    });
  });

  it('count a record once, however many runs fix it', () => {
    expect(compareVersions(times(10, 'EEEE'), times(10, 'oooo')).verdict).toBe('unclear');
  });

  it('do not take one lucky run for a gain over many', () => {
    const eachWrongOnce = [0, 1, 2, 3, 4].map((run) => `${'o'.repeat(2 * run)}EE`.padEnd(10, 'o'));
    const { verdict, paired } = compareVersions(eachWrongOnce, ['o'.repeat(10)]);
    expect([verdict, paired.silent_errors.fixed, paired.silent_errors.verdict]).toEqual(['unclear', 10, 'unclear']);
  });

  it('ask for more runs only when it is the runs that disagree', () => {
    const flaky = compareVersions(['EEEEoooE', 'EoEoEEEo'], ['oEoooEEo', 'EooEoooE']).to_settle;
    expect(flaky.more_runs).toBeGreaterThan(0);
    expect(flaky.message).toContain('more runs of each version');
    const steady = compareVersions(['EEo', 'EEo'], ['ooE', 'ooE']).to_settle;
    expect(steady).toMatchObject({ more_runs: null, more_records: 1000 });
  });
});

describe('an earlier run that was posted under another config', () => {
  const routes = (map) => ({ ...CONFIG, routing: { map } });
  const [askWasBlock, sendWasReview] = [
    routes({ SEND: 'auto', ASK: 'block' }),
    routes({ SEND: 'review', OLD: 'auto' }),
  ];
  const held = [1, HELD, HELD];
  const safer = [[9, UNSAFE, FINE], rest];

  it.each([
    ['a route that led elsewhere withholds a gain', askWasBlock, [...sixFixed, held], ['unclear', 'routes_redefined']],
    ['and no change', askWasBlock, [held], ['unclear', 'routes_redefined']],
    ['and hides no loss', askWasBlock, [[6, FINE, WRONG], rest, held], ['worse', 'worse', 'routes_redefined']],
    ['one that now goes out stops a release', sendWasReview, [rest], ['unclear', 'route_opened', 'routes_redefined']],
    ['one that no record took changes nothing', askWasBlock, sixFixed, ['better']],
    ['safeguards that it had count', { thresholds: { floor: 0.2 } }, safer, ['better']],
    ['those that it never had do not', { thresholds: { floor: 0.1 } }, safer, ['unclear', 'thresholds_moved']],
    ['silent errors count under any', {}, [...sixFixed, [1, UNSAFE, FINE]], ['better', 'thresholds_moved']],
  ])('%s', (_, config, moves, expected) => expect(compareUnder([config, CONFIG], moves)).toEqual(expected));

  it('is not faulted for a route that the later config lacks', () => {
    expect(compareUnder([CONFIG, routes({ SEND: 'auto' })], [...sixFixed, held])).toEqual(['better']);
  });

  it('is held to its own gate', () => {
    const gate = (tags) => ({ thresholds: { auto_publish: { tags } } });
    expect(compareUnder([gate(0.1), gate(0.2)], [[1, UNSAFE, UNSAFE]])).toEqual(['no_change', 'thresholds_moved']);
  });
});

import { describe, expect, it } from 'vitest';
import { compareRuns } from '../../src/engine/comparison/comparison.ts';
import { headlineOf } from '../../src/engine/headline.ts';
import { wilson } from '../../src/engine/statistics/wilson.ts';
import { traceRun, varianceOf } from '../../src/engine/variance.ts';
import { LIMITS } from '../../src/limits.ts';
import { codes, fraction, GOLD, graded, refusalOf, setupFor, times, WRONG } from './builders.ts';

const FINE = {};
const HELD = { went: 'ASK' };
const CAUGHT = { ...WRONG, went: 'ASK' };
const DROPPED = { went: 'DROP' };
const UNSAFE = { said: 'a@0.1', key: 'a' };
const CONFIG = { duplicate_of_field: 'copy_of', thresholds: { floor: 0.5 } };

/** `repeats` are silent errors in 20, one for each run of the version. */
function side(config, name, cases, repeats = []) {
  const { setup, judgments } = graded(config, cases);
  const wholeHeadline = headlineOf(setup, judgments);
  const headlines = repeats.map((errors) => ({ ...wholeHeadline, silent_error_rate: wilson(errors, 20) }));
  return { name, key: `key of ${name}`, wholeHeadline, judgments, repeats: headlines };
}

/** Each move is a number of records, as they were before and after. */
function compare(moves, { config = CONFIG, repeats = [[], []] } = {}) {
  const [before, after] = ['old', 'new'].map((name, i) =>
    side(
      config,
      name,
      moves.flatMap(([count, ...states]) => times(count, states[i])),
      repeats[i],
    ),
  );
  return compareRuns(setupFor(config), before, after);
}

/** Compares runs that were each posted under a config of their own. */
function compareUnder(configs, moves) {
  const [before, after] = ['old', 'new'].map((name, i) => ({
    ...side(
      CONFIG,
      name,
      moves.flatMap(([count, ...states]) => times(count, states[i])),
    ),
    ownSetup: setupFor(configs[i]),
  }));
  const { verdict, regressions, warnings } = compareRuns(setupFor(CONFIG), before, after);
  return [verdict, ...codes([...regressions, ...warnings]).filter((code) => code !== 'no_noise')];
}

const rest = [14, FINE, FINE];
const sixFixed = [[6, WRONG, FINE], rest];

describe('the verdict', () => {
  it.each([
    ['silent errors fixed', sixFixed, 'better'],
    ['too few fixed to tell', [[3, WRONG, FINE], rest], 'unclear'],
    ['silent errors added', [[6, FINE, WRONG], rest], 'worse'],
    ['errors fixed, and omissions added', [[6, WRONG, DROPPED], rest], 'worse'],
    ['errors fixed, and safeguards broken', [[6, WRONG, UNSAFE], rest], 'worse'],
    ['omissions fixed', [[6, DROPPED, FINE], rest], 'better'],
    ['safeguards mended', [[6, UNSAFE, FINE], rest], 'better'],
    ['safeguards mended while the rate rose', [[6, UNSAFE, FINE], [1, FINE, WRONG], rest], 'unclear'],
    [
      'fewer errors at the same rate',
      [
        [6, WRONG, CAUGHT],
        [6, FINE, HELD],
        [1, WRONG, WRONG],
        [1, FINE, FINE],
      ],
      'unclear',
    ],
    [
      'nothing out afterwards',
      [
        [6, WRONG, CAUGHT],
        [6, UNSAFE, HELD],
      ],
      'unclear',
    ],
    ['nothing out before', [[6, DROPPED, FINE]], 'unclear'],
    ['omissions that can no longer be measured', [[6, DROPPED, { went: 'STOP' }], rest], 'unclear'],
    ['only more needless reviews', [[6, FINE, HELD], rest], 'unclear'],
    [
      'one fixed and one broken',
      [
        [1, WRONG, FINE],
        [1, FINE, WRONG],
      ],
      'unclear',
    ],
    ['the same outcomes', [[6, WRONG, WRONG], rest], 'no_change'],
    ['an outage', [[6, WRONG, { ...HELD, failed: true }], rest], 'unreliable'],
  ])('%s', (_, moves, verdict) => {
    const comparison = compare(moves);
    expect(comparison.verdict).toBe(verdict);
    const stops = comparison.regressions.filter(({ id }) => !id);
    expect(stops).toEqual(
      ['worse', 'unreliable'].includes(verdict) ? [{ code: verdict, message: comparison.summary }] : [],
    );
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
    expect(comparison.changes.silent_error_rate).toEqual({ change: -0.3, noise: noise && { ...noise, spread } });
    expect(comparison.verdict).toBe(verdict);
    expect(comparison.summary).toContain(noise ? `, ${noise.verdict} run-to-run noise;` : 'run the same version again');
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
      fixed_ids: ['r1', 'r2', 'r3', 'r4', 'r5', 'r6', 'r7'],
      broke_ids: ['r0'],
    });
    expect(comparison).toMatchObject({
      records: 21,
      before: { run: 'old', key: 'key of old' },
      after: { run: 'new', key: 'key of new' },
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

  it.each([
    [
      [
        [6, WRONG, FINE],
        [1, FINE, HELD],
        [1, HELD, HELD],
        [13, FINE, FINE],
      ],
      /^Run new is better than old: the silent error rate went from 30.0% \(6 of 20, range 14.5-51.9%\) to 0.0% \(0 of 19, range 0.0-16.8%\); 6 silent errors fixed and 0 new; 1 more needless review; run the same version again to measure the noise.$/,
    ],
    [
      [
        [6, FINE, UNSAFE],
        [1, DROPPED, FINE],
        [2, HELD, FINE],
      ],
      /is worse than old.*; 1 silent omission fixed and 0 new; 0 safeguard failures fixed and 6 new; 2 fewer needless reviews;/,
    ],
    [
      [
        [1, WRONG, FINE],
        [1, FINE, WRONG],
      ],
      /not clearly better or worse.*; 1 silent error fixed and 1 new; run/,
    ],
    [[rest], /made no change from old: [^;]*\)\.$/],
    [[[1, FINE, { failed: true }]], /^Run new cannot be compared with old, as one of them is an outage.$/],
  ])('is summed up in a sentence (%#)', (moves, sentence) => {
    expect(compare(moves).summary).toMatch(sentence);
  });

  it('asks for no rerun when one run is graded on two keys', () => {
    const { summary, warnings } = compareRuns(setupFor(), side({}, 'a', [WRONG]), side({}, 'a', [FINE]));
    expect([summary.includes('again'), warnings]).toEqual([false, []]);
  });

  it('uses the records that both runs have with the same input', () => {
    const before = side({}, 'old', [FINE, { ...WRONG, inputs: ['x'] }]);
    const after = side({}, 'new', [FINE, { inputs: ['edited'] }, WRONG]);
    const { records, verdict, after: now, warnings } = compareRuns(setupFor(), before, after);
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
      expect(codes(compareRuns(setupFor(), ...sides).warnings)).toContain('different_records');
  });

  it('refuses runs with no record in common, naming them', () => {
    const refusal = refusalOf(() => compareRuns(setupFor(), side({}, 'old', [{ id: 'a' }]), side({}, 'new', [FINE])));
    expect(refusal).toEqual({
      status: 409,
      code: 'no_records_in_common',
      detail: expect.stringContaining('old and new'),
    });
  });
});

describe('variance', () => {
  function variance(...runs) {
    const all = runs.map((cases) => graded({}, cases));
    const traces = all.map(({ setup, judgments }, i) => traceRun(setup, 'abc'[i], JSON.stringify(runs[i]), judgments));
    return varianceOf(all[0].setup, all[0].key, traces);
  }

  it('gives the spread of each rate, and never adds runs together', () => {
    const figures = variance([FINE, FINE, HELD, HELD], [WRONG, HELD, FINE, HELD], [HELD, HELD, HELD, HELD]);
    expect(figures.metrics.silent_error_rate).toEqual({
      mean: 0.25,
      sd: Math.sqrt(0.125),
      min: 0,
      max: 0.5,
      spread: 0.5,
    });
    expect(figures).toMatchObject({ runs: ['a', 'b', 'c'], distinct_records_out: 3, warnings: [] });
    expect(figures.metrics.block_precision).toBeNull();
  });

  it.each([
    [
      'the highest rate',
      [
        [FINE, FINE],
        [WRONG, FINE],
        [FINE, HELD],
      ],
      'b',
    ],
    [
      'then the wider range',
      [
        [FINE, FINE],
        [FINE, HELD],
        [FINE, FINE],
      ],
      'b',
    ],
    [
      'which is not the higher sum of its ends',
      [
        [WRONG, WRONG],
        [WRONG, HELD],
      ],
      'b',
    ],
    ['and a run with a rate before one without', [[HELD], [FINE], [HELD]], 'b'],
  ])('quotes %s', (_, runs, worst) => {
    expect(variance(...runs).worst.run).toBe(worst);
  });

  it('lists the records whose class or outcome flips, silent errors first', () => {
    const figures = variance(
      [{ went: 'STOP' }, { said: '-a@0.4' }, FINE, WRONG],
      [DROPPED, WRONG, { went: 'ALSO_SEND' }, WRONG],
    );
    expect([figures.unstable_count, figures.unstable.map(({ id }) => id)]).toEqual([2, ['r1', 'r0']]);
    expect(figures.unstable[0].runs).toEqual([
      { run: 'a', route: 'SEND', route_class: 'auto', outcome: 'clean_pass', confidence: 0.4 },
      { run: 'b', route: 'SEND', route_class: 'auto', outcome: 'silent_error', confidence: null },
    ]);
  });

  it('counts every flip, and lists up to the limit', () => {
    const { unstable, unstable_count } = variance(
      times(LIMITS.reportRows + 1, FINE),
      times(LIMITS.reportRows + 1, HELD),
    );
    expect([unstable.length, unstable_count]).toEqual([LIMITS.reportRows, LIMITS.reportRows + 1]);
  });

  it('warns of identical runs and outages', () => {
    expect(variance([FINE], [{ failed: true }], [FINE]).warnings).toEqual([
      { code: 'identical_runs', message: expect.stringContaining('Runs a, c have') },
      { code: 'outage', message: expect.stringContaining('Run b is') },
    ]);
  });
});

describe('an earlier run that was posted under another config', () => {
  const routes = (map) => ({ ...CONFIG, routing: { map } });
  const [askWasBlock, sendWasReview] = [
    routes({ SEND: 'auto', ASK: 'block' }),
    routes({ SEND: 'review', OLD: 'auto' }),
  ];
  const held = [1, HELD, HELD];
  const safer = [[6, UNSAFE, FINE], rest];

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

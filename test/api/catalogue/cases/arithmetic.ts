import { expect } from 'vitest';
import { LIMITS } from '../../../../src/limits.ts';
import { alwaysNoted, counted, errors, rate, stopped, warned } from '../checks.ts';
import { at, blank, GATE, given, keyOf, keyWith, MAP, plain, reportOf, runOf, runWith, times } from '../scene.ts';

const headline = (figures) => ({ headline: figures });
const release = (release) => (pattern) => reportOf(pattern, { release });
const clean = (length) => 'o'.repeat(length);
const floored = (topics) => given({ thresholds: { floor: 0.5 } }).report(runWith({ topics }, { topics: [] }));
const gated = (topics) => given(GATE).report(runWith({ topics }));

/** A report on one label output, from pairs of the key's label and the run's. */
function labels(output, ...pairs) {
  const key = pairs.map(([topics], i) => ({ id: `R${i}`, gold: 'SEND', topics }));
  const run = pairs.map(([, topics], i) => ({ id: `R${i}`, route: 'SEND', topics }));
  return given({ outputs: { topics: output } }, key).report(run);
}

const ROUTE_AS_OUTPUT = { outputs: { route: { type: 'label', labels: ['SEND', 'ASK'], key_field: 'gold' } } };
const TWO_SETS = { outputs: { topics: { type: 'set' }, places: { type: 'set' } } };
const ownValues = (count) =>
  given({}, keyOf(count)).report(runOf(clean(count)).map((record) => ({ ...record, topics: [record.id] })));

export default {
  base_is_records_out: counted(
    reportOf('Eohhh'),
    headline({ silent_error_rate: rate(1, 2), straight_through: rate(2, 5) }),
  ),
  one_error_per_record: counted(given({}, keyWith({ gold: 'BLOCK' })).report(runWith({ topics: ['w', 'z'] })), {
    ...errors(1, 1),
    silent_errors: { records: [{ types: ['SP-FORBIDDEN', 'SP-WRONG', 'SP-MISSING'], severity: 'critical' }] },
  }),
  zero_base: counted(reportOf('hh'), headline({ silent_error_rate: { of: 0, rate: null, low: null, high: null } })),
  range_at_zero: counted(
    reportOf(clean(20)),
    headline({ silent_error_rate: { low: 0, high: expect.closeTo(0.1611, 4) } }),
  ),
  range_covers_chance: alwaysNoted(plain.run().get('/runs/r/suggestions')),
  rates_unrounded: counted(reportOf('Eoo'), headline({ silent_error_rate: { rate: 1 / 3 } })),
  unsupported_not_measured: counted(given({ routing: { map: MAP } }).report(runWith({ route: 'BLOCK' })), {
    ...headline({ silent_omissions: null, block_precision: null }),
    not_measured: { silent_omissions: expect.any(String), block_precision: expect.any(String) },
  }),
  omissions_counted: counted(plain.run(runWith({ route: 'BLOCK' })), headline({ silent_omissions: rate(1, 2) })),
  safeguards_apart: counted(gated([at('x', 0.79)]), headline({ silent_error_rate: rate(0, 1), safeguard_failures: 1 })),
  gate_includes_threshold: counted(gated([at('x', 0.8)]), headline({ safeguard_failures: 0 })),
  empty_output_fails_gate: counted(gated([]), { safeguard_failures: { by_type: { 'SG-GATE': 1 } } }),
  gate_unknown: warned(gated, ['x'], [at('x', 0.9)]),
  floor_unknown: warned(floored, [{ value: 'x', score: 0.3 }], [at('x', 0.3)]),
  review_of_unwanted: counted(
    given({}, keyWith({}, { gold: 'BLOCK' })).run(),
    headline({ needless_reviews: 1, review_precision: rate(0, 1) }),
  ),
  route_judged_once: counted(given(ROUTE_AS_OUTPUT).report(runWith({}, { route: 'SEND' })), {
    silent_errors: { records: [{ id: 'B', types: ['SP-SHOULD-REVIEW'] }] },
  }),
  failed_calls: [
    warned(reportOf, `f${clean(20)}`, `h${clean(20)}`),
    counted(reportOf('fo'), { ...headline({ straight_through: rate(1, 2) }), overall: { tp: 1, fp: 0, fn: 0 } }),
  ],
  outage: [
    warned(reportOf, `f${clean(19)}`, `f${clean(20)}`),
    stopped(release({ min_straight_through: 0.5 }), 'fo', 'ho'),
  ],
  excluded_not_scored: counted(
    given({}, keyWith({}, { gold: 'DROP' })).report(runWith({}, { route: 'DROP', topics: [] })),
    { overall: { tp: 1, fn: 0 } },
  ),
  // Two right topics and one missed place pool to 4/5. The mean of the two outputs' scores is 1/2.
  scores_pooled: counted(given(TWO_SETS, keyWith({ places: ['p'] }, { places: [] })).report(runWith({ places: [] })), {
    overall: { f1: 0.8 },
  }),
  decline_is_a_miss: counted(
    labels({ type: 'label', labels: ['x', 'y'], decline: { values: ['unsure'] } }, ['x', 'x'], ['y', 'unsure']),
    {
      outputs: { topics: { tp: 1, fp: 0, fn: 1, accuracy: rate(1, 1), coverage: rate(1, 2) } },
    },
  ),
  invented_grade_no_distance: counted(
    labels({ type: 'ordinal', labels: ['low', 'high'] }, ['low', 'high'], ['high', 'dire']),
    {
      outputs: { topics: { accuracy: rate(0, 2), mean_distance: 1, lean: 1 } },
    },
  ),
  bucket_edges: counted(
    given({ calibration: { buckets: 0.1 } }).report(runWith({ topics: [at('x', 0.7)] }, { topics: [at('y', 1)] })),
    {
      calibration: {
        buckets: [
          { from: 0.7, to: 0.8 },
          { from: 0.9, to: 1 },
        ],
      },
    },
  ),
  calibration_takes_all: counted(plain.report(runWith({ topics: [at('x', 0.9), at('z', 0.2, { applied: false })] })), {
    calibration: { claims: 3, right: 2 },
  }),
  inherited_no_claim: counted(
    plain.report(runWith({ topics: [at('x', 0.9), at('z', 0.9, { inherited_from: 'x' })] })),
    { calibration: { claims: 2, right: 2 } },
  ),
  groups_overlap: counted(
    given({ groups: { team: { field: 'team' } } }, keyWith({ team: ['north', 'south'] })).report(),
    {
      groups: {
        team: expect.arrayContaining(
          ['north', 'south', '(none)'].map((name) => expect.objectContaining({ name, records: 1 })),
        ),
      },
    },
  ),
  thin_trap: warned(
    (trap) => given({ trap_field: 'trap', min_per_trap: 2 }, keyWith({ trap: 'irony' }, { trap })),
    '',
    'irony',
  ),
  lists_cut_counts_whole: counted(reportOf('E'.repeat(60)), {
    silent_errors: { count: 60, by_type: { 'SP-WRONG': 60 }, records: times(50, () => ({})) },
  }),
  list_cut: warned(ownValues, LIMITS.reportRows + 1, LIMITS.reportRows - 2),
  // The normal approximation gives about 14,500, where 0.95 to that power is 0 in floating point.
  target_in_logarithms: counted(blank.get('/v1/rate?count=45&of=1000&target=0.05'), {
    target: { minimum: 73, planned: expect.toSatisfy((planned) => planned > 14_000 && planned < 15_500) },
  }),
  max_silent_error_rate: stopped(release({ max_silent_error_rate: 0.05 }), clean(72), clean(73)),
  min_straight_through: stopped(release({ min_straight_through: 0.5 }), 'ohh', 'oh'),
  nothing_out: stopped(release({ fail_on: 'low' }), 'hh', 'oh'),
  fail_on: stopped((fail_on) => release({ fail_on })('Eo'), 'high', 'critical'),
  no_check_no_pass: counted(plain.run(), { release: null }),
};

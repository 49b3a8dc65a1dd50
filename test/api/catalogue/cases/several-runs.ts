import { counted, errors, rate, refused, stopped, warned } from '../checks.ts';
import { at, given, KEY, keyOf, keyWith, MAP, plain, RUN, runOf, runWith } from '../scene.ts';

/** Runs of one version, named a, b, c and so on. */
const runs = (...patterns) =>
  patterns.reduce((scene, pattern, i) => scene.run(runOf(pattern), 'abcd'[i]), given({}, keyOf(patterns[0].length)));
const variance = (...patterns) => runs(...patterns).get('/variance?version=v');
const COMPARISON = '/comparison?before=a&after=new';
/** Compares run a with a new version's run. */
const against = (scene, after) => scene.run(after, 'new', 'v2').get(COMPARISON);
const compare = (before, after) => against(runs(before), runOf(after));
const askLeadingTo = (ASK) =>
  against(runs('oh').config({ routing: { gold_field: 'gold', map: { ...MAP, ASK } } }), runOf('oh'));
const ten = (letter) => letter.repeat(10);

const discard = (scene, name, discarded) => scene.send('PATCH', `/runs/${name}`, { discarded });
const CORRECTED = [keyWith({ topics: ['z'] }), 'reason=Corrected'];
const rule = (scene, ruling, id = 'A') =>
  scene.send('POST', '/rulings', { rulings: [{ id, output: 'topics', value: 'z', ruling }] });
const answerOfA = (topics) => ({ data: [{ id: 'A', expected: { topics } }, { id: 'B' }] });

export default {
  run_retried: counted(plain.run().run().get('/runs'), { data: [{ name: 'r' }] }),
  identical_runs: warned((second) => variance('Eo', second), 'Eo', 'oE'),
  too_few_runs: refused(422, 'again', (patterns) => variance(...patterns), ['Eo'], ['Eo', 'oo']),
  runs_not_pooled: counted(variance('Eoh', 'Eho'), {
    worst: { silent_error_rate: rate(1, 2) },
    distinct_records_out: 3,
  }),
  worst_run_quoted: counted(variance('ooo', 'EEo', 'Eoo'), { worst: { run: 'b' } }),
  sample_deviation: counted(variance('oo', 'Eo', 'EE'), { metrics: { silent_error_rate: { mean: 0.5, sd: 0.5 } } }),
  flips_listed: counted(variance('Eoo', 'oEo'), {
    metrics: { silent_error_rate: { spread: 0 } },
    unstable: [{ id: 'R0' }, { id: 'R1' }],
  }),
  unusable_runs_left_out: counted(
    discard(runs('oo', 'Eo', 'fo', 'EE'), 'd', 'Wrong model').get('/variance?version=v'),
    { runs: ['a', 'b'], left_out: [{ name: 'c' }, { name: 'd' }] },
  ),
  discarded_run: [
    warned((reason) => discard(plain.run(), 'r', reason).get('/runs/r/report'), 'Wrong model', null),
    refused(
      409,
      'Restore',
      (reason) => discard(plain.run(), 'r', reason).send('PUT', '/baseline', { run: 'r' }),
      'Wrong model',
      null,
    ),
  ],
  one_key_for_all: counted(against(plain.run(RUN, 'a').key(...CORRECTED), RUN), {
    verdict: 'no_change',
    before: errors(1, 1),
  }),
  old_figures_stay: counted(
    plain
      .run()
      .key(...CORRECTED)
      .get('/runs/r/report'),
    errors(0, 1),
  ),
  key_frozen_after_run: warned(
    (query) =>
      plain
        .run()
        .key(...CORRECTED)
        .get(`/runs/r/report?${query}`),
    'key=current',
    '',
  ),
  other_records: refused(409, 'R2', (size) => runs('oo').key(keyOf(size)).get('/runs/a/report?key=current'), 3, 2),
  different_records: warned((after) => against(runs('oo').key(keyOf(after.length)), runOf(after)), 'ooE', 'oE'),
  no_records_in_common: refused(
    409,
    'in common',
    (kept) => against(runs('oo').key([...KEY, ...keyOf(kept)], 'reason=New'), [...RUN, ...runOf('o'.repeat(kept))]),
    0,
    1,
  ),
  fixed_and_broke: counted(compare('Eo', 'oE'), {
    verdict: 'unclear',
    paired: { silent_errors: { fixed_ids: ['R0'], broke_ids: ['R1'] } },
  }),
  // With nothing broken, Tango's range clears zero once the number fixed exceeds 1.96 squared.
  small_gain_unclear: [
    counted(compare('EEEooo', 'oooooo'), { verdict: 'unclear' }),
    counted(compare('EEEEoo', 'oooooo'), { verdict: 'better' }),
  ],
  holding_all_not_better: counted(compare(ten('E'), ten('h')), {
    verdict: 'unclear',
    paired: { silent_errors: { verdict: 'better' } },
  }),
  noise_withholds: counted(against(runs(ten('E'), ten('o')), runOf(ten('o'))), {
    verdict: 'unclear',
    changes: { silent_error_rate: { noise: { verdict: 'within' } } },
  }),
  routes_redefined: warned(askLeadingTo, 'block', 'review'),
  route_opened: stopped(askLeadingTo, 'auto', 'block'),
  thresholds_moved: warned(
    (topics) => against(runs('oo').config({ thresholds: { auto_publish: { topics } } }), runOf('oo')),
    0.95,
    0.8,
  ),
  no_noise: warned((patterns) => against(runs(...patterns), runOf('oo')), ['Eo'], ['Eo', 'oE']),
  worse: stopped((after) => compare('oooooo', after), 'EEEEoo', 'EEEooo'),
  unreliable: stopped((after) => compare('Eo', after), 'fo', 'ho'),
  new_critical: stopped(
    (gold) => against(given({}, keyWith({}, { gold })).run(RUN, 'a'), runWith({}, { route: 'SEND' })),
    'BLOCK',
    'ASK',
  ),
  gaps_are_candidates: counted(
    given({ allowed_values: { topics: ['w', 'x', 'y', 'z'] } })
      .run(runWith({ topics: ['x', 'z', 'made up', at('w', 0.9, { inherited_from: 'x' })] }))
      .get('/key-gaps?runs=r'),
    { data: [{ id: 'A', value: 'z' }] },
  ),
  bad_ruling: refused(422, 'C', (id) => rule(plain, 'add', id), 'C', 'B'),
  ruling_repeated: counted(rule(rule(plain, 'add'), 'add').get('/keys/current/records'), answerOfA(['x', 'z'])),
  latest_ruling_stands: counted(rule(rule(plain, 'add'), 'reject').get('/keys/current/records'), answerOfA(['x'])),
};

import { counted, errors, refused, stopped, warned } from '../checks.ts';
import { CORRECTED, discard, given, KEY, keyOf, keyWith, MAP, plain, RUN, runOf, runs, runWith } from '../scene.ts';

const COMPARISON = '/comparison?before=a&after=new';
/** Compares run a with a new version's run. */
const against = (scene, after) => scene.run(after, 'new', 'v2').get(COMPARISON);
const compare = (before, after) => against(runs(before), runOf(after));
const askLeadingTo = (ASK) =>
  against(runs('oh').config({ routing: { gold_field: 'gold', map: { ...MAP, ASK } } }), runOf('oh'));
const ten = (letter) => letter.repeat(10);

export default {
  one_key_for_all: counted(against(plain.run(RUN, 'a').key(...CORRECTED), RUN), {
    verdict: 'no_change',
    before: errors(1, 1),
  }),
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
  // With nothing broken, the range leaves out zero once the number fixed exceeds 2.05 squared.
  small_gain_unclear: [
    counted(compare('EEEEoo', 'oooooo'), { verdict: 'unclear' }),
    counted(compare('EEEEEo', 'oooooo'), { verdict: 'better' }),
  ],
  holding_all_not_better: counted(compare(ten('E'), ten('h')), {
    verdict: 'worse',
    paired: { silent_errors: { verdict: 'better' } },
  }),
  noise_withholds: counted(against(runs(ten('E'), ten('o')), runOf(ten('o'))), {
    verdict: 'unclear',
    changes: { silent_error_rate: { noise: { verdict: 'within' } } },
  }),
  routes_redefined: warned(askLeadingTo, 'block', 'review'),
  thresholds_moved: warned(
    (topics) => against(runs('oo').config({ thresholds: { auto_publish: { topics } } }), runOf('oo')),
    0.95,
    0.8,
  ),
  grading_changed: warned(
    (settings) => against(runs('oo').config(settings), runOf('oo')),
    { wrong_when: 'gold_route' },
    { min_per_trap: 3 },
  ),
  no_noise: warned((patterns) => against(runs(...patterns), runOf('oo')), ['Eo'], ['Eo', 'oE']),
  route_opened: stopped(askLeadingTo, 'auto', 'block'),
  unchecked_drops: stopped(
    (route) =>
      against(
        given({ routing: { map: MAP } }, keyOf(20)).run(runOf(ten('Eo')), 'a'),
        runOf(ten('ho')).map((record) => (record.route === 'ASK' ? { ...record, route } : record)),
      ),
    'BLOCK',
    'ASK',
  ),
  worse: stopped((after) => compare('oooooo', after), 'EEEEEo', 'EEEEoo'),
  unreliable: stopped((after) => compare('Eo', after), 'fo', 'ho'),
  new_critical: stopped(
    (gold) => against(given({}, keyWith({}, { gold })).run(RUN, 'a'), runWith({}, { route: 'SEND' })),
    'BLOCK',
    'ASK',
  ),
  max_straight_through_drop: stopped(
    (drop) => against(runs('oooE').config({ release: { max_straight_through_drop: drop } }), runOf('oooh')),
    0.24,
    0.25,
  ),
  failed_calls_left_out: warned((last) => compare(`${ten('oo')}E`, ten('oo') + last), 'f', 'h'),
  rate_not_count: counted(compare(ten('E') + ten('oooo'), `EEEEEEEEhh${ten('hhhh')}`), {
    verdict: 'worse',
    paired: { silent_errors: { fixed: 2, broke: 0 } },
  }),
  repeats_not_records: counted(
    [...'vwxyz']
      .reduce((scene, name) => scene.run(runOf('oooo'), name, 'v2'), runs('Eooo', 'Eooo', 'Eooo', 'Eooo'))
      .get('/comparison?before_version=v&after_version=v2'),
    { verdict: 'unclear', records: 4, paired: { silent_errors: { fixed: 1 } } },
  ),
  baseline_discarded: [{ run: 'a' }, { version: 'v' }].map((baseline) =>
    warned(
      (name) =>
        discard(runs('oo').run(runOf('oo'), 'new', 'v2').send('PUT', '/baseline', baseline), name, 'Wrong model'),
      'a',
      'new',
    ),
  ),
};

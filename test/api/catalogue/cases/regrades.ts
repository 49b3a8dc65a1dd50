import { counted, errors, refused, warned } from '../checks.ts';
import { CORRECTED, given, keyOf, plain, runs } from '../scene.ts';

const byGate = (topics) => ({
  routing: { by: 'gate', gold_field: 'gold', map: { SEND: 'auto', ASK: 'review' } },
  thresholds: { auto_publish: { topics } },
});

export default {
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
  routes_kept: warned(
    (gate) => given(byGate(0.5)).run().config(byGate(gate)).get('/runs/r/report?config=current'),
    1,
    0.51,
  ),
  other_records: refused(409, 'R2', (size) => runs('oo').key(keyOf(size)).get('/runs/a/report?key=current'), 3, 2),
};

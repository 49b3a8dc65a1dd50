import { counted, errors, refused, warned } from '../checks.ts';
import { CORRECTED, keyOf, plain, runs } from '../scene.ts';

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
  other_records: refused(409, 'R2', (size) => runs('oo').key(keyOf(size)).get('/runs/a/report?key=current'), 3, 2),
};

import { counted, rate, refused, warned } from '../checks.ts';
import { discard, keyOf, plain, runs } from '../scene.ts';

const variance = (...patterns) => runs(...patterns).get('/variance?version=v');

export default {
  run_retried: counted(plain.run().run().get('/runs'), { data: [{ name: 'r' }] }),
  identical_runs: warned((second) => variance('Eo', second), 'Eo', 'oE'),
  on_old_key: warned(
    (query) =>
      runs('Eo', 'oE')
        .key(
          keyOf(2).map((one) => ({ ...one, topics: ['z'] })),
          'reason=Corrected',
        )
        .get(`/variance?version=v&${query}`),
    '',
    'key=current',
  ),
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
};

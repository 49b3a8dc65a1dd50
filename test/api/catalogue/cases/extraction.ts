import { expect } from 'vitest';
import { counted, errors, refused } from '../checks.ts';
import { blank, times } from '../scene.ts';

/** A key of one record would be refused, so each has a last one that is blank. */
const records = (values) => [...values, ''].map((x, i) => ({ id: `R${i}`, x }));
const keyed = (output, ...values) =>
  blank.send('PUT', '', { outputs: { x: output }, routing: { by: 'all_auto' } }).key(records(values));
const graded = (output, expected, stated) => keyed(output, expected).report(records([stated]));

const NUMBER = { type: 'number' };
const prices = (...amounts) => amounts.map((price) => ({ price }));

export default {
  unreadable_value: refused(422, 'R0', (total) => keyed(NUMBER, total), 'twelve', '$12'),
  ambiguous_value: [
    refused(422, 'input.predictions.decimal', (total) => keyed(NUMBER, 12.5).run(records([total])), '12,50', '1,250'),
    refused(422, 'order', (day) => keyed({ type: 'date' }, day), '03/04/2026', '04/04/2026'),
  ],
  date_other_order: {
    action: 'tidies',
    async check(code, team) {
      const post = async (day) =>
        (
          await keyed({ type: 'date', order: 'MDY' }, '2026-03-25')
            .run(records([day]))
            .play(team)
        ).body;
      expect(await post('25/03/2026')).toMatchObject({ notes: [{ code }], ...errors(0, 2) });
      expect(await post('03/25/2026')).toMatchObject({ notes: [], ...errors(0, 2) });
    },
  },
  unreadable_is_invalid: counted(graded(NUMBER, 12, 'about a dozen'), {
    silent_errors: { records: [{ types: ['SP-INVALID'], faults: [{ value: 'about a dozen', expected: '12' }] }] },
  }),
  answer_too_long: {
    action: 'tidies',
    async check(code, team) {
      const post = async (length) =>
        (
          await keyed({ type: 'text' }, 'a'.repeat(10_000))
            .run(records(['a'.repeat(length)]))
            .play(team)
        ).body;
      expect(await post(10_001)).toMatchObject({ notes: [{ code }], ...errors(1, 2) });
      expect(await post(10_000)).toMatchObject({ notes: [], ...errors(0, 2) });
    },
  },
  tolerance_in_decimals: counted(graded({ ...NUMBER, tolerance: 0.01 }, 1.1, 1.09), errors(0, 2)),
  rows_paired_best: counted(
    graded({ type: 'rows', fields: { price: { ...NUMBER, tolerance: 1 } } }, prices(10, 9), prices(10, 11)),
    errors(0, 2),
  ),
  too_much_to_compare: refused(
    422,
    'min_similarity',
    (count) => keyed({ type: 'text', min_similarity: 0.9 }, ...times(count, () => 'a'.repeat(10_000))),
    41,
    40,
  ),
};

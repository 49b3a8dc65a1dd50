import { LIMITS } from '../../../../src/limits.ts';
import { counted, errors, readAlike, refused, tidied, warned } from '../checks.ts';
import { csv, GATE, given, KEY, keyWith, plain, RUN, runWith, times } from '../scene.ts';

const [A, B] = RUN;
const withId = (id) => given({}, keyWith({ id }));
const withTexts = given({ input_field: 'text' }, keyWith({ text: 'Hi' }, { text: 'Bye' }));
const copies = (...of) => given({ duplicate_of_field: 'copy_of' }, keyWith(...of.map((copy_of) => ({ copy_of }))));
const GROWN = [...KEY, { id: 'C', gold: 'SEND', topics: [] }];
const ruled = plain.send('POST', '/rulings', { rulings: [{ id: 'A', output: 'topics', value: 'z', ruling: 'add' }] });
const collecting = (runs) =>
  times(runs, (i) => `/runs/execution-${i}/records`).reduce((scene, path) => scene.send('POST', path, A), plain);

export default {
  paired_by_id: [counted(plain.run([B, A]), errors(0, 1)), readAlike(plain.run, [A, B], [B, A])],
  row_numbers_as_ids: refused(
    422,
    'only numbers the rows',
    (heading) => given({}, keyWith({ id: '0' }, { id: '1' })).run(csv(`${heading},route,topics\n0,SEND,x\n1,ASK,y`)),
    '',
    'id',
  ),
  missing_record: refused(422, 'C', given({}, GROWN).run, [A, B], [A, B, { ...A, id: 'C' }]),
  unknown_record: refused(422, '"007"', (id) => withId('007').run(runWith({ id })), 7, '007'),
  missing_id: refused(422, 'Row 1', (id) => plain.run(runWith({ id })), undefined, 'A'),
  repeated_id: refused(422, 'B', withId, 'B', 'b'),
  bad_id: refused(422, 'Row 1', withId, 'A\ud83d', 'A\ud83d\ude00'),
  lost_digits: [
    refused(422, 'as text', withId, '1.23457E+12', '1234567890123'),
    refused(422, 'as text', withId, 2 ** 53, 2 ** 53 - 1),
  ],
  numeric_id: tidied((id) => withId('7').run(runWith({ id })), 7, '7'),
  id_respelled: tidied((id) => withId('7').run(runWith({ id })), '7.0', '7'),
  unkeyed_left_out: tidied((run) => plain.send('POST', '/runs?only_keyed=true', run), [A, B, { ...A, id: 'C' }], RUN),
  unlabelled_left_out: tidied(
    (key) => given({ input: { key: { blank_rows: 'unlabelled' } } }, key),
    [...KEY, { id: 'C', gold: '', topics: '' }],
    KEY,
  ),
  id_keeps_zeros: counted(
    given({}, keyWith({ id: '007' }, { id: '7' })).run(csv('id,route,topics\n7,ASK,y\n007,SEND,x')),
    errors(0, 1),
  ),
  key_changed: [
    refused(422, 'text', (text) => withTexts.run(runWith({ text })), 'Hello', 'Hi '),
    refused(422, 'gold', (gold) => plain.run(runWith({ gold })), 'ASK', 'SEND'),
  ],
  inputs_unchecked: [
    counted(withTexts.report(runWith({ text: 'Hi' })), { inputs_checked: false }),
    counted(withTexts.report(runWith({ text: 'Hi' }, { text: 'Bye' })), { inputs_checked: true }),
  ],
  lone_key_record: refused(422, 'Aggregate', (key) => given({}, key), KEY[0], KEY),
  reason_needed: refused(409, 'reason', plain.key, keyWith({ gold: 'ASK' }), GROWN),
  rulings_kept: warned(ruled.key, GROWN, keyWith({ topics: ['x', 'z'] })),
  rulings_lapsed: warned((id) => ruled.key(keyWith({ id }), 'reason=Renamed'), 'C', 'A'),
  graded_earlier: warned((name) => plain.run().config(GATE).run(RUN, name), 'r', 'another'),
  unknown_duplicate: refused(422, '"C"', copies, 'C', 'B'),
  duplicate_loop: refused(422, 'circle', (second) => copies('B', second), 'A', ''),
  run_collecting: refused(409, 'B', (records) => plain.part(records).get('/runs/r/report'), [A], [A, B]),
  record_retried: counted(plain.part({ ...A, sent: '09:00' }).part({ ...A, sent: '09:05' }), {
    status: 'collecting',
    received: 1,
    headline: null,
  }),
  record_conflict: refused(409, 'another name', (route) => plain.part(A).part({ ...A, route }), 'ASK', 'SEND'),
  run_name_taken: refused(409, 'name', (route) => plain.run().run(runWith({ route })), 'ASK', 'SEND'),
  too_many_collecting: refused(
    409,
    'run name of its own',
    collecting,
    LIMITS.runsCollecting + 1,
    LIMITS.runsCollecting,
  ),
  refusals_kept: counted(plain.part({ ...A, route: 'POST' }, { mayFail: true }).get('/runs/r'), {
    received: 0,
    refused: [{ code: 'unknown_route' }],
  }),
  key_pinned: counted(plain.part(A).key(GROWN).part(B), { status: 'graded', expected: 2 }),
};

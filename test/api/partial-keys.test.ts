import { describe, expect, it } from 'vitest';
import { expectRefusal, expectStatus, file, newWorkflow } from '../support/api.ts';

const csv = (text) => file(text, 'text/csv');
const CONFIG = {
  outputs: { kind: { type: 'label' } },
  routing: { by: 'all_auto' },
  input: { key: { blank_rows: 'unlabelled' } },
};
const KEY = csv('id,kind\n1,a\n2,\n3,b\n4,\n5,\n');
const RUN = ['1', '2', '3', '4', '5'].map((id) => ({ id, kind: 'a' }));
const note = (code, count) => ({ code, message: expect.stringContaining(`: ${count} of`) });

describe('a sheet that is partly labelled', () => {
  it('is frozen without its blank rows, and says how many', async () => {
    const { key, get } = await newWorkflow(CONFIG, KEY);
    expect(key).toMatchObject({ records: 2, notes: [note('unlabelled_left_out', 3)] });
    expect((await get('/keys')).data[0].notes).toEqual(key.notes);
  });

  it('grades a run of the whole sheet with only_keyed, and says how many were left out', async () => {
    const { send, get } = await newWorkflow(CONFIG, KEY);
    expectRefusal(await send('POST', '/runs', RUN), 422, 'only_keyed');
    expectStatus(await send('POST', '/runs?name=a&only_keyed=true', RUN.with(1, { id: '2', kind: [1, 2] })), 201);
    expect(await get('/runs/a')).toMatchObject({
      headline: { silent_error_rate: { count: 1, of: 2 } },
      notes: [note('unkeyed_left_out', 3)],
    });
    expectRefusal(await send('POST', '/runs?only_keyed=true', RUN.slice(1)), 422, '1: in the key');
  });

  it('takes those records one by one, before and after the run is complete', async () => {
    const { send, get } = await newWorkflow(CONFIG, KEY);
    const answers = [];
    for (const record of [RUN[1], ...RUN])
      answers.push(expectStatus(await send('POST', '/runs/a/records?only_keyed=true', record), 200));
    expect(answers.map(({ received }) => received)).toEqual([0, 1, 1, 2, 2, 2]);
    expect(answers[2].notes).toEqual([note('unkeyed_left_out', 1)]);
    expect((await get('/runs/a')).headline.silent_error_rate).toMatchObject({ count: 1, of: 2 });
  });

  it('is refused while nothing is labelled', async () => {
    const { send } = await newWorkflow(CONFIG);
    expectRefusal(await send('POST', '/keys', csv('id,kind\n1,\n2,\n')), 422, 'has an answer yet');
  });
});

it("reads a part's pandas id as the key's, on a key that is not loaded whole", async () => {
  const key = Array.from({ length: 20 }, (_, id) => ({ id, kind: 'a' }));
  const { send } = await newWorkflow(CONFIG, key);
  const { missing } = expectStatus(await send('POST', '/runs/a/records', { id: '0.0', kind: 'a' }), 200);
  expect(missing).not.toContain('0');
});

describe('an input that is a time', () => {
  const config = { ...CONFIG, input_field: 'at' };
  const rows = (at) => ['1', '2'].map((id) => ({ id, kind: 'a', at }));

  it('changes no record when the key is saved again in another spelling', async () => {
    const { key, send, get } = await newWorkflow(config, rows('2026-03-04T09:30:08.999'));
    const respelled = rows('2026-03-04 09:30:09');
    expect(expectStatus(await send('POST', '/keys', respelled), 200).fingerprint).toBe(key.fingerprint);
    const edited = respelled.with(1, { ...respelled[1], kind: 'b' });
    expect(expectStatus(await send('POST', '/keys?reason=Checked', edited), 201).changes.changed).toEqual(['2']);
    expect((await get('/inputs')).data).toMatchObject(rows().map(() => ({ input: '2026-03-04T09:30:08.999' })));
    expectRefusal(await send('POST', '/keys', rows('2026-03-04 09:30:10')), 409, 'reason');
  });

  it('is the same in another spelling, in a whole run and in a part', async () => {
    const { post, send, get } = await newWorkflow(config, rows('2026-03-04T11:30:08.999+02:00'));
    await post('a', rows('2026-03-04 09:30:09'));
    expect((await get('/runs/a/report')).inputs_checked).toBe(true);
    expectStatus(await send('POST', '/runs/b/records', rows('3/4/2026 9:30:09 AM')[0]), 200);
    expectRefusal(await send('POST', '/runs', rows('2026-03-04 09:30:10')), 422, 'at changed');
  });
});

import { describe, expect, it } from 'vitest';
import { expectRefusal, expectStatus, file } from '../../support/api.ts';
import { LIVE_CONFIG, liveWorkflow, traffic } from '../../support/live.ts';

const { kind } = LIVE_CONFIG.outputs;
const ROWS = { type: 'rows', fields: { item: { type: 'text' } } };

it.for([
  { outputs: { kind, tags: { type: 'set' } } },
  { outputs: { sort: { ...kind, field: 'kind' } } },
  { input_field: ['text', 'judge'] },
  { live: { time_field: 'at' } },
])('a record that is sent again after the config gained %o is still a repeat', async (change) => {
  const w = await liveWorkflow();
  const more = { tags: ['x'], judge: 'pass', at: '2026-03-04' };
  await w.stream(traffic('a', 2, more));
  await w.configure(change);
  expect(await w.stream(traffic('a', 3, more))).toMatchObject({ received: 1, repeated: 2 });
  expectRefusal(await w.send('POST', '/live', traffic('a', 1, { ...more, kind: 'bug' })), 409, 'a0');
});

describe('whoever checks sees what went out', () => {
  it('when its output has been renamed, and the input has grown', async () => {
    const w = await liveWorkflow();
    await w.stream(traffic('a', 1));
    await w.configure({ input_field: ['subject', 'body'], outputs: { sort: kind } });
    const { records } = await w.draw(5);
    expect(records).toEqual([{ id: 'a0', input: { text: 'ticket a0' }, outputs: { sort: null, kind: 'bill' } }]);
    expect((await w.get('/live/rounds/1/records?format=csv')).trim().split('\r\n')).toEqual([
      'id,input_subject,input_body,input_text,output_sort,output_kind,verdict,correct_sort,note',
      'a0,,,ticket a0,,bill,,,',
    ]);
  });

  it.for([
    { from: { type: 'set' }, to: { type: 'label' }, value: ['x', 'y'] },
    { from: { type: 'text' }, to: ROWS, value: '{name}, hello' },
    { from: ROWS, to: { type: 'text' }, value: [{ item: 'Tea' }] },
  ])('when its output has gone from $from.type to $to.type', async ({ from, to, value }) => {
    const w = await liveWorkflow({}, { outputs: { part: from } });
    await w.stream(traffic('a', 1, { part: value }));
    await w.draw(5);
    const checks = [{ id: 'a0', verdict: 'needed_a_person', outputs: { part: value } }];
    expectStatus(await w.send('POST', '/live/checks', { checks }), 201);
    await w.configure({ outputs: { part: to } });
    expect((await w.get('/live/rounds/1/records')).data[0].outputs).toEqual({ part: value });
    expect((await w.get('/live/checks')).data[0].outputs).toEqual({ part: value });
    expect((await w.statement()).found).toBe(1);
    expectRefusal(await w.send('POST', '/keys/from-checks'), 422, 'says nothing of part');
  });
});

it("a sheet's correction of an output that has been renamed is refused, not dropped", async () => {
  const w = await liveWorkflow();
  await w.stream(traffic('a', 1));
  await w.configure({ outputs: { sort: kind } });
  const sheet = file('id,verdict,correct_kind\na0,needed a person,bug', 'text/csv');
  expectRefusal(await w.send('POST', '/live/checks', sheet), 422, 'no output "kind"');
});

describe('a checked record joins the key', () => {
  it('only once a check gives the output that was added after it', async () => {
    const w = await liveWorkflow();
    await w.stream(traffic('a', 1));
    await w.check(['a0']);
    await w.configure({ outputs: { kind, tags: { type: 'set' } } });
    expectRefusal(await w.send('POST', '/keys/from-checks'), 422, 'says nothing of tags');
    await w.send('POST', '/live/checks', { checks: [{ id: 'a0', verdict: 'fine', outputs: { tags: ['x'] } }] });
    expectStatus(await w.send('POST', '/keys/from-checks'), 201);
    expect((await w.get('/keys/current/records')).data[0].expected).toEqual({ kind: 'bill', tags: ['x'] });
  });

  it('only with the whole of its input', async () => {
    const w = await liveWorkflow();
    await w.stream(traffic('a', 1, { subject: 'Hello' }));
    await w.check(['a0']);
    await w.configure({ input_field: ['text', 'subject'] });
    expectRefusal(await w.send('POST', '/keys/from-checks'), 422, 'before subject');
  });

  it('as one that should go out, though the route that it went out by now drops records', async () => {
    const w = await liveWorkflow();
    await w.stream(traffic('a', 1));
    await w.check(['a0']);
    await w.configure({ routing: { gold_field: 'gold', map: { SENT: 'auto', OUT: 'block', ASK: 'review' } } });
    expectStatus(await w.send('POST', '/keys/from-checks'), 201);
    expect((await w.get('/keys/current/records')).data[0].expected_route).toBe('SENT');
  });
});

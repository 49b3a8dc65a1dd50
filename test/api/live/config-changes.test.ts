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

describe("when a route's meaning is corrected", () => {
  const meaning = (FAST: string) => ({ routing: { map: { OUT: 'auto', ASK: 'review', FAST } } });
  const fast = (prefix: string, count: number) => traffic(prefix, count, { route: 'FAST' });
  const wrongIfFast = (id: string) => (id.startsWith('fast') ? 'needed_a_person' : 'fine');

  it('to going out, its records count as out and join the next round, even those that were drawn before', async () => {
    const w = await liveWorkflow({}, meaning('review'));
    await w.stream([...traffic('out', 12), ...fast('fast', 8)]);
    await w.check((await w.draw(20, 'all')).ids);
    await w.stream(fast('faster', 2));
    await w.configure(meaning('auto'));
    expect(await w.statement()).toMatchObject({ records: 22, out: 22, covered: 12, not_covered: 10, found: 0 });

    const round = await w.draw(50);
    expect(round).toMatchObject({ covers: 10, size: 10 });
    expect(await w.get('/live/records/fast0')).toMatchObject({ round: 2 });
    await w.check(round.ids, wrongIfFast);
    expect(await w.statement()).toMatchObject({ covered: 22, checked: 22, silent_error_rate: { rate: 10 / 22 } });
  });

  it('to going to a person, its records and their checks leave the rate, and the statement says so', async () => {
    const w = await liveWorkflow({ max_silent_error_rate: 0.05 }, meaning('auto'));
    const alerts = async () => (await w.get('/live/alerts')).data.map(({ code }) => code);
    await w.stream([...traffic('out', 6), ...fast('fast', 14)]);
    await w.check((await w.draw(20)).ids, wrongIfFast);
    const before = await w.statement();
    expect([before.silent_error_rate.rate, await alerts()]).toEqual([0.7, ['over_limit']]);

    await w.configure(meaning('review'));
    const after = await w.statement();
    expect(after).toMatchObject({ records: 20, out: 6, covered: 6, checked: 6, found: 0, patterns: [] });
    expect(after.summary).toContain('14 records that took "FAST"');
    expect(await alerts()).toEqual([]);

    await w.configure(meaning('auto'));
    expect(await w.statement()).toEqual(before);
  });

  it('a round draws by the new meaning, and what it passed over is drawn if that is put back', async () => {
    const w = await liveWorkflow({}, meaning('auto'));
    await w.stream([...traffic('out', 12), ...fast('fast', 8)]);
    await w.configure(meaning('review'));
    expect(await w.get('/live')).toMatchObject({ undrawn: 12 });
    await w.round(50, 0);
    await w.configure(meaning('auto'));
    expect(await w.statement()).toMatchObject({ out: 20, covered: 12, not_covered: 8 });
    expect(await w.draw(50)).toMatchObject({ covers: 8 });
  });

  it('a route that is only taken off the list keeps the meaning that it had', async () => {
    const w = await liveWorkflow({}, meaning('auto'));
    await w.stream(fast('fast', 8));
    await w.configure({ routing: LIVE_CONFIG.routing });
    expect(await w.statement()).toMatchObject({ out: 8, unknown_routes: [] });
    expect(await w.draw(50)).toMatchObject({ covers: 8 });
  });
});

it.for([
  ['.', ','],
  [',', '.'],
])('numbers keep their meaning when the decimal mark goes from %s to %s', async ([from, to]) => {
  const outputs = { total: { type: 'number' }, lines: { type: 'rows', fields: { price: { type: 'number' } } } };
  const marked = (decimal) => ({ outputs, input: { key: { decimal }, predictions: { decimal } } });
  const w = await liveWorkflow({}, marked(from));
  await w.stream(traffic('a', 2, { total: 1.234, lines: [{ price: 12.5 }] }));
  await w.draw(5);
  const checks = [
    { id: 'a0', verdict: 'fine' },
    { id: 'a1', verdict: 'needed_a_person', outputs: { total: 2.345 } },
  ];
  expectStatus(await w.send('POST', '/live/checks', { checks }), 201);
  await w.configure(marked(to));

  expectStatus(await w.send('POST', '/keys/from-checks'), 201);
  const lines = [{ price: `12${to}5` }];
  expect((await w.get('/keys/current/records')).data.map(({ expected }) => expected)).toEqual([
    { total: `1${to}234`, lines },
    { total: `2${to}345`, lines },
  ]);
});

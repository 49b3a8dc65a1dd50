import { describe, expect, it } from 'vitest';
import { expectRefusal, expectStatus, file } from '../../support/api.ts';
import { LIVE_CONFIG, liveWorkflow, traffic } from '../../support/live.ts';
import { startOwnServer } from '../../support/own-server.ts';
import { codesOf, rowCounter } from '../../support/workflows.ts';

describe('posting live records', () => {
  it('takes a record once, in whichever format it comes again', async () => {
    const w = await liveWorkflow({ time_field: 'at' });
    const [record] = traffic('a', 1, { at: '2026-03-04T09:30:00Z', judge: 'pass' });
    expect(await w.stream(record)).toMatchObject({ received: 1, repeated: 0 });
    const csv =
      'id,text,route,kind,sure,at,judge\na0,ticket a0,OUT,bill,0.9137,2026-03-04 10:30+01:00,pass\nb,x,ASK,bug,,,';
    expect(await w.stream(file(csv, 'text/csv'), '?version=v2')).toMatchObject({ received: 1, repeated: 1 });
    expect(await w.get('/live/records/a0')).toEqual({
      id: 'a0',
      input: 'ticket a0',
      outputs: { kind: 'bill' },
      route: 'OUT',
      failed_call: false,
      at: '2026-03-04T09:30:00.000Z',
      version: null,
      round: null,
    });
  });

  it('takes the new records of an export that overlaps, whatever trailing zeros its numbers have gained', async () => {
    const w = await liveWorkflow({}, { outputs: { total: { type: 'number' } } });
    await w.stream([
      { id: 'a', text: 7, route: 'OUT', total: 12.5, status: 'open' },
      { id: 'b', text: 8, route: 'OUT', total: 3, status: 'open' },
    ]);
    const rows = 'id,text,route,total,status\na,7.0,OUT,12.50,open\nb,8.0,OUT,3.0,open\nc,9.0,OUT,1,\n';
    expect(await w.stream(file(rows, 'text/csv'))).toMatchObject({ received: 1, repeated: 2 });
    expectRefusal(await w.send('POST', '/live', file(rows.replace('3.0', '30'), 'text/csv')), 409, 'b');
    expectRefusal(await w.send('POST', '/live', file(rows.replace('open', 'shut'), 'text/csv')), 409, 'a');
  });

  it.for([{ kind: 'bug' }, { text: 'another' }, { route: 'ASK' }, { sure: 0.5 }, { at: '2026-03-05' }])(
    'refuses the whole post when a stored id comes with %o',
    async (change) => {
      const w = await liveWorkflow({ time_field: 'at' });
      await w.stream(traffic('a', 1, { at: '2026-03-04' }));
      expectRefusal(await w.send('POST', '/live', traffic('a', 3, { at: '2026-03-04', ...change })), 409, 'a0');
      expect((await w.statement()).records).toBe(1);
    },
  );

  it('takes the id 7.0 for the id 7', async () => {
    const w = await liveWorkflow();
    const [record] = traffic('a', 1);
    await w.stream({ ...record, id: '7' });
    expect(await w.stream({ ...record, id: '7.0' })).toMatchObject({ received: 0, repeated: 1 });
  });

  it('is checked, found and erased by the id 7.0 that it was posted with', async () => {
    const w = await liveWorkflow();
    const records = traffic('a', 3, (i) => ({ id: `${7 + i}.0` }));
    await w.stream(records);
    expectStatus(await w.send('POST', '/keys', records), 201);
    await w.check(['7.0']);
    expect((await w.get('/live/checks?record=7.0')).data).toMatchObject([{ id: '7', verdict: 'fine' }]);
    expectStatus(await w.send('DELETE', '/live/records/7.0/input'), 204);
    expectStatus(await w.send('DELETE', '/keys/current/records/8.0'), 200);
    const found = await Promise.all(records.map(({ id }) => w.get(`/live/records/${id}`)));
    expect(found.map(({ input }) => input)).toEqual([null, null, 'ticket a2']);
  });

  it('treats a repeat within one post as it does one in the next', async () => {
    const w = await liveWorkflow();
    expect(await w.stream([...traffic('a', 2), ...traffic('a', 1)])).toMatchObject({ received: 2, repeated: 1 });
    expectRefusal(await w.send('POST', '/live', [...traffic('b', 2), ...traffic('b', 1, { kind: 'bug' })]), 409, 'b0');
    expect((await w.statement()).records).toBe(2);
  });

  it('keeps any text as it was sent', async () => {
    const w = await liveWorkflow();
    const odd = 'a\tb\n"c" \\ {NULL} \u0000 é😀';
    await w.stream([{ id: 'x,"y"/\\é', text: odd, route: 'OUT', kind: odd }, ...traffic('a', 1, { route: odd })]);
    expect(await w.get(`/live/records/${encodeURIComponent('x,"y"/\\é')}`)).toMatchObject({ input: odd });
    expect((await w.statement()).unknown_routes).toHaveLength(1);
    expect((await w.draw(5)).ids).toEqual(['x,"y"/\\é']);
    expectStatus(await w.send('GET', '/live/alerts'), 200);
  });

  it('is safe to repeat when the reply is lost', async () => {
    const [w, own] = await Promise.all([liveWorkflow(), startOwnServer()]);
    let losses = 1;
    own.line.faultFor = (sql) => (sql.includes('live_records') && losses-- > 0 ? 'reply lost' : undefined);
    expectStatus(await own.as(w.team.admin, w.path)('POST', '/live', traffic('a', 5)), 200);
    expect(await w.statement()).toMatchObject({ records: 5, out: 5 });
  });

  it('shows refused posts, newest first, but not those of a token that may not post', async () => {
    const w = await liveWorkflow();
    const ingest = w.as(await w.team.token('ingest'));
    expectRefusal(await ingest('POST', '/live', { text: 'no id', route: 'OUT', kind: 'bill' }), 422);
    expectRefusal(await ingest('POST', '/live?verison=2', traffic('a', 1)), 400);
    expectRefusal(await w.as(await w.team.token('read'))('POST', '/live', traffic('a', 1)), 403);
    const status = await w.get('/live');
    expect(codesOf(status.refused)).toEqual(['bad_parameter', 'missing_id']);
    expect(status).toMatchObject({ records: 0, last_received_at: null, latest_round: null });
  });
});

it('a record with an unknown route is kept, and joins the next round once the route has a meaning', async () => {
  const w = await liveWorkflow();
  const receipt = await w.stream([...traffic('a', 12), ...traffic('fast', 3, { route: 'FAST' })]);
  expect(codesOf(receipt.warnings)).toEqual(['live_route_unknown']);
  expect((await w.draw(50)).covers).toBe(12);
  expect(await w.statement()).toMatchObject({ records: 15, out: 12, unknown_routes: [{ route: 'FAST', records: 3 }] });

  await w.configure({ routing: { map: { ...LIVE_CONFIG.routing.map, FAST: 'auto' } } });
  expect(await w.statement()).toMatchObject({ records: 15, out: 15, unknown_routes: [] });
  expect((await w.draw(50)).ids.sort()).toEqual(['fast0', 'fast1', 'fast2']);
});

it('records stay readable when the config gains an output, and keep the meaning that their route had', async () => {
  const w = await liveWorkflow();
  await w.stream(traffic('a', 1));
  await w.configure({ outputs: { area: { type: 'set' }, ...LIVE_CONFIG.outputs }, routing: { map: { SENT: 'auto' } } });
  expect((await w.draw(5)).records).toEqual([{ id: 'a0', input: 'ticket a0', outputs: { area: [], kind: 'bill' } }]);
});

it("erases one record's input, and says so in the activity", async () => {
  const w = await liveWorkflow();
  await w.stream(traffic('a', 2));
  expectStatus(await w.send('DELETE', '/live/records/a0/input'), 204);
  expectRefusal(await w.send('DELETE', '/live/records/a9/input'), 404);
  expect([(await w.get('/live/records/a0')).input, (await w.get('/live/records/a1')).input]).toEqual([
    null,
    'ticket a1',
  ]);
  expect((await w.get('/activity')).data[0]).toMatchObject({ action: 'live_input_erased', subject: 'a0' });
  expect(await w.stream(traffic('a', 2))).toMatchObject({ repeated: 2 });
});

it('deleting the workflow leaves no live row', async () => {
  const w = await liveWorkflow({ max_silent_error_rate: 0.05 });
  const countRows = await rowCounter(w);
  await w.stream(traffic('a', 30));
  await w.round(20, 10);
  expectStatus(await w.send('POST', '/keys/from-checks'), 201);
  expectStatus(await w.send('POST', '/live/statement/shares'), 201);
  expect(Object.keys(await countRows()).filter((table) => table.startsWith('live_'))).toHaveLength(11);
  expectStatus(await w.send('DELETE', ''), 204);
  expect(await countRows()).toEqual({});
});

it('takes a time that pandas or R saved as missing for no time, and loses no record', async () => {
  const w = await liveWorkflow({ time_field: 'at' });
  const records = traffic('a', 2, (i) => ({ at: ['NaT', 'NA'][i] }));
  expect(await w.stream(records)).toMatchObject({ received: 2, notes: [{ code: 'time_absent' }] });
});

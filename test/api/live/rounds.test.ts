import { describe, expect, it } from 'vitest';
import { expectRefusal, expectStatus } from '../../support/api.ts';
import { liveWorkflow, traffic } from '../../support/live.ts';
import { acrossWorkers, startOwnServer } from '../../support/own-server.ts';
import { idsOf } from '../../support/workflows.ts';

const JUDGED = { suspect_if: [{ field: 'judge', equals: 'fail' }] };
const suspectsAmong = (ids: string[]) => ids.filter((id) => id.startsWith('s')).length;
const judged = () => [...traffic('a', 400, { judge: 'pass' }), ...traffic('s', 100, { judge: 'fail' })];

describe('a draw', () => {
  it('differs between two workflows that were sent the same records', async () => {
    const drawOnce = async () => {
      const w = await liveWorkflow();
      await w.stream(traffic('a', 500));
      return (await w.draw(20)).ids.sort();
    };
    expect(await drawOnce()).not.toEqual(await drawOnce());
  });

  it("takes suspects at twice the others' rate, and mixes them in", async () => {
    const w = await liveWorkflow(JUDGED);
    await w.stream(judged());
    const { ids } = await w.draw(150);
    expect(suspectsAmong(ids)).toBe(50);
    expect(suspectsAmong(ids.slice(0, 75))).toBeGreaterThan(5);
    expect(suspectsAmong(ids.slice(75))).toBeGreaterThan(5);
  });

  it('goes by the conditions as they are when it is made', async () => {
    const w = await liveWorkflow({ suspect_if: [{ output: 'kind', confidence_below: 0.95 }] });
    await w.stream(judged());
    await w.configure({ live: JUDGED });
    await w.stream(traffic('b', 100, { judge: 'pass' }));
    const { ids } = await w.draw(70);
    expect(suspectsAmong(ids)).toBe(20);
    await w.check(ids);
    expect(await w.statement()).toMatchObject({ covered: 600, judge: { suspects: 100 } });
  });

  it('needs no body, and then takes the weekly size', async () => {
    const w = await liveWorkflow({ checks_per_week: 12 });
    await w.stream(traffic('a', 100));
    expect(expectStatus(await w.send('POST', '/live/rounds'), 201)).toMatchObject({ number: 1, covers: 100, size: 12 });
    expect((await w.get('/activity')).data[0]).toMatchObject({ action: 'round_drawn', subject: '1' });
  });

  it('of all routes marks only the dropped records, and works with nothing out', async () => {
    const w = await liveWorkflow();
    await w.stream([...traffic('held', 1, { route: 'ASK' }), ...traffic('spam', 1, { route: 'SPAM' })]);
    expectRefusal(await w.send('POST', '/live/rounds', { size: 5 }), 422);
    const { covers, records } = await w.draw(5, 'all');
    expect(covers).toBe(0);
    expect(Object.fromEntries(records.map((one) => [one.id, one.dropped_as]))).toEqual({
      held0: undefined,
      spam0: 'SPAM',
    });
  });
});

it.for([
  [{ output: 'knid', value: 'bug' }, 'Did you mean "kind"'],
  [{ field: 'judge' }, 'exactly one of'],
  [{ field: 'judge', equal: 'fail' }, 'Did you mean "equals"'],
  [{ all: [{ field: 'text', equals: 'x' }] }, 'text'],
] as const)('a config that suspects %o is refused', async ([condition, words]) => {
  const w = await liveWorkflow();
  const { config } = await w.get('');
  expectRefusal(await w.send('PUT', '', { ...config, live: { suspect_if: [condition] } }), 422, 'suspect_if', words);
});

it('a round of large inputs comes in shorter pages, and whole', async () => {
  const w = await liveWorkflow();
  await w.stream(traffic('a', 6, { text: 'x'.repeat(900_000) }));
  expectStatus(await w.send('POST', '/live/rounds', { size: 6 }), 201);
  const first = await w.get('/live/rounds/1/records');
  const second = await w.get(`/live/rounds/1/records?cursor=${first.next_cursor}`);
  expect([first.data.length, second.next_cursor]).toEqual([3, null]);
  expect(new Set(idsOf([...first.data, ...second.data])).size).toBe(6);
  expect((await w.get('/live/rounds/1/records?format=csv')).trim().split('\r\n')).toHaveLength(7);
  expectRefusal(await w.send('GET', '/live/rounds/2/records'), 404);
});

describe('under contention and faults', () => {
  it('posts and draws at once cover each record exactly once', async () => {
    const w = await liveWorkflow(JUDGED);
    const send = await acrossWorkers(w);
    const batches = Array.from({ length: 30 }, (_, i) => traffic(`b${i}-`, 10, { judge: i % 3 ? 'pass' : 'fail' }));
    const requests = batches.flatMap((batch) => [
      send('POST', '/live', batch),
      send('POST', '/live/rounds', { size: 1000 }),
      send('POST', '/live', batch),
    ]);
    for (const { status } of await Promise.all(requests)) expect([200, 201, 422]).toContain(status);
    await w.send('POST', '/live/rounds', { size: 1000 });

    const { data: rounds } = await w.get('/live/rounds');
    const drawn = await Promise.all(rounds.map(({ number }) => w.get(`/live/rounds/${number}/records?limit=1000`)));
    expect(drawn.map(({ data }) => data.length)).toEqual(rounds.map(({ covers }) => covers));
    expect(idsOf(drawn.flatMap(({ data }) => data)).sort()).toEqual(idsOf(batches.flat()).sort());
    expect((await w.statement()).out).toBe(300);
  });

  it('a draw whose reply is lost is still one round', async () => {
    const [w, own] = await Promise.all([liveWorkflow(), startOwnServer()]);
    await w.stream(traffic('a', 50));
    let losses = 1;
    own.line.faultFor = (sql) => (sql.includes('gen_random_uuid') && losses-- > 0 ? 'reply lost' : undefined);
    expectStatus(await own.as(w.team.admin, w.path)('POST', '/live/rounds', { size: 10 }), 201);
    expect((await w.get('/live/rounds')).data).toMatchObject([{ number: 1, size: 10 }]);
  });

  it('a draw that dies half way is finished by the next, and loses no record', async () => {
    const [w, own] = await Promise.all([liveWorkflow(), startOwnServer()]);
    await w.stream(traffic('a', 50));
    own.line.faultFor = (sql) => (sql.includes('gen_random_uuid') ? 'unreachable' : undefined);
    expectRefusal(await own.as(w.team.admin, w.path)('POST', '/live/rounds', { size: 10 }), 503);
    await w.stream(traffic('b', 7));
    expect((await w.get('/live')).undrawn).toBe(57);
    expect([(await w.draw(10)).covers, (await w.draw(10)).covers]).toEqual([50, 7]);
  });
});

// The order of turns, and requests that were cancelled, are staged on a fake clock. admission.test.ts uses workerd.
import fc from 'fast-check';
import { afterAll, expect, it, vi } from 'vitest';
import { Pool } from '../../src/routes/admission/pool.ts';

vi.useFakeTimers();
afterAll(() => vi.useRealTimers());

/** A request's name begins with its team's letter. */
function stage(limits, mostWaiting?) {
  const pool = new Pool(limits, mostWaiting);
  const holders = new Map();
  const outcomes: string[] = [];
  const settle = () => vi.advanceTimersByTimeAsync(20);
  return {
    outcomes,
    async ask(name, amount = 1, lane = '') {
      if (!holders.has(name)) holders.set(name, { expiresAt: Date.now() + 30_000 });
      pool
        .take({ holder: holders.get(name), team: name[0], lane, amount }, Date.now() + 20_000)
        .then((outcome) => outcomes.push(outcome === 'granted' ? name : `${name} ${outcome}`));
      await settle();
    },
    async finish(name) {
      pool.release(holders.get(name));
      await settle();
    },
  };
}

it('lets teams take turns, and serves each in order', async () => {
  const { ask, finish, outcomes } = stage({ total: 1, perTeam: 1 });
  for (const name of ['a1', 'a2', 'a3', 'a4', 'b1', 'b2', 'c1']) await ask(name);
  for (const name of outcomes) await finish(name);
  expect(outcomes).toEqual(['a1', 'a2', 'b1', 'c1', 'a3', 'b2', 'a4']);
});

it("lets a team's other lane pass its burst", async () => {
  const { ask, finish, outcomes } = stage({ total: 9, perTeam: 1 });
  for (const name of ['a1', 'a2', 'a3', 'a4']) await ask(name, 1, 'burst');
  await ask('a page', 1, 'browser');
  for (const name of outcomes) await finish(name);
  expect(outcomes).toEqual(['a1', 'a2', 'a page', 'a3', 'a4']);
});

it('holds a team to its share, which leaves the rest to others', async () => {
  const { ask, outcomes } = stage({ total: 10, perTeam: 4 });
  for (const name of ['a1', 'a2', 'a3', 'b1']) await ask(name, 2);
  expect(outcomes).toEqual(['a1', 'a2', 'b1']);
});

it('runs a claim that is over the limit alone, and lets no small one pass it', async () => {
  const { ask, finish, outcomes } = stage({ total: 10, perTeam: 4 });
  await ask('a1');
  await ask('b1', 50);
  await ask('a2');
  expect(outcomes).toEqual(['a1']);
  await finish('a1');
  expect(outcomes).toEqual(['a1', 'b1']);
  await finish('b1');
  expect(outcomes).toEqual(['a1', 'b1', 'a2']);
});

it("turns away a team's newest when its line is full, and the longest line's when all are", async () => {
  const { ask, outcomes } = stage({ total: 1, perTeam: 1 }, { total: 4, perTeam: 3 });
  for (const name of ['a1', 'a2', 'a3', 'a4', 'a5', 'b1', 'c1']) await ask(name);
  expect(outcomes).toEqual(['a1', 'a5 crowded out', 'a4 crowded out']);
});

it('keeps nobody waiting for ever, and takes back what a cancelled request held', async () => {
  const { ask, outcomes } = stage({ total: 1, perTeam: 1 });
  await ask('a1');
  await ask('b1');
  await vi.advanceTimersByTimeAsync(30_001);
  await ask('b2');
  expect(outcomes).toEqual(['a1', 'b1 timed out', 'b2']);
});

it('lets every body finish, however their parts interleave, within the limit plus one body', async () => {
  const body = fc.record({ team: fc.constantFrom('a', 'b', 'c'), parts: fc.array(fc.integer({ min: 1, max: 4 })) });
  const sum = (amounts) => amounts.reduce((a, b) => a + b, 0);
  const property = fc.asyncProperty(fc.array(body, { maxLength: 12 }), async (bodies) => {
    const pool = new Pool({ total: 10, perTeam: 5 });
    const most = 10 + Math.max(0, ...bodies.map(({ parts }) => sum(parts)));
    let held = 0;
    const receive = async ({ team, parts }, lane) => {
      const holder = { expiresAt: Infinity };
      for (const amount of parts) {
        expect(await pool.take({ holder, team, lane: `${lane}`, amount }, Date.now() + 1000)).toBe('granted');
        held += amount;
        expect(held).toBeLessThanOrEqual(most);
      }
      held -= sum(parts);
      pool.release(holder);
    };
    await Promise.all([...bodies.map(receive), vi.advanceTimersByTimeAsync(2000)]);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

import { describe, expect, it, vi } from 'vitest';
import { bundleWorker } from '../../scripts/bundle.ts';
import { LIMITS } from '../../src/limits.ts';
import { SMALL_BYTES } from '../../src/routes/admission/room.ts';
import { expectRefusal, expectStatus, newWorkflow } from '../support/api.ts';
import { holdRequest } from '../support/held-requests.ts';
import { startOwnServer } from '../support/own-server.ts';
import { statusesOf, tagged } from '../support/workflows.ts';

const script = await bundleWorker('test/support/low-limits.ts');

it('takes the whole of a burst that is far larger than it works on at once', async () => {
  const records = 8 * LIMITS.requestsInLane;
  const { config, key, run } = tagged(records);
  const { send, get } = await newWorkflow(config, key);
  const answers = await Promise.all(run.map((record) => send('POST', '/runs/a/records', record)));
  expect(statusesOf(answers)).toEqual(Array(records).fill(200));
  expect((await get('/runs/a')).headline.silent_error_rate).toMatchObject({ count: records / 10, of: records });
});

describe('with places for two requests in a lane, three in all, and four to wait for two seconds', () => {
  const { config, key, run } = tagged(10);

  /** A Worker on which two unfinished requests have both of run a's places. */
  async function crowded() {
    const { team, path, get } = await newWorkflow(config, key);
    const own = await startOwnServer({ script });
    const queries = vi.spyOn(own.line, 'faultFor');
    const hold = async (name, record) => {
      const before = queries.mock.calls.length;
      const held = holdRequest(`${own.url}${path}/runs/${name}/records`, team.admin, record);
      await vi.waitUntil(() => queries.mock.calls.length > before, 10_000);
      return held;
    };
    const held = [await hold('a', run[0]), await hold('a', run[1])];
    const post = (record, name = 'a') => own.as(team.admin, path)('POST', `/runs/${name}/records`, record);
    return { own, held, hold, post, get, queries };
  }

  it('refuses the fifth to wait at once, asks the database nothing for any, and serves the four later', async () => {
    const { held, post, get, queries } = await crowded();
    const posts = run.slice(2, 7).map((record) => post(record));
    const first = await Promise.race(posts);
    expect(expectRefusal(first, 429, '4 requests', 'many records in one request').code).toBe('too_many_at_once');
    expect(first.headers.get('retry-after')).toBe('5');
    expect(queries).toHaveBeenCalledTimes(held.length);
    for (const { finish } of held) finish();
    expect(statusesOf(await Promise.all(posts))).toEqual([200, 200, 200, 200, 429]);
    expect((await get('/runs/a')).received).toBe(6);
  });

  it('lets another lane by until every place is taken, and keeps nobody waiting for ever', async () => {
    const { own, hold, post } = await crowded();
    expectStatus(await post(run[0], 'b'), 200);
    await hold('b', run[1]);
    const [posted, opened] = await Promise.all([
      post(run[0], 'c'),
      own.as()('GET', '/sign-in', undefined, { 'sec-fetch-dest': 'document' }),
    ]);
    expectRefusal(posted, 429, 'waited 2 seconds');
    expect(await own.logged(posted)).toMatchObject({ status: 429, code: 'too_many_at_once' });
    expect(expectStatus(opened, 429)).toMatch(/<html.*waited 2 seconds/s);
  });
});

it('makes large bodies of settings take turns, while small ones and uploads pass', async () => {
  const { config, key, run } = tagged(1000);
  const { team, path } = await newWorkflow(config, key);
  const own = await startOwnServer({ script });
  const ask = own.as(team.admin, path);
  const large = { ...config, allowed_values: { tags: ['right', ...Array.from({ length: 5000 }, (_, i) => `v${i}`)] } };
  const held = holdRequest(`${own.url}${path}/rulings`, team.admin, ' '.repeat(LIMITS.settingsBytes - SMALL_BYTES));
  await vi.waitUntil(async () => (await ask('PUT', '', large)).body.code === 'busy', 10_000);
  expectStatus(await ask('PUT', '', config), 200);
  expectStatus(await ask('POST', '/runs', run), 201);
  held.finish();
  expect(await held.status).toBe(422);
  expectStatus(await ask('PUT', '', large), 200);
});

it("ends a page of a key's versions early when their changes are large, and leaves none out", async () => {
  const { config, key } = tagged(50);
  const { team, path, send } = await newWorkflow(config, key.slice(0, 47));
  for (const size of [48, 49, 50]) expectStatus(await send('POST', '/keys', key.slice(0, size)), 201);
  const ask = (await startOwnServer({ script })).as(team.admin, path);
  const added = ({ data }) => data.map(({ changes }) => changes.added.length);
  const first = expectStatus(await ask('GET', '/keys'), 200);
  const second = expectStatus(await ask('GET', `/keys?cursor=${first.next_cursor}`), 200);
  expect([added(first), added(second), second.next_cursor]).toEqual([[1, 1, 1], [47], null]);
});

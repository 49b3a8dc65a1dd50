import { describe, expect, it, vi } from 'vitest';
import { bundleWorker } from '../../scripts/bundle.ts';
import { LIMITS } from '../../src/limits.ts';
import { expectRefusal, expectStatus, newWorkflow } from '../support/api.ts';
import { holdRequest } from '../support/held-requests.ts';
import { startOwnServer } from '../support/own-server.ts';
import { statusesOf, tagged } from '../support/workflows.ts';

const script = await bundleWorker('test/support/low-limits.ts');

it('takes the whole of a burst that is far larger than it works on at once', async () => {
  const records = 20 * LIMITS.requestsAtWork.perTeam;
  const { config, key, run } = tagged(records);
  const { send, get } = await newWorkflow(config, key);
  const answers = await Promise.all(run.map((record) => send('POST', '/runs/a/records', record)));
  expect(statusesOf(answers)).toEqual(Array(records).fill(200));
  expect((await get('/runs/a')).headline.silent_error_rate).toMatchObject({ count: records / 10, of: records });
});

it("reads the whole body of each large upload that had to wait for another's", async () => {
  const { config, key, run } = tagged(10);
  const { send } = await newWorkflow(config, key);
  const large = new Blob([JSON.stringify(run), ' '.repeat(3_000_000)], { type: 'application/json' });
  const postInTurn = async (sender) => {
    for (let i = 0; i < 8; i++) expect((await send('POST', `/runs?name=${sender}${i}`, large)).status).toBe(201);
  };
  await Promise.all([...'abcde'].map(postInTurn));
});

it("takes a team's largest upload while another team's largest ones have stopped a byte short", async () => {
  const { config, key, run } = tagged(10);
  const [a, b] = [await newWorkflow(config, key), await newWorkflow(config, key)];
  const { url, as } = await startOwnServer();
  const padding = ' '.repeat(LIMITS.bodyBytes - 10_000);
  const stalled = [1, 2, 3].map(() => holdRequest(`${url}${a.path}/runs`, a.team.admin, padding));
  await Promise.race(stalled.map(({ written }) => written));
  const largest = new Blob([JSON.stringify(run), padding], { type: 'application/json' });
  const posted = as(b.team.admin, b.path)('POST', '/runs', largest).then(({ status }) => status);
  expect(await Promise.race([posted, ...stalled.map(({ status }) => status)])).toBe(201);
});

describe('with places for two requests of a team, three in all, and four of a team to wait for two seconds', () => {
  const { config, key, run } = tagged(10);

  /** A Worker on which two unfinished posts have both of a team's places. */
  async function crowded() {
    const { team, path, get } = await newWorkflow(config, key);
    const own = await startOwnServer({ script });
    const post = (record, token = team.admin) => own.as(token, path)('POST', '/runs/a/records', record);
    const second = await team.token('ingest');
    for (const token of [team.admin, second]) expectStatus(await post(run[9], token), 200);
    const queries = vi.spyOn(own.line, 'faultFor');
    const held = run.slice(0, 2).map((record) => holdRequest(`${own.url}${path}/runs/a/records`, team.admin, record));
    await vi.waitUntil(() => queries.mock.calls.length === held.length, 10_000);
    return { own, team, second, held, post, get, queries };
  }

  it('refuses the fifth to wait at once, asks the database nothing for any, and serves the four later', async () => {
    const { held, post, get, queries } = await crowded();
    const posts = run.slice(2, 7).map((record) => post(record));
    const first = await Promise.race(posts);
    expect(expectRefusal(first, 429, '4 at most', 'Batching').code).toBe('too_many_at_once');
    expect(first.headers.get('retry-after')).toBe('5');
    expect(queries).toHaveBeenCalledTimes(held.length);
    for (const { finish } of held) finish();
    expect(statusesOf(await Promise.all(posts))).toEqual([200, 200, 200, 200, 429]);
    expect((await get('/runs/a')).received).toBe(7);
  });

  it("lets another team by, but not the same team's other token or its pages", async () => {
    const other = await newWorkflow(config, key);
    const { own, team, second, post } = await crowded();
    const asBrowser = { 'sec-fetch-dest': 'document', cookie: `unseen_token=${team.admin}` };
    const [passed, posted, opened] = await Promise.all([
      own.as(other.team.admin, other.path)('POST', '/runs/a/records', run[0]),
      post(run[2], second),
      own.as()('GET', '/', undefined, asBrowser),
    ]);
    expectStatus(passed, 200);
    expectRefusal(posted, 429, 'waited 2 seconds');
    expect(await own.logged(posted)).toMatchObject({ status: 429, code: 'too_many_at_once' });
    expect(expectStatus(opened, 429)).toMatch(/<html.*waited 2 seconds/s);
  });

  it('gives back at once the places of senders that hang up, waiting or at work', async () => {
    const { own, team, held, post } = await crowded();
    const waiting = holdRequest(`${own.url}/v1/tokens`, team.admin, {});
    await waiting.written;
    for (const { hangUp } of [waiting, ...held]) hangUp();
    expect(statusesOf(await Promise.all(run.slice(2, 5).map((record) => post(record))))).toEqual([200, 200, 200]);
  });

  it('drops a sender that has stalled, says so on its run, and gives its place to the next', async () => {
    const { held, post, get } = await crowded();
    expect(await Promise.all(held.map(({ status }) => status))).toEqual([408, 408]);
    expect(JSON.stringify((await get('/runs/a')).refused)).toContain('body_stalled');
    expectStatus(await post(run[0]), 200);
  });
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

it('admits a request once when its path still holds a placeholder, or a star', async () => {
  const { config, key, run } = tagged(20_000);
  const { send } = await newWorkflow(config, key);
  expectStatus(await send('POST', '/runs?name=a', run), 201);
  // The run is too large to be held twice, so a second admission would wait for the first.
  expectRefusal(await send('GET', '/runs/a/records/:record'), 404, 'record :record.');
  expectRefusal(await send('GET', '/runs/:run/report'), 400);
  expectRefusal(await send('GET', '/runs/a/records/*'), 404, 'record *.');
});

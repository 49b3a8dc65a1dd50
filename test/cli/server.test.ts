import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Server, startServer } from '../../src/cli/server/server.ts';
import { openTestDatabase } from '../support/database.ts';

const script = `export default {
  scheduled: ({ scheduledTime }) => console.log('tick at ' + scheduledTime),
  async fetch(request, env) {
    const { pathname } = new URL(request.url);
    console.log(pathname);
    if (pathname === '/limited') return Response.json(await env.RATE_LIMITER.limit({ key: 'k' }));
    if (pathname !== '/query') return env.ASSETS.fetch(request);
    const headers = { 'neon-connection-string': env.DATABASE_URL };
    const body = JSON.stringify({ query: 'select $1::text', params: [await request.text()] });
    return fetch(env.DATABASE_ENDPOINT, { method: 'POST', headers, body });
  },
};`;

const lines: string[] = [];
let server: Server;

beforeAll(async () => {
  const database = await openTestDatabase();
  server = await startServer({
    database,
    script,
    requestsPerMinute: 1,
    inspect: true,
    log: (line) => lines.push(line),
  });
});
afterAll(() => server.close());

test('gives each of 250 requests in flight its own rows', async () => {
  const texts = Array.from({ length: 250 }, (_, n) => `request ${n}`);
  const ask = async (body: string) =>
    (await (await fetch(`${server.url}/query`, { method: 'POST', body })).json()).rows;
  expect(await Promise.all(texts.map(ask))).toEqual(texts.map((text) => [[text]]));
});

test('applies the rate limit that it is given, and hands over the log', async () => {
  const ask = async () => (await (await fetch(`${server.url}/limited`)).json()).success;
  // Of three requests, two fall in the same minute.
  expect([await ask(), await ask(), await ask()]).toContain(false);
  await expect.poll(() => lines).toContain('/limited');
});

test('runs the scheduled jobs at the time that it is given', async () => {
  await server.tick(new Date(1e12));
  await expect.poll(() => lines).toContain(`tick at ${1e12}`);
});

test('serves the static files, and no others', async () => {
  const styles = await fetch(`${server.url}/assets/swagger-ui.css`);
  expect(styles.headers.get('content-type')).toContain('text/css');
  expect(await styles.text()).toContain('.swagger-ui');
  expect((await fetch(`${server.url}/assets/..%2F..%2Fworker%2Findex.js`)).status).toBe(404);
});

test('runs SQL on the migrated database', async () => {
  expect(await server.sql('select to_regclass($1)::text as name', ['teams'])).toEqual([{ name: 'teams' }]);
});

test("names the Worker's inspector", async () => {
  const { host, pathname } = new URL(server.inspectorUrl!);
  const targets = await (await fetch(`http://${host}/json`)).json();
  expect(targets.map(({ id }: { id: string }) => `/${id}`)).toContain(pathname);
});

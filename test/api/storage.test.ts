import { randomBytes } from 'node:crypto';
import { expect, it, vi } from 'vitest';
import { caller, expectRefusal, expectStatus, newWorkflow, server, sql } from '../support/api.ts';
import { LIVE_CONFIG, liveWorkflow, traffic } from '../support/live.ts';
import { tagged } from '../support/workflows.ts';
import { asFile, textOf, visitor } from './pages/visitor.ts';

const operator = caller(server.operatorToken);
const { config, key, run } = tagged(100);
const storageOf = async (team) => expectStatus(await team.send('GET', '/v1/storage'), 200);
const limit = async (team, limit_bytes) =>
  expectStatus(await operator('PUT', `/v1/teams/${team.id}/storage`, { limit_bytes }), 200);

/** A run that stores about 20,000 bytes more than a plain one, as random text does not compress. */
const bulky = () => run.map((record) => ({ ...record, note: randomBytes(150).toString('base64') }));

it("counts every table that is not a team's own, so that a new table cannot be left out", async () => {
  const uncounted = await sql(`
    select tablename from pg_tables where schemaname = 'public'
    except select name::text from workflow_tables() order by 1`);
  // Drafts are few for each token, and are deleted within a day.
  expect(uncounted.map((row) => row.tablename)).toEqual(['drafts', 'teams', 'tokens', 'workflows']);
});

it("measures each of a team's workflows, and nothing of another team's", async () => {
  const small = await newWorkflow(config, key, { name: 'small' });
  const { team } = small;
  const large = await newWorkflow(config, key, { team, name: 'large' });
  await large.post('a', bulky());
  await (await newWorkflow(config, key)).post('a', bulky());

  const { used_bytes, limit_bytes, workflows } = await storageOf(team);
  expect([limit_bytes, workflows.map(({ name }) => name)]).toEqual([null, ['large', 'small']]);
  expect(workflows[0].bytes - workflows[1].bytes).toBeGreaterThan(20_000);
  expect(workflows[0].bytes - workflows[1].bytes).toBeLessThan(40_000);
  expect(used_bytes).toBe(workflows[0].bytes + workflows[1].bytes);
  expect(expectStatus(await operator('GET', `/v1/teams/${team.id}/storage`), 200).used_bytes).toBe(used_bytes);

  expectStatus(await small.send('POST', '/runs/open/records', bulky().slice(1)), 200);
  expect((await storageOf(team)).used_bytes - used_bytes).toBeGreaterThan(20_000);
});

it('stops a team within one upload of its limit, and lets it go on once it has deleted something', async () => {
  const { team, send, post, get } = await newWorkflow(config, key);
  await limit(team, (await storageOf(team)).used_bytes + 40_000);
  for (const name of ['a', 'b']) await post(name, bulky());
  expectRefusal(await send('POST', '/runs?name=c', bulky()), 409, 'its limit is', 'Delete runs');
  expectRefusal(await send('POST', '/keys?reason=more', key.slice(1)), 409, 'its limit is');
  expectRefusal(await send('PUT', '', config), 409, 'its limit is');
  expectRefusal(await send('POST', '/runs/d/records', run[0]), 409, 'its limit is');
  expect((await get('/runs/d')).refused).toMatchObject([{ code: 'storage_full' }]);

  await get('/runs/a/report');
  expectStatus(await send('DELETE', '/runs/a'), 204);
  await vi.waitFor(() => post('c', run), 5000);
});

it("is the operator's alone to set and to lift", async () => {
  const made = expectStatus(await operator('POST', '/v1/teams', { name: 'Trial', storage_limit_bytes: 0 }), 201);
  const put = () => caller(made.token.secret)('PUT', '/v1/workflows/w', config);
  expectRefusal(await put(), 409, 'its limit is');
  expect((await limit(made.team, null)).limit_bytes).toBeNull();
  expectStatus(await put(), 201);
  expectRefusal(await operator('PUT', `/v1/teams/${made.team.id}/storage`, { limit_bytes: -1 }), 422, 'limit_bytes');
  expectRefusal(await operator('PUT', '/v1/teams/nobody/storage', { limit_bytes: 1 }), 404);
});

it('shows the use on a page, and the refusal beside the form', async () => {
  const { team } = await newWorkflow(config, key);
  const admin = visitor(team.admin);
  expect(textOf((await admin.get('/storage')).text)).toMatch(/stores [\d.]+ KiB, and has no limit/);
  await limit(team, 1024);
  expect(textOf((await admin.get('/storage')).text)).toMatch(/KiB, of the 1 KiB .*Storage is full/);
  const refused = await admin.post('/workflows/w/upload', { run: asFile('run.json', run) });
  expect(textOf(expectStatus(refused, 409))).toContain('its limit is 1 KiB');
});

it('lets a full team keep its live inputs for fewer days, and for no more', async () => {
  const { team, stream, send } = await liveWorkflow();
  await stream(traffic('a', 10));
  await limit(team, 1024);
  const keep = (keep_inputs_days) => send('PUT', '', { ...LIVE_CONFIG, live: { keep_inputs_days } });
  expectStatus(await keep(30), 200);
  expectRefusal(await keep(31), 409, 'its limit is');
});

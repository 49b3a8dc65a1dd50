import { Webhook } from 'standardwebhooks';
import { afterAll, expect, it, onTestFinished, vi } from 'vitest';
import { startServer } from '../../../src/cli/server/server.ts';
import { caller, expectRefusal, expectStatus, newTeam, newWorkflow } from '../../support/api.ts';
import { startReceiver } from '../../support/receiver.ts';

// A tick sends every team's events, so these tests have a database of their own.
const operatorToken = crypto.randomUUID();
const server = await startServer({ operatorToken, webhooks: { allowsPrivate: true } });
afterAll(server.close);

const CONFIG = {
  input_field: 'text',
  outputs: { kind: { type: 'label', labels: ['bill', 'bug'] } },
  routing: { map: { OUT: 'auto' } },
};
const KEY = [
  { id: 'private-1', text: 'Charged twice', kind: 'bill' },
  { id: 'private-2', text: 'It crashes', kind: 'bug' },
];
const RUN = KEY.map((record) => ({ ...record, route: 'OUT', kind: 'bill' }));
const inMinutes = (minutes) => new Date(Date.now() + minutes * 60_000);

async function listening(events = ['run.graded'], config: object = CONFIG) {
  const receiver = await startReceiver();
  const workflow = await newWorkflow(config, KEY, { team: await newTeam({ ...server, operatorToken }) });
  const hook = expectStatus(await workflow.send('POST', '/webhooks', { url: receiver.url, events }), 201);
  onTestFinished(async () => {
    await workflow.send('DELETE', '');
    receiver.close();
  });
  const deliveries = async () => (await workflow.get(`/webhooks/${hook.id}/deliveries`)).data;
  /** Waits until the newest delivery is like this. */
  const until = (like) => vi.waitFor(async () => expect((await deliveries())[0]).toMatchObject(like), 15_000);
  return { ...workflow, receiver, hook, deliveries, until };
}

it('sends a graded run and its failed release once each, in order, signed, and with no input or id', async () => {
  const config = { ...CONFIG, release: { fail_on: 'low' } };
  const { post, send, receiver, hook, until, deliveries } = await listening(['release.failed', 'run.graded'], config);
  expectStatus(await send('POST', '/runs?name=a b&dry_run=true', RUN), 200);
  await post('a b', RUN, 'v1');
  expectStatus(await send('POST', '/runs?name=a b&version=v1', RUN), 200);
  await until({ type: 'release.failed', status: 'delivered', attempts: 1, next_attempt_at: null });

  const [graded, failed] = receiver.got.map(({ body, headers }) => new Webhook(hook.secret).verify(body, headers));
  expect(graded).toMatchObject({
    type: 'run.graded',
    data: {
      workflow: 'w',
      run: 'a b',
      version: 'v1',
      headline: { silent_error_rate: { count: 1, of: 2 } },
      url: `${server.url}/workflows/w/runs/a%20b`,
    },
  });
  expect(failed.data.summary).toMatch(/1 of 2.*release check failed.*too severe/);
  expect(JSON.stringify(receiver.got)).not.toMatch(/Charged|crashes|private-/);
  expect((await deliveries()).map(({ id }) => id).reverse()).toEqual(
    receiver.got.map(({ headers }) => headers['webhook-id']),
  );
});

it("sends only what was asked for, and only a workflow's own", async () => {
  const [asked, other] = [await listening(['alert.opened']), await listening()];
  await asked.post('a', RUN);
  expect([await asked.deliveries(), await other.deliveries()]).toEqual([[], []]);
});

it('answers a post while the receiver has yet to, and lets no tick send it twice meanwhile', async () => {
  const { post, receiver, until } = await listening();
  const answering = new Promise((resolve) => Object.assign(receiver, { respond: resolve }));
  await post('a', RUN);
  const response = await answering;
  await server.tick();
  await until({ status: 'pending', attempts: 1, response_status: null });
  response.end();
  await until({ status: 'delivered' });
  expect(receiver.got).toHaveLength(1);
});

it('tries again under the same id until the receiver is back', async () => {
  const { post, receiver, until } = await listening();
  receiver.respond = (response) => response.writeHead(500).end('inside story');
  await post('a', RUN);
  await until({ status: 'pending', response_status: 500 });
  receiver.respond = (response) => response.destroy();
  await server.tick(inMinutes(1));
  await until({ status: 'pending', attempts: 2, response_status: null, failure: 'unreachable' });
  receiver.respond = (response) => response.writeHead(204).end();
  for (const minutes of [3, 10]) await server.tick(inMinutes(minutes));
  await until({ status: 'delivered', attempts: 3, failure: null });
  expect(receiver.got).toHaveLength(3);
  expect(new Set(receiver.got.map(({ headers, body }) => headers['webhook-id'] + body)).size).toBe(1);
});

it('gives up after a day, and forgets after a week', async () => {
  const { post, receiver, until, deliveries } = await listening();
  receiver.respond = (response) => response.writeHead(307, { location: '/elsewhere' }).end();
  await post('a', RUN);
  await until({ response_status: 307 });
  await server.tick(inMinutes(24 * 60 - 5));
  await until({ status: 'pending', attempts: 2 });
  for (const hours of [24.1, 30]) await server.tick(inMinutes(hours * 60));
  await until({ status: 'failed', attempts: 3, next_attempt_at: null });
  expect(receiver.got.map(({ path }) => path)).toEqual(Array(3).fill('/secret-path'));
  await server.tick(inMinutes(8 * 24 * 60));
  expect(await deliveries()).toEqual([]);
});

it("tells a workflow's other receivers while one hangs, and calls that a timeout", async () => {
  const { post, send, receiver, until } = await listening();
  receiver.respond = () => {};
  const other = await startReceiver();
  onTestFinished(other.close);
  expectStatus(await send('POST', '/webhooks', { url: other.url, events: ['run.graded'] }), 201);
  await post('a', RUN);
  await vi.waitUntil(() => other.got.length === 1, 8000);
  await until({ status: 'pending', failure: 'timed_out' });
});

it("sends a team's event at once while all of another team's receivers hang", async () => {
  const [stuck, other] = [await listening(), await listening()];
  stuck.receiver.respond = () => {};
  for (const url of Array(19).fill(stuck.receiver.url))
    expectStatus(await stuck.send('POST', '/webhooks', { url, events: ['run.graded'] }), 201);
  await stuck.post('a', RUN);
  await other.post('a', RUN);
  await vi.waitUntil(() => other.receiver.got.length === 1, 8000);
});

it('lets a hooks token test, list and delete, and shows neither the path, the secret nor the reply', async () => {
  const { team, as, receiver, hook, post } = await listening();
  const send = as(await team.token('hooks'));
  receiver.respond = (response) => response.writeHead(404).end('inside story');
  const tested = await send('POST', `/webhooks/${hook.id}/test`);
  expect(tested.body).toMatchObject({ type: 'webhook.test', status: 'failed', response_status: 404 });
  const [listed, recent] = [await send('GET', '/webhooks'), await send('GET', `/webhooks/${hook.id}/deliveries`)];
  expect([listed.body.data[0].host, recent.body.data]).toEqual([`127.0.0.1:${receiver.port}`, [tested.body]]);
  expect(tested.text + listed.text + recent.text).not.toMatch(/secret-path|whsec_|inside story/);

  expectStatus(await send('DELETE', `/webhooks/${hook.id}`), 204);
  expectRefusal(await send('POST', `/webhooks/${hook.id}/test`), 404);
  await post('a', RUN);
  await server.tick(inMinutes(5));
  expect(receiver.got).toHaveLength(1);
});

it('is managed from a page', async () => {
  const { team, receiver } = await listening();
  const headers = { cookie: `unseen_token=${team.admin}`, origin: server.url };
  const open = (method, path, fields?) =>
    caller(undefined, server.url)(
      method,
      `/workflows/w/webhooks${path}`,
      fields && new URLSearchParams(fields),
      headers,
    );
  expect(expectStatus(await open('POST', '', { url: receiver.url, format: 'slack' }), 422)).toContain('Tick at least');
  expectStatus(await open('POST', '', { url: receiver.url, format: 'slack', events: 'run.graded' }), 303);
  const [, id] = [...(await open('GET', '')).text.matchAll(/webhooks\/([\w-]+)\/test/g)].at(-1);
  expectStatus(await open('POST', `/${id}/test`, {}), 303);
  expect(JSON.parse(receiver.got[0].body).text).toContain('This is a test');
  expect((await open('GET', '')).text).toMatch(/^(?!.*secret-path).*Recent deliveries.*delivered/s);
  expectStatus(await open('POST', `/${id}/delete`, {}), 303);
  expect((await open('GET', '')).text).not.toContain(id);
});

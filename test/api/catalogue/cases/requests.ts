import { Readable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { expect } from 'vitest';
import { bundleWorker } from '../../../../scripts/bundle.ts';
import { startWorker } from '../../../../src/cli/server/worker.ts';
import { LIMITS } from '../../../../src/limits.ts';
import { SMALL_BODY_BYTES } from '../../../../src/routes/admission/receive.ts';
import { caller, expectStatus, newWorkflow, server, sql } from '../../../support/api.ts';
import { holdRequest } from '../../../support/held-requests.ts';
import { startProxy } from '../../../support/proxy.ts';
import { refused } from '../checks.ts';
import { blank, CONFIG, json, KEY, plain, RUN, times } from '../scene.ts';

const lowLimits = { script: await bundleWorker('test/support/low-limits.ts') };
const ENDPOINT = `http://${new URL(server.connectionString).host}/sql`;

/** A scene that takes more than an admin's requests to one workflow. */
const custom = (play) => (value) => ({ play: (team) => play(team, value) });

/** Another Worker on the same database, so that what is done to it holds up no other test. */
async function onOwnWorker({ endpoint = ENDPOINT, connectionString = server.connectionString, ...options }, job) {
  const worker = await startWorker({ endpoint, connectionString }, options);
  return job(worker.url).finally(() => worker.close());
}

const listWith = (token, url?) => caller(token, url)('GET', '/v1/workflows');

/** Asks until it is refused, since a minute may end part of the way through. */
const hurry = custom((team, requestsPerMinute) =>
  onOwnWorker({ requestsPerMinute }, (url) => untilRefused(() => listWith(team.admin, url))),
);

async function untilRefused(send, tries = 8) {
  const answer = await send();
  if (answer.status >= 400 || tries === 1) return answer;
  await setTimeout(250);
  return untilRefused(send, tries - 1);
}

/** Posts a run of this size while another of the team's, which is never finished, holds all that they may. */
const besideEndlessUpload = custom(async (_, bytes) => {
  const { team, path } = await newWorkflow(CONFIG, KEY);
  return onOwnWorker(lowLimits, async (url) => {
    await holdRequest(`${url}${path}/runs`, team.admin, ' '.repeat(8 * SMALL_BODY_BYTES)).written;
    return untilRefused(() => caller(team.admin, url)('POST', `${path}/runs`, json(JSON.stringify(RUN).padEnd(bytes))));
  });
});

/** Sends a request's body in three parts, with this many seconds between them. */
const withPauses = custom((team, seconds) =>
  onOwnWorker(lowLimits, async (url) => {
    const body = Readable.from(['{"name": "slow",', '"scopes":', '["read"]}']).map(async (part, { signal }) => {
      if (!part.startsWith('{')) await setTimeout(seconds * 1000, undefined, { signal });
      return part;
    });
    const headers = { authorization: `Bearer ${team.admin}` };
    const response = await fetch(`${url}/v1/tokens`, { method: 'POST', headers, body, duplex: 'half' });
    const text = await response.text();
    return { status: response.status, headers: response.headers, text, body: JSON.parse(text) };
  }),
);

/** Asks through a database that takes this many seconds to answer. */
const onSlowDatabase = custom(async (team, seconds) => {
  const proxy = await startProxy(() => setTimeout(seconds * 1000));
  return onOwnWorker({ ...lowLimits, ...proxy }, (url) => listWith(team.admin, url));
});

/** Posts a record while this many others of the team have yet to arrive in full. */
const behindUnfinished = custom(async (_, count) => {
  const { team, path } = await newWorkflow(CONFIG, KEY);
  const records = `${path}/runs/r/records`;
  return onOwnWorker(lowLimits, async (url) => {
    // The first request tells the Worker whose token this is.
    await listWith(team.admin, url);
    times(count, () => holdRequest(url + records, team.admin, RUN[0]));
    return untilRefused(() => caller(team.admin, url)('POST', records, RUN[0]), 4);
  });
});

const withStoredRefusal = custom(async (_, text) => {
  const { team, path, send } = await newWorkflow(CONFIG, KEY);
  await send('POST', `/runs/${team.id}/records`, RUN[0]);
  await sql('update runs set refused = array[$1] where name = $2', [text, team.id]);
  return onOwnWorker({}, (url) => caller(team.admin, url)('GET', `${path}/runs/${team.id}`));
});

const health = custom((_, connectionString) =>
  onOwnWorker({ connectionString }, (url) => caller(undefined, url)('GET', '/health')),
);
const healthWhen = custom(async (_, reply) => {
  const proxy = await startProxy(() => reply);
  return onOwnWorker(proxy, (url) => caller(undefined, url)('GET', '/health'));
});
const signInFrom = (origin, team) =>
  caller()('POST', '/sign-in', new URLSearchParams({ token: team.admin }), { origin });

/** Only pages take forms with a cookie, and a page shows a refusal's message without its code. */
const crossSite = {
  action: 'refuses',
  async check(_, team) {
    expect(expectStatus(await signInFrom('https://elsewhere.example', team), 403)).toContain('another site');
    expectStatus(await signInFrom(server.url, team), 303);
  },
};

const withStorageLimit = custom(async (_, limit_bytes) => {
  const { team, send } = await newWorkflow(CONFIG, KEY);
  await caller(server.operatorToken)('PUT', `/v1/teams/${team.id}/storage`, { limit_bytes });
  return send('POST', '/runs', RUN);
});

const webhookAt = (url) => ({ url, events: ['alert.closed'] });
const addWebhook = (url) => plain.send('POST', '/webhooks', webhookAt(url));
const withWebhooks = custom(async (_, count) => {
  const { send } = await newWorkflow(CONFIG);
  const add = () => send('POST', '/webhooks', webhookAt('https://n8n.example.com/hook'));
  await Promise.all(times(count - 1, add));
  return add();
});

const baseline = (scene) => scene.get('/comparison?after=r');

export default {
  busy: refused(429, 'again', besideEndlessUpload, SMALL_BODY_BYTES + 1, SMALL_BODY_BYTES),
  storage_full: refused(409, 'Delete runs', withStorageLimit, 100, 1_000_000),
  webhook_address: refused(422, 'public https', addWebhook, 'https://localhost/hook', 'https://n8n.example.com/hook'),
  too_many_webhooks: refused(409, 'Delete one', withWebhooks, LIMITS.webhooks + 1, LIMITS.webhooks),
  body_stalled: refused(408, 'stopped arriving', withPauses, 5, 3),
  too_slow: refused(503, 'may still', onSlowDatabase, 6, 0),
  too_many_at_once: refused(429, 'fewer at a time', behindUnfinished, 2, 1),
  no_token: refused(
    401,
    'Bearer',
    custom((team, sent) => listWith(sent ? team.admin : undefined)),
    false,
    true,
  ),
  bad_token: refused(
    401,
    'admin',
    custom((team, end) => listWith(team.admin + end)),
    'x',
    '',
  ),
  missing_scope: refused(
    403,
    'read',
    custom(async (team, scope) => listWith(await team.token(scope))),
    'ingest',
    'read',
  ),
  cross_site: crossSite,
  not_found: refused(404, 'run R', (name) => plain.run().get(`/runs/${name}`), 'R', 'r'),
  bad_parameter: refused(400, 'dry_run', (name) => plain.send('POST', `/runs?${name}=true`, RUN), 'dryrun', 'dry_run'),
  no_key: refused(409, '/keys', (scene) => scene.run(), blank.config({}), plain),
  no_baseline: refused(409, 'before', baseline, plain.run(), plain.run().send('PUT', '/baseline', { run: 'r' })),
  rate_limited: refused(429, 'minute', hurry, 1, 8),
  database_unavailable: refused(503, 'again', healthWhen, [500, { message: 'Connection lost' }], undefined),
  database_login_refused: refused(
    503,
    'password',
    health,
    server.connectionString.replace('@', 'wrong@'),
    server.connectionString,
  ),
  database_full: refused(503, 'no space', healthWhen, [400, { code: '53100' }], undefined),
  database_reply_too_large: refused(413, 'too large', healthWhen, [507, {}], undefined),
  internal_error: refused(500, 'request id', withStoredRefusal, '{', '{}'),
};

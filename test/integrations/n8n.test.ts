// The built nodes, with a stand-in for the little of n8n that they call. `real-n8n.test.ts` runs them in n8n itself.
import { createRequire } from 'node:module';
import { expect, it, onTestFinished, vi } from 'vitest';
import { newWorkflow } from '../support/api.ts';
import { startReceiver } from '../support/receiver.ts';
import { teamThatReachesLoopback } from './own-server.ts';

const built = createRequire(new URL('../../integrations/n8n/dist/nodes/Unseen/', import.meta.url));
const [node, trigger] = [
  new (built('./Unseen.node.js').Unseen)(),
  new (built('./UnseenTrigger.node.js').UnseenTrigger)(),
];

const config = { input_field: 'text', outputs: { team: { type: 'label' } }, routing: { by: 'all_auto' } };
const key = (count) =>
  Array.from({ length: count }, (_, i) => ({ id: `r${i}`, text: 'Hello', team: i % 2 ? 'a' : 'b' }));

function n8nFor(team, parameters, items = [{}]) {
  const defaults = Object.fromEntries(node.description.properties.map((one) => [one.name, one.default]));
  const settings = { ...defaults, workflow: 'w', ...parameters };
  const requests: string[] = [];
  const staticData = {};
  const send = async (_, { method, baseURL, url, qs, body }) => {
    requests.push(url);
    const headers = { authorization: `Bearer ${team.admin}`, 'content-type': 'application/json' };
    const response = await fetch(`${baseURL}${url}?${new URLSearchParams(qs)}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    return { statusCode: response.status, headers: {}, body: await response.json().catch(() => '') };
  };
  return {
    requests,
    getInputData: () => items.map((json) => ({ json })),
    getNodeParameter: (name, item) => (typeof settings[name] === 'function' ? settings[name](item) : settings[name]),
    getCredentials: async () => ({ address: team.url }),
    getNode: () => ({ name: 'Unseen' }),
    getWorkflowStaticData: () => staticData,
    continueOnFail: () => false,
    helpers: { httpRequestWithAuthentication: send },
  };
}

const execute = async (n8n) => (await node.execute.call(n8n))[0].map(({ json }) => json);

it('freezes a key, fetches its inputs, and posts a run in batches', async () => {
  const { team } = await newWorkflow(config);
  const run = (...call) => execute(n8nFor(team, ...call));
  expect(await run({ operation: 'freezeKey' }, key(2500))).toMatchObject([{ records: 2500 }]);
  const inputs = await run({ operation: 'getInputs' });
  expect(inputs).toContainEqual({ id: 'r0', input: 'Hello' });

  const n8n = n8nFor(
    team,
    { operation: 'postRun', run: 'a', version: 'v1' },
    inputs.map(({ id }) => ({ id, team: 'a' })),
  );
  expect(await execute(n8n)).toMatchObject([{ status: 'graded', summary: expect.stringContaining('1250 of 2500') }]);
  expect(n8n.requests).toHaveLength(3);

  expect(await run({ operation: 'getReport', run: 'a' })).toMatchObject([{ silent_errors: { count: 1250 } }]);
  await run({ operation: 'postRun', run: 'b', version: 'v2' }, key(2500));
  const comparison = await run({ operation: 'getComparison', before_version: 'v1', after_version: 'v2' });
  expect(comparison).toMatchObject([{ verdict: 'better' }]);
});

it('sends live records apart when their settings differ', async () => {
  const { team } = await newWorkflow(config);
  const posting = n8nFor(team, { operation: 'postLive', version: (item) => (item < 3 ? 'v1' : 'v2') }, key(5));
  expect((await execute(posting)).map(({ received }) => received)).toEqual([3, 2]);
  expect(await execute(n8nFor(team, { operation: 'getStatement', version: 'v2' }))).toMatchObject([{ records: 2 }]);
});

it('passes on what Unseen says of live records, once for all the batches', async () => {
  const { team, send } = await newWorkflow(config);
  const records = key(1001).map(({ id, team }) => ({ id, team }));
  const { notes, warnings } = (await send('POST', '/live', [{ id: 'alone', team: 'a' }])).body;
  const [answer] = await execute(n8nFor(team, { operation: 'postLive' }, records));
  const codes = (messages) => messages.map(({ code }) => code);
  expect(codes([...notes, ...warnings])).not.toEqual([]);
  expect(codes([...answer.notes, ...answer.warnings])).toEqual(codes([...notes, ...warnings]));
});

it('adds to a key in batches', async () => {
  const { team } = await newWorkflow(config);
  expect(await execute(n8nFor(team, { operation: 'freezeKey', add: true }, key(1001)))).toMatchObject([
    { records: 1001 },
  ]);
});

it("fails with a refusal's detail, and when a run lacks records", async () => {
  const { team } = await newWorkflow(config, key(3));
  const post = (items, more = {}) => execute(n8nFor(team, { operation: 'postRun', run: 'a', ...more }, items));
  await expect(post([{ id: 'R1', team: 'a' }])).rejects.toThrow('Did you mean "r1"?');
  await expect(post(key(2))).rejects.toMatchObject({ description: expect.stringContaining('workflow: r2.') });
  expect(await post(key(2), { isLast: false })).toMatchObject([{ status: 'collecting' }]);
});

it('finds workflows for the picker', async () => {
  const { team } = await newWorkflow(config);
  expect(await node.methods.listSearch.findWorkflows.call(n8nFor(team, {}), 'W')).toEqual({
    results: [{ name: 'w', value: 'w' }],
  });
});

it('is triggered by a signed event, and by nothing else', async () => {
  const [team, receiver] = await Promise.all([teamThatReachesLoopback(), startReceiver()]);
  onTestFinished(receiver.close);
  const workflow = await newWorkflow(config, key(2), { team });
  const n8n = { ...n8nFor(team, { events: ['run.graded'] }), getNodeWebhookUrl: () => receiver.url };
  const hooks = trigger.webhookMethods.default;
  expect(await hooks.checkExists.call(n8n)).toBe(false);
  await hooks.create.call(n8n);
  expect(await hooks.checkExists.call(n8n)).toBe(true);

  await workflow.post('a', key(2));
  const { headers, body } = await vi.waitUntil(() => receiver.got[0], 20_000);
  const receive = (text) =>
    trigger.webhook.call({
      ...n8n,
      getHeaderData: () => headers,
      getRequestObject: () => ({ rawBody: Buffer.from(text) }),
      getBodyData: () => JSON.parse(text),
      getResponseObject: () => ({ status: () => ({ end() {} }) }),
    });
  expect((await receive(body)).workflowData[0][0].json).toMatchObject({ type: 'run.graded', run: 'a' });
  expect(await receive(body.replace('run.graded', 'alert.opened'))).toEqual({ noWebhookResponse: true });

  await hooks.delete.call(n8n);
  expect((await workflow.get('/webhooks')).data).toEqual([]);

  await hooks.create.call(n8n);
  await workflow.send('DELETE', '');
  expect(await hooks.checkExists.call(n8n)).toBe(false);
  expect(await hooks.delete.call(n8n)).toBe(true);
});

import { createRequire } from 'node:module';
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import app from '../../integrations/zapier/dist/index.js';
import { newWorkflow } from '../support/api.ts';
import { startReceiver } from '../support/receiver.ts';
import { teamThatReachesLoopback } from './own-server.ts';

const fromApp = createRequire(new URL('../../integrations/zapier/', import.meta.url));

// Zapier's tester posts a log of every request to Zapier, unless it is given somewhere else to post it.
const logs = await startReceiver();
afterAll(logs.close);
process.env.LOGGING_ENDPOINT = logs.url;

const tester = fromApp('zapier-platform-core').createAppTester(app);

const config = {
  input_field: 'Customer message',
  outputs: {
    team: { type: 'label', field: 'reply.team', key_field: 'team', confidence_field: 'reply.sure' },
    topics: { type: 'set' },
  },
  routing: { map: { SEND: 'auto', ASK: 'review' } },
};
const key = [
  { id: '007', 'Customer message': 'Charged twice', team: 'billing', topics: ['refund', 'card'] },
  { id: '008', 'Customer message': 'Locked out', team: 'login', topics: [] },
];

/** A Zap's steps on a new workflow, signed in with a token that has these scopes. */
async function zap(scopes: string[], team?) {
  const workflow = await newWorkflow(config, key, { team });
  const { secret } = (await workflow.team.send('POST', '/v1/tokens', { name: 'Zapier', scopes })).body;
  const authData = { address: `${workflow.team.url}/`, token: secret };
  const perform = (method, inputData = {}, more = {}) =>
    tester(method, { authData, inputData: { workflow: 'w', ...inputData }, ...more });
  const inputsOf = (step) => perform(app.creates[step].operation.inputFields.at(-1));
  const send = async (step, settings, record) => {
    const filled = (await inputsOf(step)).map(({ key, label }) => [key, record[label]]);
    return perform(app.creates[step].operation.perform, { ...settings, ...Object.fromEntries(filled) });
  };
  return { workflow, perform, inputsOf, send };
}

it("is valid by Zapier's schema", () => {
  const { prepareApp, serializeApp } = fromApp('zapier-platform-core/src/tools/schema');
  expect(fromApp('zapier-platform-schema').validateAppDefinition(serializeApp(prepareApp(app))).errors).toEqual([]);
});

it('tests a token, whatever its scopes, and says why one fails', async () => {
  const { perform, workflow } = await zap(['hooks']);
  expect(await perform(app.authentication.test)).toMatchObject({ name: 'Zapier' });
  const authData = { address: workflow.team.url, token: 'made-up' };
  await expect(tester(app.authentication.test, { authData })).rejects.toThrow(/token/);
});

it('lists the workflows', async () => {
  const { perform } = await zap(['read']);
  expect(await perform(app.triggers.workflow.operation.perform)).toEqual([{ id: 'w', name: 'w' }]);
});

describe('with a token that may only post', () => {
  const billing = {
    id: '007',
    route: 'SEND',
    'reply.team': 'billing',
    'reply.sure': '0.9',
    topics: ['refund', 'card'],
  };

  it('takes its inputs from the config', async () => {
    const inputs = await (await zap(['ingest'])).inputsOf('test_record');
    expect(inputs.map(({ label }) => label).join()).toBe(
      'id,route,reply.team,reply.sure,topics,scored,Customer message',
    );
    expect(inputs[1]).toMatchObject({ required: true, choices: ['SEND', 'ASK'] });
  });

  it('grades a run that is sent record by record', async () => {
    const { send, workflow } = await zap(['ingest']);
    const settings = { run: 'monday-1', version: 'v1' };
    expect(await send('test_record', settings, billing)).toMatchObject({ received: 1, completed: false });
    const wrong = { id: '008', route: 'SEND', 'reply.team': 'billing', topics: '' };
    expect(await send('test_record', settings, wrong)).toMatchObject({ status: 'graded', version: 'v1' });
    expect((await workflow.get('/runs/monday-1')).headline.silent_error_rate).toMatchObject({ count: 1, of: 2 });
  });

  it('sends a live record, which a replay does not repeat', async () => {
    const { send } = await zap(['ingest']);
    const record = { ...billing, id: 'real-1', 'Customer message': 'Where is my refund?' };
    expect(await send('live_record', {}, record)).toMatchObject({ received: 1, repeated: 0 });
    expect(await send('live_record', {}, record)).toMatchObject({ repeated: 1 });
  });

  it("shows a refusal's detail", async () => {
    const { send } = await zap(['ingest']);
    await expect(send('test_record', { run: 'a' }, { ...billing, id: '7' })).rejects.toThrow(/Did you mean .*007/);
  });
});

it('starts a Zap when a run is graded, until it is turned off', async () => {
  const receiver = await startReceiver();
  onTestFinished(receiver.close);
  const { workflow, perform } = await zap(['hooks'], await teamThatReachesLoopback());
  const { operation } = app.triggers.run_graded;
  const subscribeData = await perform(operation.performSubscribe, {}, { targetUrl: receiver.url });

  await workflow.post(
    'a',
    key.map(({ id, team, topics }) => ({ id, route: 'SEND', reply: { team }, topics })),
  );
  const { body } = await vi.waitUntil(() => receiver.got[0], 20_000);
  const [event] = await perform(operation.perform, {}, { cleanedRequest: JSON.parse(body) });
  expect(event).toMatchObject({ type: 'run.graded', run: 'a', summary: expect.stringContaining('0 of 2') });
  expect(Object.keys(event)).toEqual(expect.arrayContaining(Object.keys(operation.sample)));

  await perform(operation.performUnsubscribe, {}, { subscribeData });
  expect((await workflow.get('/webhooks')).data).toEqual([]);
  expect(await perform(operation.performUnsubscribe, {}, { subscribeData })).toEqual({});
});

import { describe, expect, it } from 'vitest';
import { dataOf } from '../../src/client/index.ts';
import { expectRefusal, expectStatus, file, newTeam, newWorkflow, sql } from '../support/api.ts';
import { edited, rowCounter, statusesOf, tickets, ticketWorkflow } from '../support/workflows.ts';

const { config, key, run } = tickets();
const params = { path: { workflow: 'Support: café 2.0' } };

/** A workflow with a row in every table. */
async function busyWorkflow() {
  const workflow = await ticketWorkflow();
  const ruling = { id: '104', output: 'topics', value: 'thanks', ruling: 'add' };
  await workflow.post('whole', run);
  expectStatus(await workflow.send('POST', '/runs/parts/records', run[0]), 200);
  expectStatus(await workflow.send('PUT', '/baseline', { run: 'whole' }), 200);
  expectStatus(await workflow.send('POST', '/rulings', { rulings: [ruling] }), 201);
  expectStatus(await workflow.send('POST', '/runs/whole/shares'), 201);
  return workflow;
}

describe('a workflow', () => {
  it('is put, read back as it was written, and listed with its latest run', async () => {
    const { client } = await newTeam();
    const made = await client.PUT('/v1/workflows/{workflow}', { params, body: config });
    expect([made.response.status, made.data.config, made.data.key]).toEqual([201, config, null]);
    const { fingerprint } = await client.freezeKey(params.path.workflow, key);
    for (const name of ['first', 'second']) await client.postRun(params.path.workflow, run, { name });
    expect(await dataOf(client.GET('/v1/workflows/{workflow}', { params }))).toEqual({
      ...made.data,
      key: fingerprint,
    });
    const { data } = await dataOf(client.GET('/v1/workflows'));
    expect(data).toMatchObject([{ name: params.path.workflow, key: fingerprint, latest_run: { name: 'second' } }]);
  });

  it('has a config fingerprint that ignores the order of settings, and nothing else', async () => {
    const { send, get } = await newWorkflow(config);
    const put = async (body) => expectStatus(await send('PUT', '', body), 200).config_fingerprint;
    const { config_fingerprint } = await get('');
    expect(await put(Object.fromEntries(Object.entries(config).reverse()))).toBe(config_fingerprint);
    expect(await put({ ...config, wrong_when: 'gold_route' })).not.toBe(config_fingerprint);
    expect(await put(config)).toBe(config_fingerprint);
  });

  it('is made once by many puts at once', async () => {
    const { send } = await newTeam();
    const answers = await Promise.all(Array.from({ length: 8 }, () => send('PUT', '/v1/workflows/w', config)));
    expect(statusesOf(answers)).toEqual([...Array(7).fill(200), 201]);
  });

  it('keeps its config when another is refused', async () => {
    const { send, get } = await newWorkflow(config);
    expectRefusal(await send('PUT', '', { ...config, wrong_wehn: 'either' }), 422, 'wrong_wehn', 'wrong_when');
    expectRefusal(await send('PUT', '', file('{"outputs":', 'application/json')), 400);
    expectRefusal(await send('PUT', ''), 400);
    expect((await get('')).config).toEqual(config);
  });

  it.each(['-a', 'a/b', 'a\0', 'a'.repeat(101)])('cannot be named %j', async (name) => {
    const { send } = await newTeam();
    expectRefusal(await send('PUT', `/v1/workflows/${encodeURIComponent(name)}`, config), 400, 'up to 100 letters');
  });

  it('says who did what, newest first', async () => {
    const { as, team, get, post } = await ticketWorkflow();
    const editor = as(await team.token('edit'));
    await post('a', run);
    expectStatus(await editor('POST', '/keys?reason=typo', edited(key, '104', { topics: ['thanks'] })), 201);
    for (const discarded of ['wrong model', 'wrong model', null]) await editor('PATCH', '/runs/a', { discarded });
    expect((await get('/activity')).data.map((event) => [event.action, event.detail, event.created_by])).toEqual([
      ['run_restored', null, 'edit'],
      ['run_discarded', 'wrong model', 'edit'],
      ['key_frozen', 'typo', 'edit'],
      ['run_posted', '6 records', 'admin'],
      ['key_frozen', null, 'admin'],
      ['config_changed', null, 'admin'],
    ]);
  });

  it('leaves no row behind when it is deleted, and its name starts afresh', async () => {
    const workflow = await busyWorkflow();
    const countRows = await rowCounter(workflow);
    expect(Object.keys(await countRows())).toEqual(expect.arrayContaining(['inputs', 'run_records', 'shares']));

    expectStatus(await workflow.send('DELETE', ''), 204);
    expect(await countRows()).toEqual({});
    expectRefusal(await workflow.send('GET', ''), 404);
    expect(expectStatus(await workflow.send('PUT', '', config), 201)).toMatchObject({ key: null, baseline: null });
  });

  it('leaves no row behind when it is deleted amid writes', async () => {
    for (let round = 0; round < 5; round++) {
      const workflow = await ticketWorkflow();
      const countRows = await rowCounter(workflow);
      const answers = await Promise.all([
        workflow.send('POST', '/runs', run),
        workflow.send('POST', '/runs/parts/records', run),
        workflow.send('DELETE', ''),
        workflow.send('POST', '/keys?reason=fewer', key.slice(1)),
      ]);
      for (const { status, text } of answers) expect([200, 201, 204, 404], text).toContain(status);
      expect(await countRows()).toEqual({});
    }
  });
});

it.each(['configs', 'key_records', 'inputs', 'contents'])('Postgres refuses to update %s', async (table) => {
  await expect(sql(`update ${table} set body = '{}'`)).rejects.toThrow(`rows of ${table} are immutable`);
});

it.each(['key_versions', 'rulings', 'shares', 'activity'])('Postgres refuses to rewrite %s', async (table) => {
  await expect(sql(`update ${table} set created_by = 'nobody'`)).rejects.toThrow(`rows of ${table} are immutable`);
});

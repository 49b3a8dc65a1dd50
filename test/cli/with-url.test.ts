import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../scripts/cluster.ts';
import { expectStatus, newTeam, newWorkflow, server } from '../support/api.ts';
import { runCommand } from '../support/command.ts';
import { listingWorkflow } from '../support/workflows.ts';
import { examOf, flawless, LISTING, listingRun, saved } from './files.ts';

const against =
  (token: string, url = server.url) =>
  (command: string, ...args: string[]) =>
    runCommand([command, '--url', url, '--workflow', 'w', ...args], { UNSEEN_TOKEN: token });
const refusal = (words: string) => ({ code: 2, stdout: '', stderr: expect.stringContaining(words) });

describe('grade', () => {
  test('posts the run once, and prints what it prints locally', async () => {
    const workflow = await listingWorkflow();
    const unseen = against(await workflow.team.token('ingest', 'read'));
    for (const format of ['text', 'csv']) {
      const args = ['--name', 'v1-a', '--format', format, ...LISTING, listingRun('v1-a')];
      const { stdout } = await runCommand(['grade', ...args]);
      const stderr = expect.stringContaining(format === 'text' ? 'is now stored' : 'was already stored');
      expect(await unseen('grade', '--version', 'v1', ...args)).toEqual({ code: 1, stdout, stderr });
    }
    expect((await workflow.get('/runs')).data).toMatchObject([{ name: 'v1-a', version: 'v1' }]);
  });

  test('sets up a new workflow, but only from files that can be graded together', async () => {
    const team = await newTeam();
    const { exam, run } = flawless();
    expect(await against(team.admin)('grade', ...exam, saved('run.json', run.slice(1)))).toEqual(refusal('t1'));
    expectStatus(await team.send('GET', '/v1/workflows/w'), 404);
    const { code, stderr } = await against(team.admin)('grade', ...exam, saved('run.json', run));
    expect([code, stderr]).toEqual([0, expect.stringContaining('is now set up')]);
  });

  test('leaves out the records that the key lacks under --only-keyed', async () => {
    const { exam, run } = flawless();
    const path = saved('run.json', [...run, { ...run[0], id: 'extra' }]);
    const { code, stderr } = await against((await newTeam()).admin)('grade', ...exam, '--only-keyed', path);
    expect([code, stderr]).toEqual([0, expect.stringContaining('left out: 1 of')]);
  });

  test('never changes a config or a frozen key, even by adding a record', async () => {
    const { config, key, run, exam } = flawless(3);
    const workflow = await newWorkflow(config, key.slice(1));
    const before = await workflow.get('');
    const unseen = against(workflow.team.admin);
    expect(await unseen('grade', ...exam, saved('run.json', run))).toEqual(refusal('key.json is key'));
    const other = examOf(saved('c.json', { ...config, wrong_when: 'gold_route' }), saved('k.json', key.slice(1)));
    expect(await unseen('grade', ...other, saved('run.json', run.slice(1)))).toEqual(refusal('c.json is config'));
    expect(await workflow.get('')).toEqual(before);
    expect((await workflow.get('/runs')).data).toEqual([]);
  });

  test('names rulings as the likely cause of another key, while one that adds a value stands', async () => {
    const { config, key, run, exam } = flawless(3);
    const workflow = await newWorkflow(config, key);
    const unseen = against(await workflow.team.token('ingest', 'read'));
    const grade = (...files) => unseen('grade', ...files, saved('run.json', run));
    const rule = async (ruling, ...values) => {
      const rulings = values.map((value) => ({ id: 't1', output: 'topics', value, ruling }));
      expectStatus(await workflow.send('POST', '/rulings', { rulings }), 201);
    };
    await rule('add', 'refund');
    await rule('reject', ...Array.from({ length: 150 }, (_, i) => `later ${i}`));
    const refused = await grade(...exam);
    expect(refused).toEqual(refusal("rulings have changed the server's key. Leave out --config and --key"));
    expect(refused.stderr).not.toContain('change its key');
    expect((await grade()).stderr).toContain('is now stored');

    await rule('reject', 'refund');
    const shorter = examOf(saved('c.json', config), saved('k.json', key.slice(1)));
    expect(await grade(...shorter)).toEqual(refusal('change its key first'));
  });

  test.each([undefined, { max_silent_error_rate: 0.9 }])('does not pass a discarded run (%j)', async (release) => {
    const { config, key, run } = flawless();
    const workflow = await newWorkflow({ ...config, release }, key);
    const unseen = against(workflow.team.admin);
    const post = () => unseen('grade', '--name', 'a', '--format', 'junit', saved('run.json', run));
    await workflow.post('a', run);
    await workflow.post('b', run);
    await workflow.send('PATCH', '/runs/a', { discarded: 'Wrong model' });
    const stderr = expect.stringContaining('Run a was discarded: Wrong model');
    expect(await post()).toEqual({ code: 1, stdout: expect.stringContaining('failures="1"'), stderr });
    expect(await unseen('compare', 'b', 'a')).toMatchObject({ stderr });
    await workflow.send('PATCH', '/runs/a', { discarded: null });
    expect((await post()).code).toBe(0);
  });

  test("holds a run that was posted before to today's release check", async () => {
    const { config, key, run } = flawless();
    const workflow = await newWorkflow(config, key);
    const post = () => against(workflow.team.admin)('grade', '--name', 'same', saved('run.json', run));
    expect((await post()).code).toBe(0);
    await workflow.send('PUT', '', { ...config, release: { max_silent_error_rate: 0.01 } });
    expect((await post()).code).toBe(1);
  });

  test('does not pass an outage, or a run whose figures its token may not read', async () => {
    const { config, key, run, outage } = flawless();
    const { team } = await newWorkflow(config, key);
    expect((await against(team.admin)('grade', saved('run.json', outage))).code).toBe(1);
    expect(await against(await team.token('ingest'))('grade', saved('run.json', run))).toEqual(refusal('read'));
  });

  test("prints the server's refusal of a file as it prints its own", async () => {
    const { config, key, exam } = flawless(3);
    const { team } = await newWorkflow(config, key);
    const path = saved('run.csv', 'id,route,topics\nt1,SEND,billing\nt2,SNED,billing\n');
    const local = await runCommand(['grade', ...exam, path]);
    expect(local).toEqual(refusal('SNED'));
    expect(await against(team.admin)('grade', path)).toEqual(local);
  });
});

test('compare takes two stored runs, or one and the baseline', async () => {
  const workflow = await listingWorkflow('v1-a', 'v2-a');
  const unseen = against(await workflow.team.token('read'));
  expect(await unseen('compare', 'v1-a')).toEqual(refusal('has no baseline'));
  await workflow.send('PUT', '/baseline', { run: 'v2-a' });
  const stdout = await workflow.get('/comparison?after=v1-a&format=text');
  expect(await unseen('compare', 'v1-a')).toMatchObject({ code: 1, stdout });
  expect(await unseen('compare', 'v2-a', 'v1-a')).toMatchObject({ code: 1, stdout });
  expect((await unseen('compare', 'v2-a')).code).toBe(0);
  expect(await unseen('compare', listingRun('v1-a'))).toEqual(refusal('Post a file'));
  expect(await unseen('compare', 'v9')).toEqual(refusal('no run v9'));
});

test('compare gates on versions, with the baseline or without', async () => {
  const workflow = await listingWorkflow('v1-a', 'v1-b', 'v2-a', 'v2-b');
  const unseen = against(await workflow.team.token('read'));
  const stdout = await workflow.get('/comparison?before_version=v2&after_version=v1&format=text');
  expect(await unseen('compare', '--before-version', 'v2', '--after-version', 'v1')).toMatchObject({ code: 1, stdout });
  await workflow.send('PUT', '/baseline', { version: 'v1' });
  expect((await unseen('compare', '--after-version', 'v2')).code).toBe(0);
  expect((await unseen('compare', '--after-version', 'v2', 'v1-a')).stdout).toContain('Version v2 against run v1-a');
  expect(await unseen('compare', '--after-version', '')).toEqual(refusal('Name one'));
});

test('compare names the option that gets past a renamed route, and takes it', async () => {
  const mapping = (map) => ({ outputs: { t: { type: 'set' } }, routing: { map } });
  const key = ['a', 'b'].map((id) => ({ id, t: ['x'] }));
  const sentTo = (route) => key.map((record) => ({ ...record, route }));
  const workflow = await newWorkflow(mapping({ POST: 'auto' }), key);
  await workflow.post('old', sentTo('POST'));
  await workflow.send('PUT', '', mapping({ SEND: 'auto' }));
  await workflow.post('new', sentTo('SEND'));
  await workflow.send('PUT', '', mapping({ SEND: 'auto', POST: 'auto' }));
  const compare = (...args) => against(workflow.team.admin)('compare', ...args, 'old', 'new');
  expect(await compare()).toEqual(refusal('ask with --config current.'));
  expect((await compare('--config', 'current', '--key', 'current')).code).toBe(0);
  expect(await compare('--config', 'config.json')).toEqual(refusal('--config takes "current" or a fingerprint'));
  expect(await compare('--key', '0'.repeat(64))).toEqual(refusal('no key'));
});

describe('the way to the server', () => {
  async function standIn(listener: RequestListener) {
    const other = createServer(listener).listen(0, '127.0.0.1');
    await once(other, 'listening');
    onTestFinished(() => void other.close());
    return `http://127.0.0.1:${(other.address() as AddressInfo).port}`;
  }

  test('is explained with no secret in the message', async () => {
    const closed = `127.0.0.1:${await freePort()}`;
    for (const [token, url, words] of [
      ['', server.url, 'Set UNSEEN_TOKEN'],
      ['hunter2\nx', server.url, 'Copy it again'],
      ['hunter2', server.url, 'token'],
      ['hunter2', '', '--url takes'],
      ['hunter2', `${server.url}/v1/workflows/w/runs`, `address alone: ${server.url}.`],
      ['x', `http://me:hunter2@${closed}`, '--url takes'],
      ['hunter2', `http://${closed}`, 'ECONNREFUSED'],
    ] as const) {
      const result = await against(token, url)('compare', 'a');
      expect(result).toEqual(refusal(words));
      expect(result.stderr).not.toContain('hunter2');
    }
  });

  test.each([
    [200, { 'content-type': 'text/html' }, '<p>Sign in', 'not as Unseen does'],
    [301, { location: '/moved' }, '', 'a redirect to /moved'],
    [502, { 'content-type': 'application/json' }, '{}', 'status 502'],
  ])('never passes on a %i from something else', async (status, headers, body, words) => {
    const url = await standIn((_, response) => response.writeHead(status, headers).end(body));
    expect(await against('x', url)('grade', listingRun('v2-a'))).toEqual(refusal(words));
  });
});

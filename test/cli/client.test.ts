import { expect, test } from 'vitest';
import { ApiError, createClient, dataOf } from '../../src/client/index.ts';
import { newWorkflow } from '../support/api.ts';
import { fixture, shapeFile } from '../support/fixtures.ts';

async function newClient() {
  const { team } = await newWorkflow(fixture('shapes/config.json'), undefined, { name: 'my flow' });
  const client = createClient({ url: `${team.url}/`, token: team.admin });
  await client.freezeKey('my flow', shapeFile('key.xlsx'));
  return client;
}

test('records, a named file, a typed blob and single records all make the same run', async () => {
  const client = await newClient();
  const records = fixture('shapes/run.json');
  const { fingerprint } = await client.postRun('my flow', records, { name: 'a' });
  const same = { status: 'graded', fingerprint };
  expect(fingerprint).toMatch(/^[0-9a-f]{64}$/);
  expect(await client.postRun('my flow', shapeFile('run.csv'))).toMatchObject(same);
  expect(await client.postRun('my flow', new Blob([shapeFile('run.csv')], { type: 'text/csv' }))).toMatchObject(same);
  expect(await client.postRecords('my flow', 'b', records[0])).toMatchObject({ status: 'collecting', received: 1 });
  expect(await client.postRecords('my flow', 'b', records.slice(1))).toMatchObject(same);
});

test('a refusal is thrown with its remedy and its problems', async () => {
  const [missing, ...rest] = fixture('shapes/run.json');
  const error = await (await newClient()).postRun('my flow', rest).catch((error) => error);
  expect(error).toBeInstanceOf(ApiError);
  expect(error).toMatchObject({ status: 422, message: error.problem.detail, problem: { problem_count: 1 } });
  expect(error.problem.problems[0].record).toBe(missing.id);
});

test('an answer with no body is a success or an error by its status', async () => {
  const request = { params: { path: { workflow: 'my flow' } } };
  expect(await dataOf((await newClient()).DELETE('/v1/workflows/{workflow}', request))).toBeUndefined();
  const behindProxy = createClient({ url: 'http://127.0.0.1', fetch: async () => new Response(null, { status: 502 }) });
  await expect(dataOf(behindProxy.GET('/health'))).rejects.toMatchObject({ status: 502, problem: undefined });
});

import { beforeAll, describe, expect, it } from 'vitest';
import { expectRefusal, expectStatus, newWorkflow, type Workflow } from '../support/api.ts';
import { namesOf, tagged } from '../support/workflows.ts';

const OF_WORKFLOW = [
  'keys',
  'keys/current/records',
  'inputs',
  'runs',
  'runs/0/records',
  'runs/0/shares',
  'rulings',
  'activity',
];
const LISTS = [
  '/v1/workflows?',
  '/v1/tokens?',
  '/v1/workflows/w/key-gaps?runs=0&',
  ...OF_WORKFLOW.map((path) => `/v1/workflows/w/${path}?`),
];

const { config, key, run } = tagged(102);
const cursorOf = (place) => Buffer.from(JSON.stringify(place)).toString('base64url');
let workflow: Workflow;
const send = (path) => workflow.team.send('GET', path);
const get = async (path) => expectStatus(await send(path), 200);

beforeAll(async () => {
  workflow = await newWorkflow(config, key);
  for (let i = 0; i < 6; i++) {
    await workflow.post(`${i}`, run);
    await workflow.send('POST', '/runs/0/shares');
    await workflow.send('POST', '/rulings', {
      rulings: [{ id: 'r00001', output: 'tags', value: `${i}`, ruling: 'add' }],
    });
    await workflow.team.token('read');
    await newWorkflow(config, undefined, { team: workflow.team, name: `${'aBé'[i % 3]} ${i}` });
  }
});

describe.each(LISTS)('%s', (list) => {
  it('gives each item once, in order, and no empty last page', async () => {
    const { data: all } = await get(`${list}limit=1000`);
    expect(all.length).toBeGreaterThan(5);
    const limit = all.length > 100 ? 34 : 3;
    const pages = [];
    for (let cursor = ''; cursor !== null; ) {
      const page = await get(`${list}limit=${limit}&cursor=${cursor}`);
      pages.push(page.data);
      cursor = page.next_cursor;
    }
    expect(pages.flat()).toEqual(all);
    expect(pages).toHaveLength(Math.ceil(all.length / limit));
  });

  it('refuses a bad limit or cursor, and survives a made-up one', async () => {
    for (const query of [
      'limit=0',
      'limit=1001',
      'limit=',
      'cursor=nonsense',
      `cursor=${cursorOf('\0')}`,
      `cursor=${cursorOf(-1)}`,
    ])
      expectRefusal(await send(list + query), 400, query.split('=')[0]);
    for (const place of [2 ** 52, 'zzz'])
      expect([200, 400]).toContain((await send(`${list}cursor=${cursorOf(place)}`)).status);
  });
});

it('gives 100 items unless asked', async () => {
  expect((await get('/v1/workflows/w/runs/0/records')).data).toHaveLength(100);
});

it('neither repeats nor skips a run when others arrive between pages', async () => {
  const { next_cursor } = await workflow.get('/runs?limit=3');
  await workflow.post('later', run);
  expect(namesOf((await workflow.get(`/runs?cursor=${next_cursor}`)).data)).toEqual(['2', '1', '0']);
});

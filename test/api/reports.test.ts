import { beforeAll, describe, expect, it } from 'vitest';
import { dataOf } from '../../src/client/index.ts';
import { caller, expectRefusal, expectStatus, newWorkflow, sql, type Workflow } from '../support/api.ts';
import { codesOf, edited, idsOf, tickets, ticketWorkflow } from '../support/workflows.ts';

const { config, key, run } = tickets();
/** On this key, ticket 007 was right to go out. */
const lenient = edited(key, '007', { expected_route: 'ANSWER', topics: ['billing'] });

async function graded() {
  const workflow = await ticketWorkflow();
  await workflow.post('a', run, 'v1');
  return workflow;
}

describe('a graded run', () => {
  let workflow: Workflow;
  beforeAll(async () => {
    workflow = await graded();
  });

  it.each([
    ['text', 'text/plain'],
    ['markdown', 'text/markdown'],
    ['junit', 'application/xml'],
  ])('has a report as %s', async (format, type) => {
    const answer = await workflow.send('GET', `/runs/a/report?format=${format}`);
    expect(answer.headers.get('content-type')).toBe(`${type}; charset=utf-8`);
    for (const words of ['25.0%', '1 of 4', '007']) expect(answer.text).toContain(words);
  });

  it('has a JSON report whatever Accept says, and none in an unknown format', async () => {
    const answer = await workflow.send('GET', '/runs/a/report', undefined, { accept: 'text/html' });
    expect(answer.body).toMatchObject({ run: 'a', inputs_checked: true });
    expectRefusal(await workflow.send('GET', '/runs/a/report?format=pdf'), 400, 'markdown');
  });

  it.each([
    [{}, idsOf(key)],
    [{ outcome: 'needless_review' }, ['230']],
    [{ type: 'SP-MISSING-REJECTED' }, ['007']],
    [{ outcome: 'clean_pass', trap: '(none)' }, ['012', '031', '104']],
    [{ trap: 'sarcasm' }, []],
  ])('has judgments that match %j', async (query, ids) => {
    const params = { path: { workflow: 'w', run: 'a' }, query };
    const { data } = await dataOf(workflow.team.client.GET('/v1/workflows/{workflow}/runs/{run}/records', { params }));
    expect(idsOf(data)).toEqual(ids);
    const csv = await workflow.get(`/runs/a/records?format=csv&limit=1&${new URLSearchParams(query)}`);
    expect(csv.trim().split('\n')).toHaveLength(1 + ids.length);
  });
});

describe('regrading', () => {
  it('applies to every read of figures, with a warning, and leaves the history alone', async () => {
    const { send, get, post, key: first } = await graded();
    await post('b', run, 'v1');
    const before = await get('/runs/a/report');
    const { fingerprint } = expectStatus(await send('POST', '/keys?reason=second look', lenient), 201);
    const whatIf = await send('POST', '/runs/a/what-if?key=current', { policies: [{ name: 'as it was' }] });
    const [report, variance, comparison] = await Promise.all(
      ['/runs/a/report?', '/variance?version=v1&', '/comparison?before=a&after=b&'].map((path) =>
        get(`${path}key=${fingerprint}`),
      ),
    );
    const regraded = await get('/runs/a?key=current');

    for (const figures of [
      regraded.headline,
      report.headline,
      variance.worst,
      comparison.after.headline,
      whatIf.body.as_run.headline,
    ])
      expect(figures.silent_error_rate).toMatchObject({ count: 0, of: 4 });
    for (const { warnings } of [
      regraded,
      report,
      variance,
      comparison,
      whatIf.body,
      await get('/runs/a/suggestions?key=current'),
    ])
      expect(codesOf(warnings)).toContain('key_frozen_after_run');
    expect((await get('/runs/a/records?key=current&outcome=silent_error')).data).toEqual([]);
    expect(await get('/runs/a/report')).toEqual(before);
    expect((await get('/runs')).data[1]).toMatchObject({ key: first.fingerprint, headline: before.headline });

    await post('c', run);
    expect(await get(`/runs/c/report?key=${first.fingerprint}`)).toEqual({ ...before, run: 'c' });
  });

  it('under another config judges again', async () => {
    const { send, get } = await graded();
    const map = { ANSWER: 'auto', ESCALATE: 'auto' };
    const { config_fingerprint } = (
      await send('PUT', '', { ...config, routing: { ...config.routing, map, same: [Object.keys(map)] } })
    ).body;
    const report = await get('/runs/a/report?config=current');
    expect(report).toMatchObject({ config: config_fingerprint, headline: { silent_error_rate: { count: 2, of: 6 } } });
  });

  it.each([
    ['has another record', [...key, { ...key[0], id: '300' }], '300'],
    ['lacks a record', key.slice(1), '007'],
    ['has another input', edited(key, '012', { message: 'Easier' }), '012: its input has changed'],
  ])('is a 409 on a key that %s', async (_, changed, words) => {
    const { send } = await graded();
    await send('POST', '/keys?reason=x', changed);
    expectRefusal(await send('GET', '/runs/a/report?key=current'), 409, words);
  });

  it.each([
    ['reads other run fields', { failed_field: 'failure' }, 'failed_field'],
    ['reads other key fields', { trap_field: 'trap' }, 'trap_field'],
    ['lacks a route', { routing: { ...config.routing, map: { ANSWER: 'auto' } } }, 'expected_route'],
  ])('is a 409 under a config that %s', async (_, changes, words) => {
    const { send } = await graded();
    expectStatus(await send('PUT', '', { ...config, ...changes }), 200);
    expectRefusal(await send('GET', '/runs/a/report?config=current'), 409, words);
    expectStatus(await send('GET', '/runs/a/report'), 200);
  });

  it.each(['key', 'config'])('needs a %s that exists', async (parameter) => {
    const { send } = await graded();
    expectRefusal(await send('GET', `/runs/a/report?${parameter}=${'0'.repeat(64)}`), 404, parameter);
    expectRefusal(await send('GET', `/runs/a/report?${parameter}=latest`), 400, 'current');
  });
});

describe('a share link', () => {
  const params = { path: { workflow: 'w', run: 'a' } };
  const SHARES = '/v1/workflows/{workflow}/runs/{run}/shares';
  const open = (url) => caller(undefined, url)('GET', '');

  it('has a secret that is not its id, and is neither stored nor listed', async () => {
    const { client } = (await graded()).team;
    const { id, url } = await dataOf(client.POST(SHARES, { params }));
    const listed = await dataOf(client.GET(SHARES, { params }));
    expect(listed.data).toMatchObject([{ id, created_by: 'admin' }]);
    const stored = JSON.stringify(await sql('select * from shares where id = $1', [id]));
    expect(stored + JSON.stringify(listed)).not.toContain(url.split('/').at(-1));
    expect(stored).not.toContain(key[0].message);
  });

  it('shows the report as it was, until it is revoked or its run deleted', async () => {
    const { team, send } = await graded();
    const [first, second] = [
      await dataOf(team.client.POST(SHARES, { params })),
      await dataOf(team.client.POST(SHARES, { params })),
    ];
    await send('POST', '/keys?reason=second look', lenient);
    expect(expectStatus(await open(first.url), 200)).toContain('1 of 4');
    expectStatus(await send('DELETE', `/runs/a/shares/${first.id}`), 204);
    for (const id of [first.id, 'not-an-id']) expectRefusal(await send('DELETE', `/runs/a/shares/${id}`), 404);
    expectStatus(await open(first.url), 404);
    expectStatus(await open(second.url), 200);
    await send('DELETE', '/runs/a');
    expectStatus(await open(second.url), 404);
  });
});

it('says when its lists are cut short, and the rest of each can be had', async () => {
  const names = Array.from({ length: 2_100 }, (_, i) => `n${String(i).padStart(4, '0')}`);
  const { post, get } = await newWorkflow(
    { outputs: { tags: { type: 'set' } }, routing: { by: 'all_auto' }, groups: { shop: { field: 'shop' } } },
    names.map((id) => ({ id, shop: id, tags: [id] })),
  );
  await post(
    'a',
    names.map((id) => ({ id, tags: [] })),
  );
  const report = await get('/runs/a/report');
  const second = await get('/runs/a/report/lists');
  const third = await get(`/runs/a/report/lists?from=${second.next_from}`);
  expect([codesOf(report.warnings), third.next_from]).toEqual([expect.arrayContaining(['list_cut']), null]);
  const pages = [report, second, third];
  expect(pages.flatMap(({ groups }) => groups.shop.map(({ name }) => name))).toEqual(names);
  expect(pages.flatMap(({ patterns }) => patterns.silent_errors.map(({ value }) => value))).toEqual(names);
  expect(pages.flatMap(({ outputs }) => Object.keys(outputs.tags.per_value)).sort()).toEqual(names);
});

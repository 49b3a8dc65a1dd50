import { setTimeout } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { dataOf } from '../../src/client/index.ts';
import { expectRefusal, expectStatus, newTeam } from '../support/api.ts';
import { startOwnServer } from '../support/own-server.ts';
import { edited, namesOf, tickets, ticketWorkflow } from '../support/workflows.ts';

const { run, key } = tickets();
const RULING = { id: '104', output: 'topics', value: 'thanks', ruling: 'add' };

/** A workflow made through the shared server, so that the test's own server has nothing of it cached. */
async function coldWorkflow() {
  const [workflow, own] = await Promise.all([ticketWorkflow(), startOwnServer()]);
  return { workflow, own, send: own.as(workflow.team.admin, workflow.path) };
}

describe('a range for any count', () => {
  it("is Wilson's, with the records that would show a target", async () => {
    const { client } = await newTeam();
    const rate = (query) => dataOf(client.GET('/v1/rate', { params: { query } }));
    const published = { low: expect.closeTo(0.2553, 4), high: expect.closeTo(0.3662, 4), target: null };
    expect(await rate({ count: 81, of: 263 })).toMatchObject(published);
    expect(await rate({ count: 0, of: 0 })).toMatchObject({ rate: null, low: null, high: null });
    expect((await rate({ count: 1, of: 5, target: 0.3 })).target).toEqual({ shown: false, minimum: 9, planned: 158 });
  });

  it.each([
    ['count=3&of=2', 'more than its base'],
    ['count=&of=2', 'count'],
    ['count=1.5&of=2', 'count'],
    ['count=1', 'of: this is required'],
    ['count=1&of=2&target=5', 'target'],
    ['count=1&of=2&of=3', 'of'],
    ['count=1&of=2&traget=0.1', 'Did you mean "target"'],
  ])('refuses %s', async (query, words) => {
    expectRefusal(await (await newTeam()).send('GET', `/v1/rate?${query}`), 400, words);
  });
});

describe('the log', () => {
  it('has one line a request, with no SQL, token, share secret or record', async () => {
    const { workflow, own, send } = await coldWorkflow();
    const answers = [
      await send('POST', '/runs?name=confidential', run),
      await send('POST', '/runs', edited(run, '007', { route: 'confidential' })),
      await send('POST', '/runs/confidential/shares'),
    ];
    const link = new URL(answers[2].body.url).pathname;
    answers.push(await own.as()('GET', link), await own.as()('GET', `${link}/more`));
    own.line.faultFor = (sql) => (sql.includes('insert into') ? 'unreachable' : undefined);
    answers.push(await send('POST', '/keys?reason=confidential', key.slice(1)));

    const entries = await Promise.all(answers.map(own.logged));
    expect(own.lines).toHaveLength(answers.length);
    expect(entries.map(({ status }) => status)).toEqual(answers.map(({ status }) => status));
    expect(entries[1]).toEqual({
      request_id: answers[1].body.request_id,
      method: 'POST',
      route: '/v1/workflows/:workflow/runs',
      status: 422,
      code: 'unknown_route',
      team: workflow.team.id,
      ms: expect.any(Number),
      round_trips: expect.any(Number),
    });
    for (const secret of [workflow.team.admin, link.split('/').at(-1), 'confidential', 'billing', 'insert', 'select'])
      expect(own.lines.join()).not.toContain(secret);
  });
});

describe('a request whose address is a secret', () => {
  it('logs nothing itself, since Cloudflare would attach the address', async () => {
    const { own, send } = await coldWorkflow();
    await send('POST', '/runs?name=r', run);
    const shared = await send('POST', '/runs/r/shares');
    await own.logged(shared);
    const link = new URL(shared.body.url).pathname;
    const opened = [];
    for (const path of [link, `${link}/more`, link.slice(0, -1), link.toUpperCase()])
      opened.push(await own.as()('GET', path));
    await setTimeout(300);
    expect(own.lines).toHaveLength(2);

    await own.as()('GET', '/health');
    expect(await own.logged(opened[0])).toMatchObject({ route: '/shared/:secret', status: 200 });
  });
});

describe('a database that fails', () => {
  it('is a 503 that shows no SQL, until it is back', async () => {
    const { own, send } = await coldWorkflow();
    own.line.faultFor = () => 'unreachable';
    for (const answer of [await own.as()('GET', '/health'), await send('POST', '/runs', run)]) {
      expect(expectRefusal(answer, 503, 'again').code).toBe('database_unavailable');
      expect(answer.text).not.toMatch(/select|postgres:/);
    }
    own.line.faultFor = () => undefined;
    expect(expectStatus(await own.as()('GET', '/health'), 200)).toEqual({ status: 'ok' });
    expectStatus(await send('POST', '/runs', run), 201);
  });

  it('is asked again when its reply is lost, and the write counts once', async () => {
    const { workflow, own, send } = await coldWorkflow();
    const seen = new Set();
    own.line.faultFor = (sql) =>
      sql.includes('insert into') && !seen.has(sql) && seen.add(sql) ? 'reply lost' : undefined;
    expect(expectStatus(await send('POST', '/runs?name=whole', run), 201).completed).toBe(true);
    expect(expectStatus(await send('POST', '/runs/parts/records', run), 200)).toMatchObject({
      received: 6,
      completed: true,
    });
    expectStatus(await send('POST', '/runs/whole/shares'), 201);
    expectStatus(await send('POST', '/keys?reason=fewer', key.slice(1)), 200);
    expectStatus(await send('POST', '/rulings', { rulings: [RULING] }), 201);
    expect(namesOf((await workflow.get('/runs')).data)).toEqual(['parts', 'whole']);
    for (const [path, count] of Object.entries({ '/runs/whole/shares': 1, '/keys': 3, '/rulings': 1 }))
      expect((await workflow.get(path)).data, path).toHaveLength(count);
  });
});

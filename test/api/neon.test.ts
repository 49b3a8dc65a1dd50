import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { startWorker } from '../../src/cli/server/worker.ts';
import { caller, expectRefusal, expectStatus, newWorkflow } from '../support/api.ts';
import { startOwnServer } from '../support/own-server.ts';
import { startProxy } from '../support/proxy.ts';
import { tickets, ticketWorkflow } from '../support/workflows.ts';

const { run } = tickets();
const TOO_MANY = [500, { message: 'Too many connections to this endpoint. Please try again later.' }];
const FULL = [400, { code: '53100', message: 'could not extend file because project size limit has been exceeded' }];

/** A Worker whose queries are answered by `proxy.replyTo`, where that gives a reply. */
async function behindProxy() {
  const workflow = await ticketWorkflow();
  const proxy = { replyTo: (_query: string) => undefined };
  const lines: string[] = [];
  const bridge = await startProxy((query) => proxy.replyTo(query));
  const { url, close } = await startWorker(bridge, { log: (line) => lines.push(line) });
  onTestFinished(close);
  return {
    proxy,
    send: caller(workflow.team.admin, url + workflow.path),
    health: () => caller(undefined, url)('GET', '/health'),
    logged: async ({ headers }) =>
      JSON.parse(await vi.waitUntil(() => lines.find((line) => line.includes(headers.get('x-request-id'))), 10_000)),
  };
}

describe('a fault that another try cannot mend', () => {
  it.each([
    [503, 'database_login_refused', [400, { code: '', message: "password authentication failed for user 'app'" }]],
    [503, 'database_full', FULL],
    [413, 'database_reply_too_large', [507, { message: 'response is too large' }]],
    [413, 'too_large_to_store', [413, { message: 'request is too large' }]],
  ])('is a %i %s in the answer, the log and /health, after one try', async (status, code, reply) => {
    const { proxy, send, health, logged } = await behindProxy();
    proxy.replyTo = () => reply;
    for (const answer of [await send('POST', '/runs', run), await health()]) {
      expect(expectRefusal(answer, status).code).toBe(code);
      expect(answer.body.detail).not.toContain('safe');
      expect(await logged(answer)).toMatchObject({ code, round_trips: 1 });
    }
  });

  it('shows a full project in /health although reads still work, until it has room', async () => {
    const { proxy, send, health } = await behindProxy();
    expectStatus(await health(), 200);
    proxy.replyTo = (query) => (query.includes('insert into') ? FULL : undefined);
    expectRefusal(await send('POST', '/runs', run), 503, 'full');
    expectStatus(await send('GET', '/runs'), 200);
    expectRefusal(await health(), 503, 'full');
    proxy.replyTo = () => undefined;
    expectStatus(await health(), 200);
  });
});

describe("Neon's limit on a request", () => {
  const config = { outputs: { tags: { type: 'set' } }, routing: { map: { OUT: 'auto' } }, input_field: 'text' };
  /** Quotes take the most room: two bytes each as stored, and four on their way to the database. */
  const quotes = (length: number) => '"'.repeat(length);
  const keyOf = (length: number, text = 'x') =>
    Array.from({ length }, (_, id) => ({ id: `r${id}`, tags: ['a'], text }));
  const fields = Object.fromEntries(Array.from({ length: 10 }, (_, n) => [`f${n}`, quotes(200)]));

  it.each([
    [1100, 'graded'],
    [1200, 'too_large_to_store'],
  ])(
    'is never met by a run of %i wide records, which is %s whether it comes whole or in parts',
    async (count, outcome) => {
      const workflow = await newWorkflow(config, keyOf(count));
      const send = (await startOwnServer({ neonLimits: true })).as(workflow.team.admin, workflow.path);
      const records = keyOf(count).map((record) => ({ ...record, route: 'OUT', ...fields }));
      await send('POST', '/runs/parts/records', records.slice(0, 600));
      const answers = [
        await send('POST', '/runs/parts/records', records.slice(600)),
        await send('POST', '/runs?name=whole', records),
      ];
      expect(answers.map(({ body }) => body.code ?? body.status)).toEqual([outcome, outcome]);
      if (outcome === 'graded') expectStatus(await send('GET', '/comparison?before=parts&after=whole'), 200);
    },
  );

  it('is met by a key with its inputs, which another database takes', async () => {
    const { team, path, send } = await newWorkflow(config);
    const onNeon = (await startOwnServer({ neonLimits: true })).as(team.admin, path);
    expectRefusal(await onNeon('POST', '/keys', keyOf(1000, quotes(2700))), 413, '10 MiB');
    expectStatus(await send('POST', '/keys', keyOf(1000, quotes(2700))), 201);
  });
});

describe("Neon's limit on queries", () => {
  it('is waited out, even by a write that is otherwise never sent twice', async () => {
    const { proxy, send } = await behindProxy();
    let refusals = 5;
    proxy.replyTo = (query) => (/insert into \W*key_versions/.test(query) && refusals-- > 0 ? TOO_MANY : undefined);
    expect((await send('POST', '/keys?reason=fewer', tickets().key.slice(1))).status).toBe(201);
    expect((await send('GET', '/keys')).body.data).toHaveLength(2);
  });

  it('loses no record of a burst that passes it', async () => {
    const key = Array.from({ length: 350 }, (_, id) => ({ id: `r${id}`, tags: ['a'] }));
    const workflow = await newWorkflow({ outputs: { tags: { type: 'set' } }, routing: { map: { OUT: 'auto' } } }, key);
    const send = (await startOwnServer({ neonLimits: true })).as(workflow.team.admin, workflow.path);
    const answers = await Promise.all(
      key.map((record) => send('POST', '/runs/r/records', { ...record, route: 'OUT' })),
    );
    expect(answers.filter(({ status }) => status !== 200)).toEqual([]);
    expect(await workflow.get('/runs/r')).toMatchObject({ received: 350, status: 'graded' });
  });
});

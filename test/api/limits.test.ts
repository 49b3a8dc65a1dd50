import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../src/limits.ts';
import { expectRefusal, expectStatus, file, newWorkflow } from '../support/api.ts';
import { codesOf, tagged, tickets, ticketWorkflow } from '../support/workflows.ts';

const { config, key, run } = tickets();

/** The body as JSON, followed by spaces up to an exact size. */
function padded(body, bytes) {
  const padding = Buffer.alloc(bytes, ' ');
  padding.write(JSON.stringify(body));
  return file(padding, 'application/json');
}

async function send({ team, path: base }, method, path, body) {
  const headers = { authorization: `Bearer ${team.admin}`, 'content-type': 'application/json' };
  const response = await fetch(team.url + base + path, { method, headers, body, duplex: 'half' });
  return { status: response.status, body: await response.json() };
}

describe.each([
  ['with a Content-Length', (blob) => blob],
  ['without one', (blob) => blob.stream()],
])('a body %s', (_, asBody) => {
  it.each([
    ['POST', '/keys', key, LIMITS.bodyBytes, '8 MiB'],
    ['POST', '/runs/a/records', run, LIMITS.bodyBytes, '8 MiB'],
    ['POST', '/runs?dry_run=true', run, LIMITS.bodyBytes, '8 MiB'],
    ['PUT', '', config, LIMITS.settingsBytes, '512 KiB'],
  ])('of %s %s is read up to the limit, and refused one byte past it', async (method, path, body, limit, words) => {
    const workflow = await ticketWorkflow();
    expect(await send(workflow, method, path, asBody(padded(body, limit + 1)))).toMatchObject({
      status: 413,
      body: { code: 'body_too_large', detail: expect.stringContaining(words) },
    });
    for (const bytes of [limit, 2000])
      expect((await send(workflow, method, path, asBody(padded(body, bytes)))).status).toBe(200);
  });

  it('far past the limit still gets its answer, which the collecting run keeps', async () => {
    const workflow = await ticketWorkflow();
    expect((await send(workflow, 'POST', '/runs/a/records', asBody(padded(run, 2 * LIMITS.bodyBytes)))).status).toBe(
      413,
    );
    expect(codesOf((await workflow.get('/runs/a')).refused)).toEqual(['body_too_large']);
  });
});

it('lets one streamed record through while a large upload is still arriving', async () => {
  const workflow = await ticketWorkflow();
  const { readable, writable } = new TransformStream();
  const writer = writable.getWriter();
  const slow = send(workflow, 'POST', '/runs', readable);
  await writer.write(await padded(run, 100_000).bytes());
  for (const record of run)
    expect((await send(workflow, 'POST', '/runs/a/records', padded(record, 1000).stream())).status).toBe(200);
  await writer.close();
  expect((await slow).status).toBe(201);
});

it('refuses a format that it does not read', async () => {
  expectRefusal(
    await (await ticketWorkflow()).send('POST', '/runs', file('%PDF', 'application/pdf')),
    415,
    'application/pdf',
  );
});

describe('a run in parts is held to the limits of a whole one', () => {
  it.each([
    ['stored size', 280, (i) => `${i}`.padEnd(200, 'x'), '9 MiB'],
    ['values', 1600, (i) => `${i}`, `${LIMITS.values} values`],
  ])('on %s', async (_, records, tagOf, words) => {
    const many = tagged(records);
    const tags = Array.from({ length: LIMITS.valuesPerOutput }, (_, i) => tagOf(i));
    const heavy = many.run.map((record) => ({ ...record, tags }));
    const { send, get } = await newWorkflow(many.config, many.key);
    const part = (i) => send('POST', '/runs/a/records', heavy.slice((i * records) / 4, ((i + 1) * records) / 4));
    for (const i of [0, 1, 2]) expectStatus(await part(i), 200);
    expectRefusal(await part(3), 413, words);
    expect((await get('/runs/a')).received).toBe(0.75 * records);
  });
});

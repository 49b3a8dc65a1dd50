import { expect, it } from 'vitest';
import { expectRefusal, expectStatus, newWorkflow } from '../support/api.ts';
import { idsOf, tagged, tickets, ticketWorkflow } from '../support/workflows.ts';
import { asFile, textOf, visitor } from './pages/visitor.ts';

const { run: RUN } = tickets();
const PAGE = '/workflows/w/runs/a';

it('lists every record that a run lacks, in the API, on its page and as a file', async () => {
  const { config, key, run } = tagged(500);
  const w = await newWorkflow(config, key);
  expectStatus(await w.send('POST', '/runs/a/records', run.slice(100, 150)), 200);
  const lacking = idsOf(key.toSpliced(100, 50));
  const first = await w.get('/runs/a/missing?limit=400');
  const second = await w.get(`/runs/a/missing?limit=400&cursor=${first.next_cursor}`);
  expect(idsOf([...first.data, ...second.data])).toEqual(lacking);
  const admin = visitor(w.team.admin);
  expect((await admin.get(`${PAGE}/missing.csv`)).text.trim().split('\r\n')).toEqual(['id', ...lacking]);
  expect(textOf((await admin.get(PAGE)).text)).toMatch(/450 records still to come.*Next page/);
});

it.each([
  ['the missing records', RUN.slice(2)],
  ['the whole run', RUN],
])('is finished from a file of %s', async (_, records) => {
  const w = await ticketWorkflow();
  await w.send('POST', '/runs/a/records?version=v1', RUN.slice(0, 2));
  expectStatus(await visitor(w.team.admin).post(PAGE, { run: asFile('rest.json', records) }), 303);
  expect(await w.get('/runs/a')).toMatchObject({ status: 'graded', version: 'v1' });
  expect((await w.get('/runs/a/missing')).data).toEqual([]);
});

it("takes the sender's records after an editor has changed the version, and keeps the editor's", async () => {
  const w = await ticketWorkflow();
  const send = (version: string, records) => w.send('POST', `/runs/a/records?version=${version}`, records);
  expectStatus(await send('draft', RUN[0]), 200);
  for (const version of ['v1', 'v2']) expectStatus(await w.send('PATCH', '/runs/a', { version }), 200);
  expectRefusal(await send('other', RUN[1]), 409, 'v2');
  expectStatus(await send('v2', RUN[1]), 200);
  expect(expectStatus(await send('draft', RUN.slice(2)), 200)).toMatchObject({ status: 'graded', version: 'v2' });
  expectStatus(await send('draft', RUN[0]), 200);
});

it('gives each refusal its time, and resolves it when all its records have arrived', async () => {
  const w = await ticketWorkflow();
  const send = (records) => w.send('POST', '/runs/a/records', records);
  const isRed = async () => (await visitor(w.team.admin).get('/workflows/w')).text.includes('records refused');
  expectRefusal(await send(RUN.slice(0, 2).map((record) => ({ ...record, route: 'SNED' }))), 422);
  const [refusal] = expectStatus(await send(RUN[0]), 200).refused;
  expect(refusal).toMatchObject({ records: idsOf(RUN.slice(0, 2)), resolved: false });
  expect([Number.isNaN(Date.parse(refusal.at)), await isRed()]).toEqual([false, true]);

  expect(expectStatus(await send(RUN[1]), 200).refused).toMatchObject([{ resolved: true }]);
  expect(await isRed()).toBe(false);
  expect(textOf((await visitor(w.team.admin).get(PAGE)).text)).toMatch(/have arrived since.*SNED.* UTC/);

  expectRefusal(await send({ ...RUN[0], topics: ['login'] }), 409);
  expect(expectStatus(await send(RUN[2]), 200).refused[0].resolved).toBe(false);
});

it.each([PAGE, '/workflows/w/upload'])(
  '%s leaves out records that the key lacks only when its box is ticked',
  async (path) => {
    const w = await ticketWorkflow();
    await w.send('POST', '/runs/a/records', RUN[0]);
    const form = { run: asFile('run.json', [...RUN, { ...RUN[0], id: 'extra' }]) };
    expectStatus(await visitor(w.team.admin).post(path, form), 422);
    expectStatus(await visitor(w.team.admin).post(path, { ...form, only_keyed: 'true' }), 303);
  },
);

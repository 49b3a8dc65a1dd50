import { describe, expect, it } from 'vitest';
import { expectRefusal, expectStatus, newWorkflow } from '../support/api.ts';
import { acrossWorkers, startOwnServer } from '../support/own-server.ts';
import { codesOf, edited, idsOf, tagged, tickets, ticketWorkflow } from '../support/workflows.ts';

const { config, key, run } = tickets();
/** The run's one gap. */
const GAP = { id: '105', output: 'topics', value: 'delivery' };

const rule = async ({ send }, ...rulings) => expectStatus(await send('POST', '/rulings', { rulings }), 201);

describe('rulings', () => {
  it('are kept with their authors, and the latest on a value stands', async () => {
    const workflow = await ticketWorkflow();
    const { get, key: first } = workflow;
    await workflow.post('a', run);
    const gaps = async () => (await get('/key-gaps?runs=a')).data;
    expect(await gaps()).toMatchObject([
      { ...GAP, stated_in: 1, every_run: true, input: key[4].message, ruling: null },
    ]);

    expect(await rule(workflow, { ...GAP, ruling: 'pending' })).toEqual({
      key: first,
      added: 0,
      rejected: 0,
      pending: 1,
      set: 0,
    });
    expect(await gaps()).toMatchObject([{ ruling: 'pending' }]);

    const added = await rule(workflow, { ...GAP, ruling: 'add', note: 'A parcel', by: 'Support', on: '2027-01-04' });
    expect(added.key).toMatchObject({ parent: first.fingerprint, changes: { changed: ['105'] } });
    expect(await get('/keys/current')).toEqual(added.key);
    const answer = (await get('/keys/current/records')).data[4];
    expect(answer).toMatchObject({ expected: { topics: ['billing', 'delivery', 'login'] }, input: key[4].message });
    expect(await gaps()).toEqual([]);

    expect((await rule(workflow, { ...GAP, ruling: 'reject' })).key.fingerprint).toBe(first.fingerprint);
    expect(await gaps()).toEqual([]);
    expect((await get('/rulings')).data).toMatchObject([
      { ruling: 'reject' },
      {
        ruling: 'add',
        note: 'A parcel',
        by: 'Support',
        on: '2027-01-04',
        created_by: 'admin',
        key: added.key.fingerprint,
      },
      { ruling: 'pending' },
    ]);
  });

  it('freeze no key for a value that is there already, and count once when retried', async () => {
    const workflow = await ticketWorkflow();
    expect((await rule(workflow, { ...GAP, value: 'login', ruling: 'add' })).key).toEqual(workflow.key);
    expect(await rule(workflow, { ...GAP, ruling: 'add' })).toEqual(await rule(workflow, { ...GAP, ruling: 'add' }));
    expect((await workflow.get('/keys')).data).toHaveLength(2);
    expect((await workflow.get('/rulings')).data).toHaveLength(2);
  });

  it('are refused as a batch', async () => {
    const { send, get } = await ticketWorkflow();
    const rulings = [GAP, { ...GAP, id: '999' }, { ...GAP, output: 'language' }].map((gap) => ({
      ...gap,
      ruling: 'add',
    }));
    expectRefusal(await send('POST', '/rulings', { rulings }), 422, 'language is not a set');
    expectRefusal(await send('POST', '/rulings', { rulings: rulings.slice(0, 2) }), 422, '999');
    expectRefusal(await send('POST', '/rulings', { rulings: [] }), 422);
    expect((await get('/rulings')).data).toEqual([]);
  });

  it('let a run carry the answers as they were before', async () => {
    const few = tagged(2);
    const sheet = few.run.map((record) => ({ ...record, gold: ['right'] }));
    const workflow = await newWorkflow({ ...few.config, outputs: { tags: { type: 'set', key_field: 'gold' } } }, sheet);
    await rule(workflow, { id: 'r00000', output: 'tags', value: 'wrong', ruling: 'add' });
    await workflow.post('whole', sheet);
    expectStatus(await workflow.send('POST', '/runs/parts/records', sheet[0]), 200);
    expectRefusal(
      await workflow.send('POST', '/runs', edited(sheet, 'r00001', { gold: ['right', 'wrong'] })),
      422,
      'r00001',
    );
  });

  it('lose nothing when each is sent in a request of its own, all at once', async () => {
    const many = tagged(100);
    const workflow = await newWorkflow(many.config, many.key);
    const send = await acrossWorkers(workflow);
    const decide = (i) => (i % 2 ? 'reject' : 'add');
    await Promise.all(
      many.key.map(({ id }, i) => rule({ send }, { id, output: 'tags', value: 'new', ruling: decide(i) })),
    );
    const answers = (await workflow.get('/keys/current/records')).data.map(({ expected }) => expected.tags);
    expect(answers).toEqual(many.key.map((_, i) => (decide(i) === 'add' ? ['new', 'right'] : ['right'])));
    expect(idsOf((await workflow.get('/rulings')).data).sort()).toEqual(idsOf(many.key));
    expect((await workflow.get('/keys')).data).toHaveLength(51);
  });

  it('are never undone by a freeze that raced them without a reason', async () => {
    const own = await startOwnServer();
    const race = async () => {
      const workflow = await newWorkflow(config, key.slice(1));
      const [grown] = await Promise.all([
        own.as(workflow.team.admin, workflow.path)('POST', '/keys', key),
        rule(workflow, { ...GAP, ruling: 'add' }),
      ]);
      const { data } = await workflow.get('/keys/current/records');
      expect(data.find(({ id }) => id === '105').expected.topics).toContain('delivery');
      expect([grown.status, data.length]).toEqual([201, 6]);
    };
    await Promise.all(Array.from({ length: 8 }, race));
  });
});

describe("the key's sheet, posted again", () => {
  const grown = [...key, { ...key[0], id: 'new' }];
  const topicsOf = async ({ get }) => (await get('/keys/current/records')).data[4].expected.topics;

  it('keeps what rulings added, needs no reason for that, and says so', async () => {
    const workflow = await ticketWorkflow();
    const ruled = (await rule(workflow, { ...GAP, ruling: 'add' })).key;
    expect(expectStatus(await workflow.send('POST', '/keys', key), 200).fingerprint).toBe(ruled.fingerprint);

    const tried = expectStatus(await workflow.send('POST', '/keys?dry_run=true', grown), 200);
    const frozen = expectStatus(await workflow.send('POST', '/keys', grown), 201);
    expect(frozen.changes).toEqual({ added: ['new'], removed: [], changed: [] });
    expect(frozen.warnings).toMatchObject([
      { code: 'rulings_kept', message: expect.stringContaining('topics of 105') },
    ]);
    expect(tried).toMatchObject({ fingerprint: frozen.fingerprint, warnings: frozen.warnings });
    expect(await topicsOf(workflow)).toEqual(['billing', 'delivery', 'login']);

    await rule(workflow, { ...GAP, ruling: 'reject' });
    expect(expectStatus(await workflow.send('POST', '/keys', grown), 200).warnings).toEqual([]);
  });

  it('keeps them through an edit, its retry, its undoing, and any reason', async () => {
    const workflow = await ticketWorkflow();
    await rule(workflow, { ...GAP, ruling: 'add' });
    const changed = edited(key, '007', { topics: [] });
    for (const [status, reason, sheet] of [
      [201, 'Edit', changed],
      [200, 'Edit', changed],
      [201, 'Undo', key],
      [200, 'Nightly', key],
    ]) {
      expectStatus(await workflow.send('POST', `/keys?reason=${reason}`, sheet), status);
      expect(await topicsOf(workflow)).toContain('delivery');
    }
  });

  it('leaves a ruling open to be taken back after an input field is put between two others', async () => {
    const wide = key.map((record) => ({ ...record, subject: 'Help', channel: 'email' }));
    const workflow = await newWorkflow({ ...config, input_field: ['message', 'channel'] }, wide);
    await rule(workflow, { ...GAP, ruling: 'add' });
    await workflow.send('PUT', '', { ...config, input_field: ['message', 'subject', 'channel'] });
    const frozen = expectStatus(await workflow.send('POST', '/keys?reason=Subjects', wide), 201);
    expect(codesOf(frozen.warnings)).toEqual(['rulings_kept']);
    await rule(workflow, { ...GAP, ruling: 'reject' });
    expect(await topicsOf(workflow)).toEqual(['billing', 'login']);
  });

  it.each(['add', 'reject'])('with another input under the same id is free of an earlier "%s"', async (ruling) => {
    const workflow = await ticketWorkflow();
    await rule(workflow, { ...GAP, ruling });
    const message = 'Another ticket altogether';
    expectStatus(await workflow.send('POST', '/keys?reason=New', edited(key, GAP.id, { message })), 201);
    await workflow.post('a', edited(run, GAP.id, { message }));
    const gaps = async () => (await workflow.get('/key-gaps?runs=a')).data;
    expect(await gaps()).toMatchObject([{ ...GAP, ruling: null }]);
    await rule(workflow, { ...GAP, ruling });
    expect(await gaps()).toEqual([]);
  });
});

it("key gaps are found under the current config when the runs' own cannot read the current key", async () => {
  const { send, post, get } = await ticketWorkflow();
  await post('a', run);
  await send('PUT', '', { ...config, groups: { desk: { field: 'desk' } } });
  const withDesks = key.map((record) => ({ ...record, desk: 'north' }));
  expectStatus(await send('POST', '/keys?reason=Desks', withDesks), 201);
  expect((await get('/key-gaps?runs=a')).data).toMatchObject([GAP]);
});

it('a run sent again after a ruling keeps its figures and says so, in a dry run too', async () => {
  const { config, key, run } = tagged(10);
  const workflow = await newWorkflow(config, key);
  const extra = edited(run, key[0].id, { tags: ['right', 'also'] });
  await workflow.post('a', extra);
  await rule(workflow, { id: key[0].id, output: 'tags', value: 'also', ruling: 'add' });
  expect((await workflow.post('b', extra)).headline.silent_error_rate.count).toBe(0);
  for (const query of ['', '&dry_run=true']) {
    const again = expectStatus(await workflow.send('POST', `/runs?name=a${query}`, extra), 200);
    expect(again.headline.silent_error_rate.count).toBe(1);
    expect(codesOf(again.warnings)).toContain('graded_earlier');
  }
});

it('key gaps on an earlier key show the inputs as that key names them', async () => {
  const { send, post, get, key: first } = await ticketWorkflow();
  await post('a', run);
  await send('PUT', '', { ...config, input_field: ['message', 'channel'] });
  expectStatus(
    await send(
      'POST',
      '/keys?reason=more',
      key.map((record) => ({ ...record, channel: 'email' })),
    ),
    201,
  );
  expect((await get(`/key-gaps?runs=a&key=${first.fingerprint}`)).data[0].input).toBe(key[4].message);
  expect((await get('/key-gaps?runs=a&config=current')).data[0].input).toEqual({
    message: key[4].message,
    channel: 'email',
  });
});

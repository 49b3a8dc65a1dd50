import { describe, expect, it } from 'vitest';
import { dataOf } from '../../src/client/index.ts';
import { expectRefusal, expectStatus, file, newWorkflow } from '../support/api.ts';
import { acrossWorkers } from '../support/own-server.ts';
import {
  codesOf,
  edited,
  idsOf,
  rowCounter,
  statusesOf,
  tagged,
  tickets,
  ticketWorkflow,
} from '../support/workflows.ts';

const { config, key, run } = tickets();
const revised = edited(key, '104', { topics: ['thanks'] });

describe('freezing a key', () => {
  it('keeps the answers and inputs, and nothing that the config does not name', async () => {
    const { client } = (await newWorkflow(config)).team;
    const frozen = await client.freezeKey('w', edited(key, '007', { customer: 'unnamed in the config' }));
    const changes = { added: idsOf(key), removed: [], changed: [] };
    expect(frozen).toMatchObject({ parent: null, reason: null, records: 6, changes, created_by: 'admin' });
    const params = { path: { workflow: 'w', key: frozen.fingerprint } };
    expect(await dataOf(client.GET('/v1/workflows/{workflow}/keys/{key}', { params }))).toEqual(frozen);
    const { data } = await dataOf(client.GET('/v1/workflows/{workflow}/keys/{key}/records', { params }));
    expect(data[0]).toEqual({
      id: '007',
      fingerprint: expect.stringMatching(/^[0-9a-f]{64}$/),
      expected_route: 'ESCALATE',
      expected: { topics: ['billing', 'refund'], language: 'English' },
      traps: [],
      groups: {},
      duplicate_of: null,
      input: key[0].message,
    });
  });

  it('again is a 200, with the notes and warnings of the file just sent', async () => {
    const { send, get, key: frozen } = await ticketWorkflow();
    const untidy = edited(key, '007', { id: ' 007 ', route: 'ANSWER' }).reverse();
    const again = expectStatus(await send('POST', '/keys', untidy), 200);
    expect(again.fingerprint).toBe(frozen.fingerprint);
    expect(codesOf([...again.notes, ...again.warnings])).toEqual(['spaces_trimmed', 'key_holds_a_run']);
    expect((await get('/keys')).data).toEqual([frozen]);
  });

  it('adds records freely, and needs a reason to change or remove one', async () => {
    const { send, key: first } = await newWorkflow(config, key.slice(1));
    const grown = expectStatus(await send('POST', '/keys', key), 201);
    expect(grown).toMatchObject({ parent: first.fingerprint, changes: { added: ['007'], removed: [], changed: [] } });
    for (const query of ['', '?reason=', '?reason=%20', '?dry_run=true'])
      expectRefusal(await send('POST', `/keys${query}`, revised.slice(0, -1)), 409, '104', '230', 'reason');
    expectRefusal(await send('POST', '/keys', edited(key, '012', { message: 'Easier' })), 409, '012');
    expect(expectStatus(await send('POST', '/keys?reason=second look', revised.slice(0, -1)), 201)).toMatchObject({
      parent: grown.fingerprint,
      reason: 'second look',
      changes: { added: [], removed: ['230'], changed: ['104'] },
    });
  });

  it('names the fields that would be changed', async () => {
    const { send } = await ticketWorkflow();
    const changed = edited(revised, '012', { message: 'Easier', expected_route: 'ESCALATE' });
    const words = ['012: expected_route, message would be changed.', '104: topics would be changed.'];
    expect(expectRefusal(await send('POST', '/keys', changed), 409, ...words).problems).toMatchObject([
      { record: '012', field: 'expected_route' },
      { record: '104', field: 'topics' },
    ]);
  });

  it('names only the fields that differ when the config has gained, lost or renamed some', async () => {
    const few = tagged(2);
    const { send } = await newWorkflow(
      { ...few.config, trap_field: 'trap' },
      few.key.map((record) => ({ ...record, trap: 'irony' })),
    );
    const outputs = { area: { type: 'set' }, tags: { type: 'set', key_field: 'gold' } };
    expectStatus(await send('PUT', '', { ...few.config, outputs }), 200);
    const moved = few.key.map(({ id, tags }) => ({ id, gold: tags, area: ['north'] }));
    expectRefusal(await send('POST', '/keys', moved), 409, 'r00000, r00001: area, trap would be changed.');
  });

  it("keeps each version's own inputs, whether they were added, changed, kept or brought back", async () => {
    const { send, get } = await newWorkflow(config, key.slice(1));
    const reworded = edited(revised, '012', { message: 'Two\nlines' });
    for (const version of [key, reworded, reworded.slice(0, -1), key.slice(1), reworded]) {
      expectStatus(await send('POST', '/keys?reason=x', version), 201);
      expect((await get('/inputs')).data).toEqual(version.map(({ id, message }) => ({ id, input: message })));
    }
  });

  it('can go back to an earlier key', async () => {
    const { send, get, key: first } = await ticketWorkflow();
    const second = expectStatus(await send('POST', '/keys?reason=try', revised), 201);
    expectStatus(await send('POST', '/keys?reason=undo', key), 201);
    expect(await get('/keys/current')).toMatchObject({ fingerprint: first.fingerprint, parent: second.fingerprint });
    expect((await get('/keys')).data.map(({ reason }) => reason)).toEqual(['undo', 'try', null]);
  });

  it('refuses a lone record', async () => {
    const { send } = await newWorkflow(config);
    for (const body of [key[0], [key[0]]]) expectRefusal(await send('POST', '/keys', body), 422, 'Aggregate');
  });

  it('loses none of many freezes at once', async () => {
    const { get, ...workflow } = await ticketWorkflow();
    const send = await acrossWorkers(workflow);
    const edits = Array.from({ length: 20 }, (_, i) => edited(key, '104', { topics: [`topic ${i}`] }));
    const answers = await Promise.all(edits.map((edit) => send('POST', '/keys?reason=race', edit)));
    const { data } = await get('/keys');
    for (const answer of answers) expect(data).toContainEqual(expectStatus(answer, 201));
    expect(data.map(({ parent }) => parent)).toEqual([...data.slice(1).map(({ fingerprint }) => fingerprint), null]);
  });

  it('counts once when the same key is sent many times at once', async () => {
    const { get, ...workflow } = await newWorkflow(config);
    const send = await acrossWorkers(workflow);
    const answers = await Promise.all(Array.from({ length: 10 }, () => send('POST', '/keys', key)));
    expect(statusesOf(answers)).toEqual([...Array(9).fill(200), 201]);
    expect((await get('/keys')).data).toHaveLength(1);
  });
});

describe('a workflow with no key', () => {
  it('says to post one', async () => {
    const { send, get } = await newWorkflow(config);
    for (const path of ['/runs', '/runs/a/records']) expectRefusal(await send('POST', path, run), 409, '/keys');
    for (const path of ['/inputs', '/keys/current']) expectRefusal(await send('GET', path), 409, '/keys');
    expect(await get('/runs')).toEqual({ data: [], next_cursor: null });
  });
});

describe('a config put after the freeze', () => {
  it('stops runs until the key is posted again, if it reads other key fields', async () => {
    const { send, post, key: frozen } = await ticketWorkflow();
    expectStatus(await send('PUT', '', { ...config, routing: { ...config.routing, gold_field: 'gold' } }), 200);
    for (const path of ['/runs', '/runs/a/records', '/runs/a/records?dry_run=true'])
      expectRefusal(await send('POST', path, run), 409, 'routing.gold_field', 'Post the key again');
    const renamed = key.map(({ expected_route, ...record }) => ({ ...record, gold: expected_route }));
    expect(expectStatus(await send('POST', '/keys', renamed), 200).fingerprint).toBe(frozen.fingerprint);
    await post('b', run);
  });

  it('stops runs if the key no longer fits it, and quotes no answer', async () => {
    const { send } = await ticketWorkflow();
    expectStatus(
      await send('PUT', '', { ...config, allowed_values: { topics: ['billing', 'login', 'delivery'] } }),
      200,
    );
    for (const [path, body] of [
      ['/runs', run],
      ['/runs/a/records', run[1]],
    ])
      expect(expectRefusal(await send('POST', path, body), 409, 'topics').detail).not.toMatch(/refund|007/);
  });
});

describe('the inputs', () => {
  it('come with no answers, to a token that may only post', async () => {
    const { as, team } = await ticketWorkflow();
    const { data } = expectStatus(await as(await team.token('ingest'))('GET', '/inputs'), 200);
    expect(data).toEqual(key.map(({ id, message }) => ({ id, input: message })));
  });

  it('all come at once unless a limit is given', async () => {
    const many = tagged(1001);
    const { get } = await newWorkflow(many.config, many.key);
    expect(await get('/inputs')).toEqual({ data: many.key.map(({ id }) => ({ id, input: null })), next_cursor: null });
    expect((await get('/inputs?limit=10')).data).toHaveLength(10);
  });

  it('keep their structure and any character, under their names when there are several', async () => {
    const inputs = { text: 'NUL \0, half \ud83d, "quotes" \\ {braces}', extra: { list: [1, null, 'NULL'] } };
    const few = tagged(2);
    const { get } = await newWorkflow(
      { ...few.config, input_field: ['text', 'extra'] },
      few.key.map((record) => ({ ...record, ...inputs })),
    );
    expect((await get('/inputs')).data[0].input).toEqual(inputs);
  });
});

describe('a dry run', () => {
  it('of each upload says what was understood, and stores nothing', async () => {
    const workflow = await ticketWorkflow();
    const countRows = await rowCounter(workflow);
    const before = await countRows();
    const tried = async (path, body) => expectStatus(await workflow.send('POST', `${path}dry_run=true`, body), 200);

    expect(await tried('/keys?reason=x&', revised)).toMatchObject({
      format: 'json',
      records: 6,
      routes: { ANSWER: 4, ESCALATE: 2 },
      outputs: { topics: { records: 6, values: 8 } },
      changes: { changed: ['104'] },
    });
    const whole = await tried('/runs?name=a&', run);
    expect(whole).toMatchObject({ records: 6, headline: { silent_error_rate: { count: 1, of: 4 } } });
    expect(whole.sample[0]).toMatchObject({ id: '007', route: 'ANSWER', route_class: 'auto' });
    const form = file('id=007&route=ANSWER&language=English', 'application/x-www-form-urlencoded');
    expect(await tried('/runs/a/records?', form)).toMatchObject({ format: 'form', records: 1, headline: null });
    expectRefusal(await workflow.send('POST', '/runs/a/records?dry_run=true', { ...run[0], id: '8' }), 422);
    expect(await countRows()).toEqual(before);
  });

  it('gets the refusal that the upload would', async () => {
    const { send, post } = await ticketWorkflow();
    await post('whole', run);
    await send('POST', '/runs/parts/records', run[0]);
    const other = edited(run, '007', { route: 'ESCALATE' });
    for (const [path, body, status] of [
      ['/runs?name=whole&', other, 409],
      ['/runs?', run.slice(1), 422],
      ['/runs/parts/records?', other, 409],
      ['/runs/new/records?', run.map(({ topics, set_aside, ...record }) => record), 422],
    ]) {
      const { detail } = expectRefusal(await send('POST', `${path}dry_run=true`, body), status);
      expect(expectRefusal(await send('POST', `${path}dry_run=false`, body), status).detail).toBe(detail);
    }
  });

  it('that is misspelt stores nothing either', async () => {
    const { send, get } = await ticketWorkflow();
    for (const query of ['dryrun=true', 'dry_run=yes', 'dry_run'])
      expectRefusal(await send('POST', `/runs?${query}`, run), 400, 'dry_run');
    expect((await get('/runs')).data).toEqual([]);
  });
});

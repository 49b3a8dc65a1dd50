import { describe, expect, it } from 'vitest';
import { expectRefusal, expectStatus, newWorkflow, sql } from '../support/api.ts';
import { fixture } from '../support/fixtures.ts';
import { startOwnServer } from '../support/own-server.ts';
import { codesOf, edited, idsOf, statusesOf, tagged, tickets, ticketWorkflow } from '../support/workflows.ts';

const { config, key, run } = tickets();
const { headline } = fixture('shapes/expected.json');
const RECORDS = '/runs/a/records';

describe('a run sent record by record', () => {
  it('shows what is missing and no figures, then grades itself like the whole run', async () => {
    const { team, send, post, get } = await ticketWorkflow();
    const first = await team.client.postRecords('w', 'a', run[1], { version: 'v1' });
    const missing = ['007', '031', '104', '105', '230'];
    expect(first).toMatchObject({ status: 'collecting', received: 1, expected: 6, missing, headline: null });
    for (const path of ['/runs/a/report', RECORDS, '/runs/a/suggestions', '/comparison?before=a&after=a'])
      expectRefusal(await send('GET', path), 409, ...missing);

    expect((await team.client.postRecords('w', 'a', run.slice(1))).missing).toEqual(['007']);
    const last = await team.client.postRecords('w', 'a', run[0]);
    expect(last).toMatchObject({ status: 'graded', version: 'v1', completed: true, missing: [], headline });
    expect((await post('whole', run)).fingerprint).toBe(last.fingerprint);
    expect(await get('/runs/a/report')).toEqual({ ...(await get('/runs/whole/report')), run: 'a' });
    expectStatus(await send('POST', '/runs?name=a&version=v1', run), 200);
  });

  it('ignores a repeat, even with a new timestamp, and refuses a conflict, before and after grading', async () => {
    const { send, get } = await ticketWorkflow();
    for (const records of [run.slice(0, 2), run]) {
      const before = { ...expectStatus(await send('POST', RECORDS, records), 200), completed: false };
      expect(expectStatus(await send('POST', RECORDS, { ...run[0], at: 'later' }), 200)).toEqual(before);
      for (const change of [{ route: 'ESCALATE' }, { topics: [] }])
        expectRefusal(await send('POST', RECORDS, [{ ...run[0], ...change }, run[2]]), 409, '007', 'another name');
      expect((await get('/runs/a')).received).toBe(records.length);
    }
    expect(await get('/runs/a')).toMatchObject({ headline, refused: [] });
  });

  it('is opened by a refused record, and shows its latest 20 refusals', async () => {
    const { send, get } = await ticketWorkflow();
    for (let i = 0; i < 22; i++) expectRefusal(await send('POST', RECORDS, { ...run[0], id: `stray ${i}` }), 422);
    const { refused, ...opened } = await get('/runs/a');
    expect(opened).toMatchObject({ status: 'collecting', received: 0, missing: idsOf(key) });
    expect(codesOf(refused)).toEqual(Array(20).fill('unknown_record'));
    expect([refused[0].message, refused[19].message]).toEqual(
      [21, 2].map((i) => expect.stringContaining(`stray ${i}:`)),
    );
  });

  it.each([{ least: 0.9 }, { desk: 'south' }, { by: 'rule' }, { least: null }])(
    'refuses a resend with %o',
    async (change) => {
      const few = tagged(2);
      const reading = {
        thresholds: { auto_publish: { tags: 'least' } },
        groups: { desk: { field: 'desk', from: 'predictions' } },
        whatif: { movable_field: 'by', movable_values: ['gate'] },
      };
      const { send } = await newWorkflow({ ...few.config, ...reading }, few.key);
      const record = { ...few.run[0], least: 0.7, desk: 'north', by: 'gate' };
      expectStatus(await send('POST', RECORDS, record), 200);
      expectStatus(await send('POST', RECORDS, { ...record, at: 'later' }), 200);
      expectRefusal(await send('POST', RECORDS, { ...record, ...change }), 409, record.id);
    },
  );

  it('claims no name, version, author or place in the history with a refusal', async () => {
    const { team, as, send, post, get } = await ticketWorkflow();
    const ingest = as(await team.token('ingest'));
    for (const name of ['a', 'whole']) expectRefusal(await ingest('POST', `/runs/${name}/records?version=v1`, {}), 422);
    expect((await get('/runs/a')).version).toBeNull();
    await post('between', run);
    expectStatus(await send('POST', '/runs?name=whole&dry_run=true', run), 200);
    await post('whole', run);
    await send('POST', RECORDS, run[0]);
    const claimed = { version: null, created_by: 'admin' };
    expect((await get('/runs')).data).toMatchObject([
      { ...claimed, name: 'a', received: 1 },
      { ...claimed, name: 'whole', headline, refused: [], missing: [] },
      { name: 'between' },
    ]);
  });

  it('always lists the first 100 ids that are missing, in whatever order they arrive', async () => {
    const many = tagged(330);
    const { send } = await newWorkflow(many.config, many.key);
    let lacking = many.run;
    for (const isSent of [(i) => i === 7, (i) => i >= 90 && i < 220, (i) => i % 3 === 0, (i) => i < 100, () => true]) {
      const { missing } = expectStatus(
        await send(
          'POST',
          RECORDS,
          lacking.filter((_, i) => isSent(i)),
        ),
        200,
      );
      lacking = lacking.filter((_, i) => !isSent(i));
      expect(missing).toEqual(idsOf(lacking).slice(0, 100));
    }
  });

  it('lists in a dry run the other fields that would be kept', async () => {
    const { send } = await ticketWorkflow();
    const records = edited(run, '230', { usage: { total_tokens: 9 }, model: 'small' });
    for (const path of ['/runs', RECORDS]) {
      const { kept_fields } = expectStatus(await send('POST', `${path}?dry_run=true`, records), 200);
      expect(kept_fields).toEqual(['model', 'usage.total_tokens']);
    }
  });

  it('suggests the id that a spreadsheet changed', async () => {
    const few = tagged(2);
    const { send } = await newWorkflow(
      few.config,
      ['007', 'Ab', '12.0'].map((id) => ({ id, tags: [] })),
    );
    for (const [id, meant] of Object.entries({ 7: '"007"', '7.0': '"007"', aB: '"Ab"', '012': '"12.0"' }))
      expectRefusal(await send('POST', RECORDS, { ...few.run[0], id }), 422, meant);
  });

  it('keeps any id as it is', async () => {
    const ids = ['NULL', 'a,b', '"q"', '{x}', 'back\\slash', "it's", '日本', '😀', '～'];
    const { send } = await newWorkflow(
      tagged(0).config,
      ids.map((id) => ({ id, tags: [] })),
    );
    for (const [i, id] of ids.entries()) {
      const { missing, completed } = expectStatus(await send('POST', RECORDS, { id, route: 'OUT', tags: [] }), 200);
      expect([missing.sort(), completed]).toEqual([ids.slice(i + 1).sort(), i === ids.length - 1]);
    }
  });

  it('refuses records of another version, and for a run that was posted whole', async () => {
    const { send, post } = await ticketWorkflow();
    await send('POST', `${RECORDS}?version=v1`, run[0]);
    expectRefusal(await send('POST', `${RECORDS}?version=v2`, run[1]), 409, 'version v1');
    await post('whole', run);
    expectRefusal(await send('POST', '/runs/whole/records', run[0]), 409, 'posted whole');
  });

  it("does not complete until some record has had each output's field", async () => {
    const few = tagged(2);
    const { send } = await newWorkflow(few.config, few.key);
    const [first, last] = few.run.map(({ id, route, tags }) => ({ id, route, labels: tags }));
    expectStatus(await send('POST', RECORDS, first), 200);
    expectRefusal(await send('POST', RECORDS, last), 422, 'tags');
    expect(expectStatus(await send('POST', RECORDS, { ...last, tags: [] }), 200).completed).toBe(true);
  });
});

describe('a key or config changed midway', () => {
  const extra = { ...key[3], id: '300' };

  it('leaves the run on those of its first accepted record, and a refusal says so', async () => {
    const { send, key: frozen } = await ticketWorkflow();
    const first = expectStatus(await send('POST', RECORDS, run[0]), 200);
    await send('PUT', '', { ...config, routing: { ...config.routing, map: { ANSWER: 'review', ESCALATE: 'auto' } } });
    expectStatus(await send('POST', '/keys', [...key, extra]), 201);
    expectRefusal(await send('POST', RECORDS, { ...run[3], id: '300' }), 422, '300', 'began before');
    expectRefusal(await send('POST', RECORDS, { ...run[0], topics: [] }), 409, '007', 'began before');
    const graded = expectStatus(await send('POST', RECORDS, run), 200);
    expect(graded).toMatchObject({ completed: true, key: frozen.fingerprint, config: first.config, headline });
  });

  it('applies to a run that has had only refusals', async () => {
    const { send } = await ticketWorkflow();
    expectRefusal(await send('POST', RECORDS, { ...run[3], id: '300' }), 422);
    const grown = expectStatus(await send('POST', '/keys', [...key, extra]), 201);
    const opened = expectStatus(await send('POST', `${RECORDS}?version=v2`, { ...run[3], id: '300' }), 200);
    expect(opened).toMatchObject({ version: 'v2', key: grown.fingerprint, expected: 7, missing: idsOf(key) });
  });

  it('grades on exactly one key when it races the first records', async () => {
    const many = tagged(40);
    const { send, get, key: frozen } = await newWorkflow(many.config, many.key);
    const requests = many.run.map((record) => [RECORDS, record]);
    requests.unshift(['/keys?reason=race', edited(many.key, 'r00000', { tags: ['wrong'] })]);
    const [, ...answers] = await Promise.all(requests.map(([path, body]) => send('POST', path, body)));
    const graded = await get('/runs/a');
    expect(new Set(answers.map((answer) => expectStatus(answer, 200).key))).toEqual(new Set([graded.key]));
    expect(graded.headline.silent_error_rate.count).toBe(graded.key === frozen.fingerprint ? 4 : 3);
  });
});

describe('many requests in flight', () => {
  it('200 records, and 100 of them again, are graded exactly once', async () => {
    const many = tagged(200);
    const { send, get, post } = await newWorkflow(many.config, many.key);
    const answers = await Promise.all(
      [...many.run.slice(100), ...many.run].map((record) => send('POST', RECORDS, record)),
    );
    expect(answers.filter((answer) => expectStatus(answer, 200).completed)).toHaveLength(1);
    const graded = await get('/runs/a');
    expect(graded).toMatchObject({ received: 200, headline: { silent_error_rate: { count: 20, of: 200 } } });
    expect(graded.fingerprint).toBe((await post('whole', many.run)).fingerprint);
  });

  it('a run for each record opens exactly 50, and keeps only the latest refused ones', async () => {
    const many = tagged(90);
    const { send, get } = await newWorkflow(many.config, many.key);
    const answers = await Promise.all(many.run.map((record) => send('POST', `/runs/${record.id}/records`, record)));
    expect(statusesOf(answers)).toEqual([...Array(50).fill(200), ...Array(40).fill(409)]);
    expectRefusal(await send('POST', RECORDS, many.run[0]), 409, 'run name of its own');
    const { data } = await get('/runs');
    expect([data.length, data[0].name, codesOf(data[0].refused)]).toEqual([70, 'a', ['too_many_collecting']]);

    expect(expectStatus(await send('POST', '/runs/all/records', many.run), 200).completed).toBe(true);
    expectStatus(await send('POST', `/runs/${data.at(-1).name}/records`, many.run), 200);
    expectStatus(await send('POST', RECORDS, many.run[0]), 200);
  });

  it('of two parts that conflict, one is taken whole and the other not at all', async () => {
    const many = tagged(30);
    const { send, get } = await newWorkflow(many.config, many.key);
    const parts = [many.run.slice(0, 11), edited(many.run.slice(10), 'r00010', { route: 'ASK' })];
    const race = async (name) => {
      const answers = await Promise.all(parts.map((part) => send('POST', `/runs/${name}/records`, part)));
      expect(statusesOf(answers)).toEqual([200, 409]);
      const taken = idsOf(parts[answers.findIndex(({ status }) => status === 200)]);
      const missing = idsOf(many.key).filter((id) => !taken.includes(id));
      expect(await get(`/runs/${name}`)).toMatchObject({ received: taken.length, missing });
    };
    await Promise.all([...'abcdefghij'].map(race));
  });
});

describe('a crash between the last record and the grading', () => {
  /** The records are acknowledged by the database, and the server never gets to read them back. */
  async function crashed(...names) {
    const [workflow, own] = await Promise.all([ticketWorkflow(), startOwnServer()]);
    own.line.faultFor = (query) =>
      query.includes('select \\"body\\" from \\"run_records\\"') ? 'unreachable' : undefined;
    for (const name of names)
      expectRefusal(
        await own.as(workflow.team.admin, workflow.path)('POST', `/runs/${name}/records?version=v1`, run),
        503,
      );
    const claimAt = (offset) =>
      sql(
        'update runs set claimed_at = now() + $1::interval from workflows where workflows.id = workflow_id and team_id = $2',
        [offset, workflow.team.id],
      );
    return { ...workflow, holdClaims: () => claimAt('1 hour'), expireClaims: () => claimAt('-1 minute') };
  }

  it('is left to its claimant at first, and then finished by exactly one retry', async () => {
    const { send, holdClaims, expireClaims } = await crashed('a');
    await holdClaims();
    expectRefusal(await send('GET', '/runs/a/report'), 409, 'being graded');
    await expireClaims();
    const retries = await Promise.all(run.map((record) => send('POST', RECORDS, record)));
    expect(retries.filter(({ body }) => body.completed)).toMatchObject([{ body: { status: 'graded', headline } }]);
  });

  it('is finished by any read', async () => {
    const { team, get, expireClaims } = await crashed(...'abcdef');
    await expireClaims();
    expect(await get('/runs/a/report')).toMatchObject({ headline });
    expect((await get('/comparison?before=b&after=c')).verdict).toBe('no_change');
    expect((await team.send('GET', '/v1/workflows')).body.data[0].latest_run).toMatchObject({ name: 'f', headline });
    expect((await get('/runs?status=collecting')).data).toEqual([]);
    expect((await get('/variance?version=v1')).runs).toHaveLength(6);
  });
});

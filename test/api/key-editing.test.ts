import { describe, expect, it } from 'vitest';
import { caller, expectRefusal, expectStatus, file, newWorkflow, sql } from '../support/api.ts';
import { codesOf, edited, idsOf, statusesOf, tagged } from '../support/workflows.ts';

const config = {
  input_field: 'text',
  outputs: {
    kind: { type: 'label', labels: ['bill', 'bug'], key_field: 'right_kind' },
    tags: { type: 'set', key_field: 'right_tags' },
  },
  routing: { gold_field: 'should', map: { OUT: 'auto', ASK: 'review' } },
  groups: { city: { field: 'city' } },
  duplicate_of_field: 'copy_of',
};
const row = (id, text, right_kind, right_tags, should) => ({
  id,
  text,
  right_kind,
  right_tags,
  should,
  city: 'Oslo',
  copy_of: '',
});
const sheet = [
  row('a', 'Charged twice', 'bill', ['refund'], 'OUT'),
  row('b', 'It crashes', 'bill', [], 'OUT'),
  row('c', 'No login', 'bug', ['app', 'login'], 'ASK'),
];
const run = [
  { id: 'a', route: 'OUT', kind: 'bill', tags: ['refund'] },
  { id: 'b', route: 'OUT', kind: 'bug', tags: [] },
  { id: 'c', route: 'OUT', kind: 'bug', tags: ['app', 'login'] },
];
const extra = row('d', 'Late parcel', 'bill', [], 'OUT');
const toBug = { id: 'b', ruling: 'set', output: 'kind', value: 'bug' };
const toOut = { id: 'c', ruling: 'set_route', value: 'OUT' };

async function graded() {
  const workflow = await newWorkflow(config, sheet);
  const { send, get } = workflow;
  await workflow.post('r', run);
  return {
    ...workflow,
    first: workflow.key.fingerprint,
    rule: (rulings, based_on?) => send('POST', '/rulings', { rulings, based_on }),
    errors: async () => idsOf((await get('/runs/r/records?key=current&outcome=silent_error')).data),
    answers: async (key = 'current') => (await get(`/keys/${key}/records`)).data,
    changes: async () => (await get('/keys/current/changes')).data,
  };
}

describe('a correction', () => {
  it('replaces an answer or a route, and is listed with its author', async () => {
    const { rule, errors, changes, get } = await graded();
    const toCard = { id: 'a', ruling: 'set', output: 'tags', value: 'refund | card', note: 'By card' };
    expect(expectStatus(await rule([toBug, toOut, toCard]), 201)).toMatchObject({ set: 3, added: 0 });
    expect(await errors()).toEqual(['a']);
    expect((await get('/runs/r')).headline.silent_error_rate.count).toBe(2);
    expect(await changes()).toEqual([
      { id: 'a', part: 'tags', from: ['refund'], to: ['card', 'refund'] },
      { id: 'b', part: 'kind', from: 'bill', to: 'bug' },
      { id: 'c', part: 'route', from: 'ASK', to: 'OUT' },
    ]);
    expect((await get('/rulings')).data).toMatchObject([
      { ...toCard, value: ['card', 'refund'], created_by: 'admin', created_by_id: expect.any(String) },
      { ...toOut, output: null },
      toBug,
    ]);
    const { data } = await get('/activity');
    expect(data).toContainEqual(
      expect.objectContaining({ action: 'ruling_made', subject: 'a', detail: 'Set tags to "card", "refund". By card' }),
    );
  });

  it.each([
    [{ ...toBug, value: 'bgu' }, 'bgu'],
    [{ ...toBug, value: '' }, 'kind cannot be empty. Fill in its label.'],
    [{ ...toBug, value: ['bill', 'bug'] }, 'several'],
    [{ ...toOut, value: 'OTU' }, 'OTU'],
    [{ ...toOut, id: 'z' }, 'not in the current key'],
  ])('is refused with its batch: %o', async (ruling, words) => {
    const { rule, get } = await graded();
    expectRefusal(await rule([toOut, ruling]), 422, words);
    expect((await get('/keys')).data).toHaveLength(1);
  });

  it("lets a run carry the sheet's answers or any ruled ones, whole or record by record", async () => {
    const { rule, send } = await graded();
    const setTags = (value) => rule([{ id: 'a', ruling: 'set', output: 'tags', value }, toOut]);
    await setTags(['card']);
    await setTags(['fee']);
    const carrying = (right_tags, should) => edited(edited(run, 'a', { right_tags }), 'c', { should });
    for (const [i, [tags, route]] of [
      ['refund', 'ASK'],
      ['card', 'OUT'],
      ['fee', 'OUT'],
    ].entries()) {
      expectStatus(await send('POST', `/runs?name=whole-${i}`, carrying([tags], route)), 201);
      expectStatus(await send('POST', `/runs/part-${i}/records`, carrying([tags], route)[0]), 200);
    }
    expectRefusal(await send('POST', '/runs', carrying(['other'], 'OUT')), 422, 'right_tags');
    await send('POST', '/keys?reason=New', edited(sheet, 'a', { right_tags: ['new'] }));
    for (const tags of ['refund', 'fee'])
      expectRefusal(await send('POST', '/runs', carrying([tags], 'OUT')), 422, 'right_tags');
  });

  it('stores the one record that it changes, whatever the size of the key', async () => {
    const many = tagged(5000);
    const { team, send } = await newWorkflow(many.config, many.key);
    const stored = async () => {
      const sizes = ['key_records', 'key_versions', 'rulings', 'activity', 'inputs'].map(
        (table) =>
          `(select coalesce(sum(octet_length(it::text)), 0) from ${table} it where workflow_id = workflows.id)`,
      );
      return Number(
        (await sql(`select ${sizes.join(' + ')} as bytes from workflows where team_id = $1`, [team.id]))[0].bytes,
      );
    };
    const before = await stored();
    const rulings = [{ id: many.key[9].id, ruling: 'set', output: 'tags', value: ['new'] }];
    expectStatus(await send('POST', '/rulings', { rulings }), 201);
    expect((await stored()) - before).toBeLessThan(2000);
  });
});

describe('the sheet, posted again', () => {
  it('keeps a ruling until it changes that answer itself', async () => {
    const { rule, send, errors } = await graded();
    await rule([toBug, toOut]);
    const otherAnswer = edited(sheet, 'b', { city: 'Rome' });
    const kept = expectStatus(await send('POST', '/keys?reason=City', otherAnswer), 201);
    expect([codesOf(kept.warnings), await errors()]).toEqual([['rulings_kept'], []]);

    const caughtUp = edited(otherAnswer, 'b', { right_kind: 'bug' });
    expect(expectStatus(await send('POST', '/keys', caughtUp), 200).fingerprint).toBe(kept.fingerprint);
    expectRefusal(await send('POST', '/keys', otherAnswer), 409, 'b: right_kind would be changed');
    expectStatus(await send('POST', '/keys?reason=Back', otherAnswer), 201);
    expect(await errors()).toEqual(['b']);
  });

  it('shows old beside new in a dry run', async () => {
    const { send, get } = await graded();
    const next = [{ ...sheet[0], text: 'Charged thrice', city: 'Rome', should: 'ASK' }, sheet[1], extra];
    expect(expectStatus(await send('POST', '/keys?dry_run=true&reason=Try', next), 200).differences).toMatchObject([
      { id: 'a', part: 'route', from: 'OUT', to: 'ASK' },
      { id: 'a', part: 'input', from: 'Charged twice', to: 'Charged thrice' },
      { id: 'a', part: 'record', from: { groups: { city: ['Oslo'] } }, to: { groups: { city: ['Rome'] } } },
      { id: 'c', part: 'record', from: { input: 'No login', expected: { kind: 'bug' } }, to: null },
      { id: 'd', part: 'record', from: null, to: { input: 'Late parcel' } },
    ]);
    expect((await get('/keys')).data).toHaveLength(1);
  });

  it('has changes that can be paged, with long inputs cut short', async () => {
    const { send, get, changes } = await graded();
    const next = sheet.map((record) => ({ ...record, text: 'x'.repeat(5000), right_tags: ['new'] }));
    await send('POST', '/keys?reason=All', [...next, extra]);
    const all = await changes();
    expect([all.length, all[1].to]).toEqual([7, `${'x'.repeat(1998)}…`]);
    for (const limit of [1, 3]) {
      const paged = [];
      for (let cursor = ''; cursor !== null; ) {
        const page = await get(`/keys/current/changes?limit=${limit}&cursor=${cursor}`);
        paged.push(...page.data);
        cursor = page.next_cursor;
      }
      expect(paged).toEqual(all);
    }
  });
});

describe('two editors', () => {
  it('merge on different records, and are told who changed the same one, and to what', async () => {
    const { team, as, rule, send, first, errors } = await graded();
    const other = as(await team.token('edit'));
    expectStatus(await other('POST', '/rulings', { rulings: [toBug], based_on: first }), 201);
    expectStatus(await rule([toOut], first), 201);
    expectStatus(await rule([toBug], first), 201);
    const words = 'b: edit has changed right_kind to "bug"';
    expectRefusal(await rule([{ ...toOut, id: 'b', value: 'ASK' }], first), 409, words);
    const upload = (records) => send('POST', `/keys?reason=Mine&based_on=${first}`, records);
    expectRefusal(await upload(edited(sheet, 'b', { city: 'Rome' })), 409, words);
    expectRefusal(await upload([sheet[0], sheet[2]]), 409, words);
    expect(expectStatus(await upload(edited(sheet, 'a', { city: 'Rome' })), 201).changes.changed).toEqual(['a']);
    expect(await errors()).toEqual([]);
    expectRefusal(await rule([toBug], 'f'.repeat(64)), 404, 'key');
  });

  it('neither lose a record that the other added, nor bring back one that the other removed', async () => {
    const { send, rule, first, answers } = await graded();
    await send('POST', '/keys?reason=Swap', [...sheet.slice(0, 2), extra]);
    expectStatus(await send('POST', `/keys?reason=Mine&based_on=${first}`, edited(sheet, 'a', { city: 'Rome' })), 201);
    expect(idsOf(await answers())).toEqual(['a', 'b', 'd']);
    expectRefusal(await rule([toOut], first), 409, 'c: admin has removed it');
    const copy = { ...extra, id: 'e', copy_of: 'c' };
    expectRefusal(await send('POST', `/keys?based_on=${first}`, [...sheet, copy]), 409, '"c"');
  });

  it('cannot both win one record at the same moment', async () => {
    const { rule, first } = await graded();
    const values = ['p', 'q', 'r', 's', 't'];
    const answers = await Promise.all(values.map((value) => rule([{ ...toBug, output: 'tags', value }], first)));
    expect(statusesOf(answers)).toEqual([201, 409, 409, 409, 409]);
  });
});

describe('adding to a key', () => {
  it('freezes the first key, takes a lone record, counts a retry once, and ends as the whole sheet would', async () => {
    const copy = { ...extra, copy_of: 'a' };
    const { send, get } = await newWorkflow(config);
    const parts = [[sheet[2]], sheet.slice(0, 2)];
    for (const part of [...parts, copy]) expectStatus(await send('POST', '/keys?add=true', part), 201);
    const { fingerprint } = expectStatus(await send('POST', '/keys?add=true', parts[1]), 200);
    expect(fingerprint).toBe((await newWorkflow(config, [...sheet, copy])).key.fingerprint);
    expect((await get('/inputs')).data).toEqual([...sheet, copy].map(({ id, text }) => ({ id, input: text })));
  });

  it('keeps rulings, and changes a frozen record only with a reason', async () => {
    const { send, rule, answers } = await graded();
    await rule([toBug]);
    const mended = { ...sheet[0], right_tags: [] };
    expectRefusal(await send('POST', '/keys?add=true', mended), 409, 'a: right_tags would be changed');
    expect(expectStatus(await send('POST', '/keys?add=true&reason=Mended', mended), 201).warnings).toEqual([]);
    expect((await answers()).map(({ expected }) => expected)).toMatchObject([{ tags: [] }, { kind: 'bug' }, {}]);
  });

  it('takes the id 7.0 for the 7 that the key has', async () => {
    const { send } = await newWorkflow(config, [...sheet, { ...extra, id: '7' }]);
    expect(expectStatus(await send('POST', '/keys?add=true', { ...extra, id: '7.0' }), 200).records).toBe(4);
  });

  it('is refused under a config that reads other fields', async () => {
    const { send } = await graded();
    await send('PUT', '', { ...config, groups: {} });
    expectRefusal(await send('POST', '/keys?add=true', extra), 409, 'groups.city');
  });

  it('goes past the size of one upload, and can still be fetched and downloaded whole', async () => {
    const { send, get } = await newWorkflow(config);
    const long = (id) => ({ ...extra, id, text: id.repeat(900_000) });
    for (const ids of ['abcdef', 'ghijkl']) expectStatus(await send('POST', '/keys?add=true', [...ids].map(long)), 201);
    const inputs = await get('/inputs');
    expect([idsOf(inputs.data).join(''), inputs.next_cursor]).toEqual(['abcdefghijkl', null]);
    const page = await get('/keys/current/records');
    expect(idsOf([...page.data, ...(await get(`/keys/current/records?cursor=${page.next_cursor}`)).data])).toHaveLength(
      12,
    );
    expect((await get('/keys/current/records?format=csv')).trim().split('\r\n')).toHaveLength(13);
  });
});

describe('restoring a version', () => {
  it('needs a reason, and brings back the rulings that it had and no others', async () => {
    const { send, rule, get, first, errors } = await graded();
    const { key: ruled } = expectStatus(await rule([toBug]), 201);
    await rule([toOut]);
    expectRefusal(await send('POST', `/keys/${first}/restore`), 409, 'reason');
    expect(expectStatus(await send('POST', `/keys/${first}/restore?reason=Hasty`), 201).fingerprint).toBe(first);
    expectStatus(await send('POST', `/keys/${first}/restore?reason=Hasty`), 200);
    expect(expectStatus(await send('POST', '/keys', sheet), 200).fingerprint).toBe(first);

    expectStatus(await send('POST', `/keys/${ruled.fingerprint}/restore?reason=Half`), 201);
    expect(expectStatus(await send('POST', '/keys', sheet), 200).fingerprint).toBe(ruled.fingerprint);
    expect(await errors()).toEqual(['c']);
    expect((await get('/activity')).data[0]).toMatchObject({ action: 'key_restored', detail: 'Half' });
  });

  it('is refused when the config now reads other fields', async () => {
    const { send, first } = await graded();
    await send('PUT', '', { ...config, groups: {} });
    await send('POST', '/keys?reason=No+cities', sheet);
    expectRefusal(await send('POST', `/keys/${first}/restore?reason=Back`), 409, 'groups.city');
  });
});

describe('a sheet that a spreadsheet has respelled', () => {
  it('keeps the rulings on answers that still mean the same, and names rows in words', async () => {
    const lines = { type: 'rows', fields: { item: { type: 'text' }, cost: { type: 'number' } } };
    const outputs = { total: { type: 'number' }, day: { type: 'date', order: 'DMY' }, lines };
    const claim = (id, total, day, cost) => ({ id, total, day, lines: [{ item: 'Tea', cost }] });
    const claims = ['a', 'b', 'c'].map((id) => claim(id, '1250.5', '3/4/2026', '2'));
    const { send, get } = await newWorkflow({ outputs, routing: { by: 'all_auto' } }, claims);
    const ruled = { total: '9', day: '5/6/2026', lines: [{ item: 'Jam', cost: '3' }] };
    const rulings = [
      ...Object.entries(ruled).map(([output, value]) => ({ id: 'a', ruling: 'set', output, value })),
      ...['b', 'c'].map((id) => ({ id, ruling: 'set', output: 'total', value: '9' })),
    ];
    await send('POST', '/rulings', { rulings });

    const totals = Object.entries({ a: '1,250.50', b: '9.00', c: '1,250.51' });
    const saved = totals.map(([id, total]) => claim(id, total, '2026-04-03', '2.00'));
    const [kept, lapsed] = expectStatus(await send('POST', '/keys?reason=Saved', saved), 201).warnings;
    const [a, b, c] = (await get('/keys/current/records')).data.map(({ expected }) => expected);
    expect([a, b.total, c.total]).toEqual([ruled, '9.00', '1,250.51']);
    expect(kept.message).toContain('lines of a ("cost: 3, item: Jam")');
    expect(lapsed.message).toContain('changed: total of c ("9").');
  });
});

describe('erasing a record', () => {
  const prompted = run.map((record, i) => ({ ...record, prompt: sheet[i].text }));

  async function keptInRuns(team) {
    const bodies = `select body, workflow_id from contents union all select body, workflow_id from run_records join runs on runs.id = run_id`;
    const query = `select body from (${bodies}) as bodies join workflows on workflows.id = workflow_id where team_id = $1`;
    return JSON.stringify(await sql(query, [team.id]));
  }

  it('takes it out of the key and its inputs out of every version, and leaves the old figures', async () => {
    const { team, send, get, first, answers } = await graded();
    await send('POST', '/keys?reason=Reworded', edited(sheet, 'b', { text: 'It crashes again' }));
    const [report, before] = [await get('/runs/r/report'), await answers(first)];
    expect(expectStatus(await send('DELETE', '/keys/current/records/b'), 200).changes.removed).toEqual(['b']);
    expectStatus(await send('DELETE', '/keys/current/records/b'), 200);

    expect(idsOf((await get('/inputs')).data)).toEqual(['a', 'c']);
    expect(await answers(first)).toEqual(edited(before, 'b', { input: null }));
    expect(await get('/runs/r/report')).toEqual(report);
    const left = await sql('select body from inputs join workflows on workflows.id = workflow_id where team_id = $1', [
      team.id,
    ]);
    expect(JSON.stringify(left)).not.toContain('crashes');
    expect((await get('/activity')).data.filter(({ action }) => action === 'record_erased')).toHaveLength(1);

    const restored = expectStatus(await send('POST', `/keys/${first}/restore?reason=Back`), 200);
    expect([restored.records, codesOf(restored.warnings)]).toEqual([2, ['erased_not_restored']]);
    expectRefusal(await send('DELETE', '/keys/current/records/nobody'), 404);
  });

  it('takes the other fields that runs kept for it, which can copy its input, and leaves those that are graded', async () => {
    const { team, send, get, post } = await graded();
    const groups = { ...config.groups, model: { field: 'model', from: 'predictions' } };
    expectStatus(await send('PUT', '', { ...config, groups }), 200);
    const copies = run.map((record, i) => ({
      ...record,
      model: 'm1',
      vars: { message: sheet[i].text },
      prompt: `Sort this: ${sheet[i].text.toLowerCase()}`,
    }));
    await post('whole', copies);
    await post('again', edited(copies, 'b', { prompt: 'It crashes\n"twice"' }));
    expectStatus(await send('POST', '/runs/parts/records', copies.slice(0, 2)), 200);
    const report = await get('/runs/whole/report');
    expectStatus(await send('DELETE', '/keys/current/records/b'), 200);

    const left = await keptInRuns(team);
    expect([left.includes('crashes'), left.includes('Charged twice')]).toEqual([false, true]);
    expect(report.groups.model).toMatchObject([{ name: 'm1', records: 3 }]);
    expect(await get('/runs/whole/report')).toEqual(report);
    expect(expectStatus(await send('POST', '/runs/parts/records', copies), 200).status).toBe('graded');
  });

  it('takes its other fields from a run that began earlier and brings it afterwards', async () => {
    const { team, send, get } = await graded();
    expectStatus(await send('POST', '/runs/parts/records', prompted[0]), 200);
    expectStatus(await send('DELETE', '/keys/current/records/b'), 200);
    for (const record of prompted.slice(1)) {
      expectStatus(await send('POST', '/runs/parts/records', record), 200);
      const left = await keptInRuns(team);
      expect([left.includes('crashes'), left.includes('Charged twice')]).toEqual([false, true]);
    }
    const { headline, notes } = await get('/runs/parts');
    expect([headline, codesOf(notes)]).toEqual([(await get('/runs/r')).headline, ['fields_erased']]);
  });

  it('takes them from a run whose grader had read them already', async () => {
    const { team, send } = await graded();
    expectStatus(await send('POST', '/runs/parts/records', prompted.slice(0, 2)), 200);
    const ofTeam = `run_id in (select runs.id from runs join workflows on workflows.id = workflow_id where team_id = $1)`;
    const [{ body }] = await sql(`select body from run_records where id = 'b' and ${ofTeam}`, [team.id]);
    expectStatus(await send('DELETE', '/keys/current/records/b'), 200);
    // Putting the line back gives the grader what it would have read just before the erasure.
    await sql(`update run_records set body = $2 where id = 'b' and ${ofTeam}`, [team.id, body]);
    expect(expectStatus(await send('POST', '/runs/parts/records', prompted[2]), 200).status).toBe('graded');
    expect([body, await keptInRuns(team)].map((text) => text.includes('crashes'))).toEqual([true, false]);
  });

  it('leaves earlier runs gradable on the current key, which a plain removal does not', async () => {
    const { send, get, rule } = await graded();
    expectStatus(await send('DELETE', '/keys/current/records/b'), 200);
    const errors = async () => (await get('/runs/r/report?key=current')).headline.silent_error_rate;
    expect(await errors()).toMatchObject({ count: 1, of: 2 });
    expectStatus(await rule([toOut]), 201);
    expect(await errors()).toMatchObject({ count: 0, of: 2 });
    expectStatus(await send('POST', '/keys?reason=Fewer', sheet.slice(0, 2)), 201);
    expectRefusal(await send('GET', '/runs/r/report?key=current'), 409, 'c: not in that key');
  });

  it('changes no share link or comparison, and deleting a run leaves the content that another shares', async () => {
    const { send, get, post, first } = await graded();
    const sent = run.map((record) => ({ ...record, prompt: 'Sort this' }));
    for (const name of ['one', 'twin']) await post(name, sent);
    const { url } = expectStatus(await send('POST', '/runs/one/shares', {}), 201);
    const look = async () => [
      expectStatus(await caller(undefined, url)('GET', ''), 200),
      (await get(`/comparison?before=r&after=one&key=${first}`)).paired,
    ];
    const before = await look();
    expect(before).not.toContain(undefined);
    expectStatus(await send('DELETE', '/keys/current/records/b'), 200);
    expectStatus(await send('DELETE', '/runs/twin'), 204);
    expect(await look()).toEqual(before);
  });

  it('does not let a run pass for whole once it has lost a field, nor take that field from a later run', async () => {
    const { send, get, post } = await graded();
    const sent = run.map((record) => ({ ...record, model: 'm1', bar: 0.5 }));
    await post('early', sent);
    expectStatus(await send('DELETE', '/keys/current/records/b'), 200);
    expectStatus(await send('POST', '/runs?name=early', sent), 200);

    const [output] = Object.keys(config.outputs);
    expectStatus(await send('PUT', '', { ...config, thresholds: { auto_publish: { [output]: 'bar' } } }), 200);
    expectRefusal(await send('GET', '/runs/early/report?config=current'), 409, 'record b did not keep');

    expectStatus(
      await send('PUT', '', {
        ...config,
        groups: { ...config.groups, model: { field: 'model', from: 'predictions' } },
      }),
      200,
    );
    expectStatus(await send('POST', '/keys?reason=Back', sheet), 201);
    const late = await post('late', sent);
    expect(late.fingerprint).toBe((await get('/runs/early')).fingerprint);
    expect((await get('/runs/late/report')).groups.model).toMatchObject([{ name: 'm1', records: 3 }]);
  });

  it('takes the input of the live record with that id too, and of no other', async () => {
    const { send, get } = await graded();
    const live = run.map((record, i) => ({ ...record, text: sheet[i].text }));
    expect((await send('POST', '/live', live)).status).toBeLessThan(300);
    expectStatus(await send('DELETE', '/keys/current/records/b'), 200);
    const [a, b] = [await get('/live/records/a'), await get('/live/records/b')];
    expect([a.input, b.input]).toEqual(['Charged twice', null]);
  });

  it('is not undone by a restore once its id has been given to another record', async () => {
    const { send, get, first } = await graded();
    await send('DELETE', '/keys/current/records/b');
    const reused = expectStatus(await send('POST', '/keys?add=true', { ...extra, id: 'b' }), 201);
    const restored = expectStatus(await send('POST', `/keys/${first}/restore?reason=Back`), 201);
    expect([restored.records, codesOf(restored.warnings)]).toEqual([2, ['erased_not_restored']]);
    await send('POST', '/keys?add=true', { ...extra, id: 'b', text: 'Later still' });
    expectStatus(await send('POST', `/keys/${reused.fingerprint}/restore?reason=Back`), 201);
    expect((await get('/keys/current/records/b')).input).toBe('Late parcel');
  });

  it('works for one that only an old version has, and under a config that reads other fields', async () => {
    const { send, first, answers } = await graded();
    await send('POST', '/keys?reason=Fewer', sheet.slice(1));
    await send('PUT', '', { ...config, groups: {} });
    for (const id of 'ab') expectStatus(await send('DELETE', `/keys/current/records/${id}`), 200);
    expect((await answers(first)).map(({ input }) => input)).toEqual([null, null, 'No login']);
  });
});

describe('a downloaded key', () => {
  const AWKWARD = [
    '=SUM(A1)',
    '+1',
    '-5',
    '@me',
    'a, "b"\nc',
    'café 日本',
    '007',
    '1.10',
    'x | y',
    '[1]',
    'TRUE',
    "'q",
  ];

  async function expectRoundTrip(settings, records, rulings = []) {
    const { send, get } = await newWorkflow(settings, records);
    if (rulings.length > 0) expectStatus(await send('POST', '/rulings', { rulings }), 201);
    const { fingerprint } = await get('/keys/current');
    const text = await get('/keys/current/records?format=csv');
    expect((await newWorkflow(settings, file(text, 'text/csv'))).key.fingerprint).toBe(fingerprint);
    expectStatus(await send('POST', '/keys', file(text, 'text/csv')), 200);
    return text;
  }

  it('has the same fingerprint when it is posted again, and starts no cell with a formula', async () => {
    const records = AWKWARD.map((text, i) => ({
      ...extra,
      id: text,
      text,
      city: [text, 'Oslo'],
      right_tags: [[text], [text, 'plain'], [{ any_of: [text, 'other'] }]][i % 3],
      copy_of: i === 5 ? AWKWARD[0] : '',
    }));
    const text = await expectRoundTrip(config, records, [{ ...toBug, id: '007' }]);
    expect(text).not.toMatch(/(^|,)"?[=+\-@]/m);
    expect(text).toContain('007,007,bug,007,OUT,007|Oslo,');
  });

  it('keeps nested inputs, ids of several fields and the settings of its sheet', () =>
    expectRoundTrip(
      {
        ...config,
        id_field: ['shop', 'number'],
        input_field: ['order', 'total', 'note'],
        groups: { city: { field: 'order.city' } },
        input: { key: { delimiter: ';', list_separator: ',' } },
      },
      sheet.map(({ id, ...record }, i) => ({
        ...record,
        shop: `${id}|\\`,
        number: i,
        order: { city: 'Oslo', items: [id, 2] },
        total: -1.5,
        note: null,
      })),
    ));

  it('keeps numbers, dates, texts and rows, after a ruling on each', () => {
    const lines = { type: 'rows', fields: { item: { type: 'text', key_field: 'what' }, price: { type: 'number' } } };
    const outputs = { total: { type: 'number' }, day: { type: 'date', order: 'DMY' }, vendor: { type: 'text' }, lines };
    const invoice = {
      total: '-1.200,50',
      day: '3/4/2026',
      vendor: '=Acme, "Ltd"',
      lines: [{ what: 'Tea', price: 2.2 }],
    };
    const ruled = {
      total: 7.25,
      day: '2026-05-06',
      vendor: null,
      lines: [
        { what: 'Jam', price: '1,50' },
        { what: 'Jam', price: '1,50' },
      ],
    };
    return expectRoundTrip(
      { outputs, routing: { by: 'all_auto' }, input: { key: { decimal: ',' } } },
      ['a', 'b'].map((id) => ({ id, ...invoice })),
      Object.entries(ruled).map(([output, value]) => ({ id: 'b', ruling: 'set', output, value })),
    );
  });

  it('stays one sheet when a ruled column is also the route and a group', () =>
    expectRoundTrip(
      {
        outputs: { queue: { type: 'label', key_field: 'should' } },
        routing: config.routing,
        groups: { queue: { field: 'should' } },
      },
      sheet,
      [toOut, { id: 'a', ruling: 'set', output: 'queue', value: 'ASK' }],
    ));
});

import { describe, expect, it } from 'vitest';
import { expectRefusal, expectStatus, file, newWorkflow, sql } from '../support/api.ts';
import { config, extra, graded, run, sheet, toBug, toOut } from '../support/graded-sheet.ts';
import { codesOf, edited, idsOf, statusesOf, tagged } from '../support/workflows.ts';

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

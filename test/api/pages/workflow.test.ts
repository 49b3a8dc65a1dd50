import { describe, expect, it } from 'vitest';
import { CARRIED_BYTES } from '../../../src/pages/common/files.ts';
import { expectStatus, newWorkflow } from '../../support/api.ts';
import { edited, tickets } from '../../support/workflows.ts';
import { asFile, decode, fieldsIn, sixRecords, textOf, visitor } from './visitor.ts';

const W = '/workflows/w';
const { config: CONFIG, key: KEY, run: RUN } = tickets();
const MENDED = edited(RUN, '007', { route: 'ESCALATE' });

const read = async (who, path: string) => textOf(expectStatus(await who.get(path), 200));

describe('reading', () => {
  it('shows the same figure on the list, the history and the report', async () => {
    const { admin } = await sixRecords();
    for (const path of ['/', W, `${W}/runs/a`])
      expect(await read(admin, path), path).toMatch(/25\.0%.*1 of 4.*4\.6-69\.9%/);
  });

  it('pages the history fifty runs at a time', async () => {
    const { admin, post } = await sixRecords();
    for (let i = 0; i < 50; i++) await post(`run-${i}`, RUN);
    const runsIn = (html: string) =>
      [...html.matchAll(/href="\/workflows\/w\/runs\/([^"]+)"/g)].map(([, name]) => name);
    const first = (await admin.get(W)).text;
    expect(runsIn(first)).toHaveLength(50);
    expect(runsIn((await admin.get(decode(/href="([^"]+)" rel="next"/.exec(first)![1]))).text)).toEqual(['a']);
  });

  it("shows a collecting run's progress and refusals", async () => {
    const { admin, send } = await sixRecords();
    await send('POST', '/runs/b/records', RUN.slice(0, 4));
    await send('POST', '/runs/b/records', { ...RUN[4], route: 'ESCALAT' });
    expect(await read(admin, `${W}/runs/b`)).toMatch(/4 of 6 records have arrived.*"ESCALAT".*105, 230 /);
  });

  it('opens Compare on the two newest versions, or on the baseline', async () => {
    const { admin, post } = await sixRecords();
    await post('b', MENDED, 'v2');
    await post('c', MENDED, 'v2');
    expect(await read(admin, `${W}/comparison`)).toMatch(/Version v2 is not clearly .* version v1.*After: runs b ?, c/);
    await post('d', MENDED, 'v3');
    expect(await read(admin, `${W}/comparison`)).toContain('Version v3 made no change from version v2');
    await admin.post(`${W}/baseline?version=v1`);
    expect(await read(admin, `${W}/comparison`)).toMatch(/Version v3 is not clearly .* version v1/);
    await admin.post(`${W}/runs/b/baseline`);
    expect(await read(admin, `${W}/comparison`)).toContain('Version v3 made no change from run b');
    expect(await read(admin, `${W}/noise?version=v2`)).toContain('Noise over 2 runs of version v2');
  });

  it('never compares backwards from the oldest run, even with a newer baseline', async () => {
    const { admin, post } = await sixRecords();
    await post('b', MENDED, 'v2');
    await admin.post(`${W}/runs/b/baseline`);
    expect(await read(admin, `${W}/comparison?after=a`)).toMatch(/Version v2 is not clearly .* run a\./);
  });

  it('offers every run to compare, with its version, its time and whether it was an outage', async () => {
    const { admin, post } = await sixRecords();
    await post(
      'down',
      RUN.map((record, i) => (i === 0 ? { ...record, scored: false } : record)),
      'v2',
    );
    await Promise.all(Array.from({ length: 101 }, (_, i) => post(`n${i}`, RUN, 'v3')));
    const page = await read(admin, `${W}/comparison`);
    expect(page).toMatch(/Run down \(version v2, \d+ \w+ \d+, [\d:]+ UTC, outage\) Run a \(version v1/);
    expect(page).toContain('Version v2 (0 usable runs)');
  });

  it('warns before the baseline is discarded or deleted', async () => {
    const { admin } = await sixRecords();
    expect(await read(admin, `${W}/runs/a/manage`)).not.toContain('Choose another baseline');
    await admin.post(`${W}/runs/a/baseline`);
    expect(await read(admin, `${W}/runs/a/manage`)).toMatch(/Choose another baseline first.*left with no baseline/);
    await admin.post(`${W}/baseline?version=v1`);
    expect(await read(admin, `${W}/runs/a/manage`)).toContain('This run is of the baseline version, v1');
  });

  it('compares on the current key when asked to', async () => {
    const { admin, send, post } = await sixRecords();
    await post('b', MENDED, 'v2');
    const ruling = { id: '105', output: 'topics', value: 'delivery', ruling: 'add' };
    const current = (await send('POST', '/rulings', { rulings: [ruling] })).body.key.fingerprint.slice(0, 12);
    expect(await read(admin, `${W}/comparison`)).not.toContain(current);
    expect(await read(admin, `${W}/comparison?on=current`)).toContain(current);
  });

  it('compares a discarded run only when asked to', async () => {
    const { admin, post } = await sixRecords();
    for (const name of ['b', 'c', 'd']) await post(name, MENDED, name);
    for (const name of ['b', 'd']) await admin.post(`${W}/runs/${name}/discard`, { reason: 'Wrong model' });
    expect(await read(admin, `${W}/comparison`)).toMatch(/Before: run a\W+After: run c/);
    expect(await read(admin, `${W}/comparison?after=d`)).toMatch(/Before: run c\W+After: run d/);
  });

  it('offers the noise only where two runs count towards it', async () => {
    const { admin, post } = await sixRecords();
    await post('b', MENDED, 'v1');
    expect(await read(admin, W)).toContain('Noise between');
    await admin.post(`${W}/runs/b/discard`, { reason: 'Wrong model' });
    expect(await read(admin, W)).not.toContain('Noise between');
  });

  it('names the fields to send, with those that hold values set aside', async () => {
    const outputs = { tags: { type: 'set', rejected_field: 'doubts' } };
    const w = await newWorkflow(
      { outputs, routing: { map: { OUT: 'auto' } } },
      ['a', 'b'].map((id) => ({ id, tags: ['x'] })),
    );
    expect(await read(visitor(w.team.admin), `${W}/connect`)).toContain(
      'The values of tags that were found and set aside.',
    );
  });

  it('sweeps the gate, and tries a rule', async () => {
    const config = { ...CONFIG, thresholds: { auto_publish: { topics: 0.8 } } };
    const w = await newWorkflow(config, KEY);
    await w.post('a', RUN);
    const text = await read(
      visitor(w.team.admin),
      `${W}/runs/a/what-if?rule.0.subject=output/topics&rule.0.value=refund`,
    );
    expect(text).toContain('Your policy: 0 silent errors, 3 reviews');
    expect(text).toContain('topics gate 0.60: 1 silent error, 1 review');
    expect(textOf(expectStatus(await visitor(w.team.admin).get(`${W}/runs/a/what-if?target=200`), 422))).toContain(
      'under 100',
    );
  });

  it('filters the judgments, on the page and as CSV', async () => {
    const { admin } = await sixRecords();
    const text = await read(admin, `${W}/runs/a/records?outcome=silent_error&trap=`);
    expect([text.includes('007'), text.includes('012')]).toEqual([true, false]);
    const csv = await admin.get(`${W}/runs/a/records.csv?outcome=silent_error`);
    expect(csv.headers.get('content-disposition')).toBe("attachment; filename*=UTF-8''a.csv");
    expect(
      csv.text
        .trim()
        .split('\r\n')
        .map((line) => line.split(',')[0]),
    ).toEqual(['id', '007']);
  });
});

describe('changing', () => {
  it('takes a run, keeping the file through a dry run and a refusal', async () => {
    const { admin, get } = await sixRecords();
    const tried = expectStatus(
      await admin.post(`${W}/upload`, { run: asFile('b.json', MENDED), dry_run: 'true' }),
      200,
    );
    const refused = expectStatus(await admin.post(`${W}/upload`, { ...fieldsIn(tried), name: 'a' }), 409);
    expect((await get('/runs')).data).toHaveLength(1);
    expectStatus(await admin.post(`${W}/upload`, { ...fieldsIn(refused), name: 'b' }), 303);
    expect((await get('/runs/b')).headline.silent_error_rate).toMatchObject({ count: 0, of: 3 });
  });

  it('asks again for a file that is too large to keep through a dry run', async () => {
    const { admin } = await sixRecords();
    const run = asFile('big.json', JSON.stringify(MENDED).padEnd(CARRIED_BYTES + 1));
    const tried = expectStatus(await admin.post(`${W}/upload`, { run, dry_run: 'true' }), 200);
    expect(textOf(tried)).toContain('big.json is too large to keep');
    expect(textOf(expectStatus(await admin.post(`${W}/upload`, fieldsIn(tried)), 422))).toContain('Choose a file');
  });

  it('saves a config, and gives a refused one back as it was typed', async () => {
    const { admin, get } = await sixRecords();
    const typed = JSON.stringify({ ...CONFIG, trap_feild: '</textarea>' });
    const refused = expectStatus(await admin.post(`${W}/settings`, { config: typed }), 422);
    expect(textOf(refused)).toContain('Did you mean "trap_field"?');
    expect(fieldsIn(refused).config).toEqual([typed]);
    expectStatus(await admin.post(`${W}/settings`, { config: typed.replace('feild', 'field') }), 303);
    expect((await get('')).config.trap_field).toBe('</textarea>');
  });

  it('discards, restores and deletes, and lists who did', async () => {
    const { admin, get, send } = await sixRecords();
    expectStatus(await admin.post(`${W}/runs/a/discard`, { reason: ' ' }), 422);
    await admin.post(`${W}/runs/a/discard`, { reason: 'Wrong model' });
    await admin.post(`${W}/runs/a/manage`, { version: '', note: 'Tuesday' });
    expect(await get('/runs/a')).toMatchObject({ discarded: 'Wrong model', version: null, note: 'Tuesday' });
    await admin.post(`${W}/runs/a/restore`);
    expectStatus(await admin.post(`${W}/runs/a/delete`, { confirm: 'b' }), 422);
    expectStatus(await admin.post(`${W}/runs/a/delete`, { confirm: 'a' }), 303);
    expect(await read(admin, `${W}/activity`)).toMatch(
      /Deleted run a admin.*Restored run a.*Discarded run a Wrong model.*Froze key/,
    );
    expectStatus(await admin.post(`${W}/delete`, { confirm: '' }), 422);
    await get('');
    expectStatus(await admin.post(`${W}/delete`, { confirm: 'w' }), 303);
    expectStatus(await send('GET', ''), 404);
  });

  it('rules on a gap beside its input, whatever its id holds, and takes the ruling back', async () => {
    const id = 'a"<b>&\u200e=1';
    const config = { input_field: 'text', outputs: { tags: { type: 'set' } }, routing: { map: { OUT: 'auto' } } };
    const w = await newWorkflow(
      config,
      [id, 'b'].map((id) => ({ id, tags: ['x'], text: 'About x and y' })),
    );
    await w.post('a', [
      { id, route: 'OUT', tags: ['x', 'y'] },
      { id: 'b', route: 'OUT', tags: ['x'] },
    ]);
    const admin = visitor(w.team.admin);
    const page = (await admin.get(`${W}/key-gaps`)).text;
    expect(textOf(page)).toMatch(/About x and y.*The runs also state y/);
    const choice = { [/name="(choice:[^"]+)"/.exec(page)![1]]: 'accept' };
    expectStatus(await admin.post(`${W}/key-gaps`, { ...fieldsIn(page), ...choice }), 303);
    expect((await w.get('/runs/a?key=current')).headline.silent_error_rate.count).toBe(0);
  });

  it('shows a new token once', async () => {
    const { admin, as } = await sixRecords();
    const made = (await admin.follow(await admin.post('/tokens', { name: 'n8n', scopes: ['ingest', 'read'] }))).text;
    const [secret] = /unseen_\w+/.exec(made)!;
    expectStatus(await as(secret)('GET', '/runs/a'), 200);
    expect(await read(admin, '/tokens')).toMatch(/^(?!.*unseen_).*n8n #\w{4} ingest, read/);
    expect(fieldsIn(expectStatus(await admin.post('/tokens', { name: 'no scopes' }), 422)).name).toEqual(['no scopes']);
  });
});

describe('a share link', () => {
  it('shows no input, links nowhere, is neither cached nor referred from, and can be revoked', async () => {
    const { admin, get } = await sixRecords();
    const [path] = /\/shared\/\w+/.exec((await admin.follow(await admin.post(`${W}/runs/a/shares`))).text)!;
    const open = await admin.get(path);
    expect(textOf(expectStatus(open, 200))).toContain('1 of 4 records');
    for (const { message } of KEY) expect(decode(open.text)).not.toContain(message);

    await admin.post(`${W}/runs/a/shares/${(await get('/runs/a/shares')).data[0].id}/revoke`);
    const revoked = await visitor().get(path);
    expectStatus(revoked, 404);
    for (const { headers, text } of [open, revoked]) {
      expect([headers.get('cache-control'), headers.get('referrer-policy')]).toEqual(['no-store', 'no-referrer']);
      expect(text.match(/<(a|form|script)\b[^>]*>/g)).toEqual(['<a class="skip" href="#main">']);
    }
  });
});

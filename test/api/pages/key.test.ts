import { describe, expect, it } from 'vitest';
import { expectStatus, newWorkflow } from '../../support/api.ts';
import { edited, tagged, tickets } from '../../support/workflows.ts';
import { asFile, decode, fieldsIn, sixRecords, textOf, visitor } from './visitor.ts';

const W = '/workflows/w';
const { config: CONFIG, key: KEY } = tickets();

const read = async (who, path) => textOf(expectStatus(await who.get(W + path), 200));
/** The value of the button with this label. */
const buttonIn = (html, label) => decode(new RegExp(`value="([^"]*)">${label}`).exec(html)![1]);
const choicesIn = (html) =>
  [...new Set(html.match(/choice:[\w-]+(?="[^>]*value="accept")/g))].filter((name) =>
    html.includes(`radio" name="${name}`),
  );

describe('reading the key', () => {
  it('finds records by id, answer or input in any case, and never by their digests', async () => {
    const { admin } = await sixRecords();
    for (const [q, found] of [
      ['', '6 records'],
      ['10', '2 of 6'],
      ['LOGIN', '2 of 6'],
      ['arrivé', '1 of 6'],
      ['58HgIS', '0 of 6'],
      ['%', '0 of 6'],
    ])
      expect(await read(admin, `/key?${new URLSearchParams({ q })}`)).toContain(found);
    const { headers, text } = await admin.get(`${W}/key.csv`);
    expect([headers.get('content-disposition'), text.trim().split('\r\n').length]).toEqual([
      expect.stringContaining('attachment'),
      7,
    ]);
  });

  it('reaches every record, ruling and version, a page at a time', async () => {
    const { config, key } = tagged(60);
    const { team, send } = await newWorkflow(config, key);
    for (const { id } of key.slice(0, 52))
      await send('POST', '/rulings', { rulings: [{ id, output: 'tags', value: 'new', ruling: 'add' }] });
    const reader = visitor(await team.token('read'));
    for (const [path, last] of [
      ['/key', 'r00059'],
      ['/key/rulings', 'r00000'],
      ['/key/versions', 'Version 1 '],
    ]) {
      const first = (await reader.get(W + path)).text;
      expect(textOf(first)).not.toContain(last);
      expect(textOf((await reader.get(decode(/href="([^"]*)" rel="next"/.exec(first)![1]))).text)).toContain(last);
    }
    expect(await read(reader, '/key/version?number=3')).toContain('r00001 tags right new, right');
  });

  it('opens the record of a ruling after it has left the key', async () => {
    const { admin, send } = await sixRecords();
    await send('POST', '/rulings', { rulings: [{ id: '007', ruling: 'set_route', value: 'ANSWER' }] });
    await send('POST', '/keys?reason=Fewer', KEY.slice(1));
    const link = decode(/href="([^"]*record\?[^"]*)"/.exec((await admin.get(`${W}/key/rulings`)).text)![1]);
    expect(textOf(expectStatus(await admin.get(link), 200))).toMatch(/earlier version.*charged twice/);
  });
});

describe('uploading to the key', () => {
  const UPLOAD = `${W}/key/upload`;

  it('stores nothing until the very change that was shown is agreed to, with a reason', async () => {
    const { admin, get } = await sixRecords();
    const form = fieldsIn((await admin.get(UPLOAD)).text);
    const mended = edited(KEY, '012', { expected_route: 'ESCALATE' });
    const shown = expectStatus(
      await admin.post(UPLOAD, { ...form, contents: 'all', key: asFile('key.json', mended) }),
      200,
    );
    expect(textOf(shown)).toContain('012 route ANSWER ESCALATE');
    const agreed = { ...fieldsIn(shown), seen: buttonIn(shown, 'Freeze this version') };
    expectStatus(await admin.post(UPLOAD, agreed), 200);
    const swapped = await admin.post(UPLOAD, {
      ...agreed,
      reason: 'Parcels',
      key: asFile('key.json', mended.slice(1)),
    });
    expect(textOf(expectStatus(swapped, 200))).toContain('1 record would be removed');
    expect((await get('/keys')).data).toHaveLength(1);

    const frozen = await admin.follow(await admin.post(UPLOAD, { ...agreed, reason: 'Parcels' }));
    expect(textOf(frozen.text)).toContain('The key is frozen 1 changed: 012.');
    expect(await read(admin, '/runs/a')).toMatch(/have changed since this run.*1 of 4 records/);
    expect(await read(admin, '/runs/a?on=current')).toContain('2 of 4 records');
  });

  it('says that a ruling would be kept when a file leaves the key as it was', async () => {
    const { admin, send } = await sixRecords();
    await send('POST', '/rulings', { rulings: [{ id: '105', output: 'topics', value: 'delivery', ruling: 'add' }] });
    const answer = await admin.post(UPLOAD, { contents: 'all', key: asFile('key.json', KEY) });
    expect(textOf(expectStatus(answer, 200))).toMatch(/keeps what rulings set.*topics of 105.*No record differs/);
  });

  it('freezes a first key', async () => {
    const { team, get } = await newWorkflow(CONFIG);
    const admin = visitor(team.admin);
    expect(await read(admin, '/key')).toContain('Upload answers');
    const shown = (await admin.post(UPLOAD, { key: asFile('key.json', KEY) })).text;
    expectStatus(await admin.post(UPLOAD, { ...fieldsIn(shown), seen: buttonIn(shown, 'Freeze this version') }), 303);
    expect((await get('/keys/current')).records).toBe(6);
  });
});

describe('ruling on key gaps', () => {
  const GAPS = `${W}/key-gaps`;
  const config = { outputs: { kind: { type: 'label', labels: ['a', 'b', 'c'] } }, routing: { by: 'all_auto' } };

  /** A key that says "a" for every record, and a run for each of these labels. */
  async function disputed(records, ...labels) {
    const ids = tagged(records).key.map(({ id }) => id);
    const workflow = await newWorkflow(
      config,
      ids.map((id) => ({ id, kind: 'a' })),
    );
    for (const kind of labels)
      await workflow.post(
        kind,
        ids.map((id) => ({ id, kind })),
        'v',
      );
    const admin = visitor(workflow.team.admin);
    return { ...workflow, admin, page: (await admin.get(GAPS)).text };
  }

  it('keeps choices and notes from page to page, and says what was recorded', async () => {
    const { admin, get, page } = await disputed(60, 'b');
    const [first, second] = choicesIn(page);
    const chosen = { [first]: 'accept', [first.replace('choice', 'note')]: 'Clearly', [second]: 'reject' };
    const next = expectStatus(
      await admin.post(GAPS, { ...fieldsIn(page), ...chosen, turn_to: buttonIn(page, 'Next page') }),
      200,
    );
    expect(textOf(next)).toMatch(/Gaps 51 to 60 of 60.*2 choices on other pages/);
    const turned = { ...fieldsIn(next), [choicesIn(next)[0]]: 'pending', turn_to: buttonIn(next, 'Previous page') };
    const back = expectStatus(await admin.post(GAPS, turned), 200);
    expect((await get('/rulings')).data).toEqual([]);

    for (const _ of ['a click', 'a double click'])
      expect(textOf((await admin.follow(await admin.post(GAPS, fieldsIn(back)))).text)).toMatch(
        /rulings recorded 1 change to the key.* of 58/,
      );
    expect((await get('/rulings')).data).toMatchObject([
      { id: 'r00050', ruling: 'pending' },
      { id: 'r00001', ruling: 'reject' },
      { id: 'r00000', ruling: 'set', value: 'b', note: 'Clearly' },
    ]);

    expectStatus(await admin.post(`${W}/key/rulings`, fieldsIn((await admin.get(`${W}/key/rulings`)).text)), 303);
    expect(await read(admin, '/key-gaps')).toContain('of 59');
  });

  it('loses no note, and takes no two answers for one output', async () => {
    const { admin, page } = await disputed(2, 'b', 'c');
    const [first, second] = choicesIn(page);
    for (const [fields, words] of [
      [{ [first]: 'accept', [second]: 'accept' }, 'two answers for kind of r00000'],
      [{ [first]: 'accept', [second.replace('choice', 'note')]: 'Ask legal' }, '"Ask legal" on r00000 has no choice'],
      [{}, 'at least one'],
    ]) {
      const refused = expectStatus(await admin.post(GAPS, { ...fieldsIn(page), ...fields }), 422);
      expect(textOf(refused)).toContain(words);
      for (const [name, value] of Object.entries(fields)) expect(fieldsIn(refused)[name]).toEqual([value]);
    }
  });
});

import { describe, expect, it } from 'vitest';
import { expectStatus } from '../../support/api.ts';
import { liveWorkflow, traffic } from '../../support/live.ts';
import { asFile, fieldsIn, textOf, visitor } from './visitor.ts';

const LIVE = '/workflows/w/live';

describe('the Live page', () => {
  it('counts the last day of a period in, and says when the days are swapped', async () => {
    const { team, stream } = await liveWorkflow({ time_field: 'at' });
    const times = ['2026-02-28T23:59:59Z', '2026-03-01T00:00:00Z', '2026-03-31T23:59:59Z', '2026-04-01T00:00:00Z'];
    await stream(traffic('a', 4, (i) => ({ at: times[i] })));
    const admin = visitor(team.admin);
    const march = textOf(expectStatus(await admin.get(`${LIVE}?first_day=2026-03-01&last_day=2026-03-31`), 200));
    expect(march).toMatch(/The statement in March 2026.* 2 records went out/);
    const swapped = await admin.get(`${LIVE}?first_day=2026-03-02&last_day=2026-03-01`);
    expect(textOf(expectStatus(swapped, 400))).toContain('The last day is before the first');
  });

  it('takes past records, and shows refusals and unknown routes', async () => {
    const { team, send } = await liveWorkflow();
    const admin = visitor(team.admin);
    const records = asFile(
      'past.json',
      traffic('a', 3, (i) => (i === 0 ? { route: 'LATER' } : {})),
    );
    expectStatus(await send('POST', '/live', { text: 'no id' }), 422);
    const page = textOf((await admin.follow(await admin.post(`${LIVE}/records`, { records }))).text);
    expect(page).toMatch(/Added 3 records.*A post was refused.*Routes with no meaning set.*LATER/);
    expect((await admin.get('/workflows/w')).headers.get('location')).toBe(LIVE);
  });

  it('records a complaint, and keeps it out of the rate', async () => {
    const { team, stream, statement } = await liveWorkflow();
    await stream(traffic('a', 3));
    const admin = visitor(team.admin);
    expect(textOf(expectStatus(await admin.get(`${LIVE}/record?id=a9`), 404))).toContain('Look it up');
    const path = `${LIVE}/record?id=a1`;
    const fields = { ...fieldsIn((await admin.get(path)).text), 'output:kind': 'bug' };
    expect(textOf((await admin.follow(await admin.post(path, fields))).text)).toMatch(/does not count.*kind: bug/);
    expect(await statement()).toMatchObject({ checked: 0, found: 0 });
  });
});

describe('the Check page', () => {
  it("shows a checker no confidence, flag, undrawn record or other person's check", async () => {
    const { team, stream, draw, check } = await liveWorkflow({ suspect_if: [{ field: 'judge', equals: 'fail' }] });
    await stream(traffic('a', 2, { judge: 'fail' }));
    await draw(2);
    await stream(traffic('b', 1));
    await check(['a0']);
    const checker = visitor(await team.token('check'));
    const page = textOf(expectStatus(await checker.get(`${LIVE}/check`), 200));
    expect(page).toContain('ticket a1');
    expect(page).not.toMatch(/0\.91|judge|fail|suspect|OUT/);
    expect((await checker.get(`${LIVE}/check?id=a0`)).text).not.toContain('stands');
    expectStatus(await checker.get(`${LIVE}/check?id=b0`), 404);
    expect((await checker.post(`${LIVE}/check?id=b0`, { verdict: 'fine' })).text).not.toContain('ticket b0');
  });

  it('lets in a checker who was invited', async () => {
    const { team, stream, draw } = await liveWorkflow();
    await stream(traffic('a', 2));
    await draw(2);
    const { url } = expectStatus(
      await team.send('POST', '/v1/invitations', { name: 'Checker', scopes: ['check'] }),
      201,
    );
    const home = await visitor().follow(await visitor().post(new URL(url).pathname));
    expect(textOf(expectStatus(home, 200))).toMatch(/Records to check.* w 2 of 2/);
  });

  it('takes the right answer for every type of output, and keeps what was typed when one is refused', async () => {
    const outputs = {
      tags: { type: 'set' },
      grade: { type: 'ordinal', labels: ['low', 'high'] },
      total: { type: 'number' },
      due: { type: 'date' },
      reply: { type: 'text' },
      lines: { type: 'rows', fields: { item: { type: 'text' }, amount: { type: 'number' } } },
    };
    const { team, stream, draw, get } = await liveWorkflow({}, { outputs });
    const given = { tags: ['a', 'b'], grade: 'low', total: 5.5, due: '2026-03-04', reply: 'One.\nTwo.' };
    await stream(traffic('a', 1, { ...given, lines: [{ item: 'Tea', amount: 2 }] }));
    await draw(1);
    const checker = visitor(await team.token('check'));
    const path = `${LIVE}/check?id=a0`;
    const untouched = fieldsIn((await checker.get(path)).text);
    const latest = async () => (await get('/live/checks')).data[0];
    expectStatus(await checker.post(path, untouched), 303);
    expect(await latest()).toMatchObject({ verdict: 'needed_a_person', outputs: null });

    const changed = {
      ...untouched,
      'output:tags': 'a|c',
      'output:grade': 'high',
      'output:total': '7',
      'output:due': '2026-03-05',
      'output:reply': 'Three.',
      'cells:output:lines': ['2', 'Tea', '5', 'Cake', '', ''],
    };
    const refused = expectStatus(await checker.post(path, { ...changed, 'output:total': 'lots' }), 422);
    expect(fieldsIn(refused)).toMatchObject({ 'output:total': ['lots'], 'output:reply': ['Three.'] });
    expectStatus(await checker.post(path, changed), 303);
    const { outputs: right } = await latest();
    expect(right).toMatchObject({ tags: ['a', 'c'], grade: 'high', total: '7', due: '2026-03-05', reply: 'Three.' });
    expect(right.lines).toHaveLength(2);

    expectStatus(await checker.post(path, fieldsIn((await checker.get(path)).text)), 303);
    expect((await latest()).outputs).toEqual(right);
  });
});

it('sets the suspects in Settings, a rule on each line, and keeps one that has no short form', async () => {
  const rare = { all: [{ field: 'lang', in: ['de', 'fr'] }] };
  const { team, get } = await liveWorkflow({ suspect_if: [rare, { field: 'ok', equals: false }] });
  const admin = visitor(team.admin);
  const { config: _json, ...fields } = fieldsIn((await admin.get('/workflows/w/settings')).text);
  const save = (lines: string) => admin.post('/workflows/w/settings', { ...fields, 'live.suspect_if': lines });
  expect(textOf(expectStatus(await save('judge is bad'), 422))).toContain('"judge is bad" is not a rule');
  expectStatus(await save(`${fields['live.suspect_if']}\r\njudge = fail\r\nscore<3\r\nconfidence of kind < 0.9`), 303);
  expect((await get('')).config.live.suspect_if).toEqual([
    rare,
    { field: 'ok', equals: false },
    { field: 'judge', equals: 'fail' },
    { field: 'score', below: 3 },
    { output: 'kind', confidence_below: 0.9 },
  ]);
});

import { describe, expect, it } from 'vitest';
import { caller, expectRefusal, expectStatus, sql } from '../support/api.ts';
import { config, extra, graded, run, sheet, toOut } from '../support/graded-sheet.ts';
import { codesOf, edited, idsOf } from '../support/workflows.ts';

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

  it('takes them from a whole run that was still on its way', async () => {
    const { team, path, send } = await graded();
    const { readable, writable } = new TextEncoderStream();
    const writer = writable.getWriter();
    const headers = { authorization: `Bearer ${await team.token('ingest')}`, 'content-type': 'application/json' };
    const posting = fetch(`${team.url}${path}/runs`, { method: 'POST', headers, body: readable, duplex: 'half' });
    await writer.write(' ');
    // A token's use is noted once the post has looked up its key.
    const used = `select id from tokens where team_id = $1 and name = 'ingest' and last_used_at is not null`;
    await expect.poll(() => sql(used, [team.id]), { timeout: 10_000 }).toHaveLength(1);
    expectStatus(await send('DELETE', '/keys/current/records/b'), 200);
    await writer.write(JSON.stringify(prompted));
    await writer.close();
    expect((await posting).status).toBe(201);
    const left = await keptInRuns(team);
    expect([left.includes('crashes'), left.includes('Charged twice')]).toEqual([false, true]);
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

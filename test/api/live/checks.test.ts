import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { expectRefusal, expectStatus, file, sql } from '../../support/api.ts';
import { LIVE_CONFIG, liveWorkflow, traffic } from '../../support/live.ts';
import { workbook } from '../catalogue/scene.ts';

async function drawn(records: number, size = records) {
  const w = await liveWorkflow();
  await w.stream(traffic('a', records));
  const checker = w.as(await w.team.token('check'));
  const next = async (name: string) => expectStatus(await checker('POST', `/live/checks/next?checker=${name}`), 200);
  return { w, checker, next, ...(await w.draw(size)) };
}

describe('checks', () => {
  it('are all kept with their authors, and the latest stands even within a batch', async () => {
    const { w, checker } = await drawn(1);
    await w.check(['a0']);
    const corrected = { id: 'a0', verdict: 'needed_a_person', outputs: { kind: 'Bug' }, route: 'ask', note: 'A crash' };
    expectStatus(
      await checker('POST', '/live/checks', { checks: [{ id: 'a0', verdict: 'cant_tell' }, corrected] }),
      201,
    );
    expect((await w.get('/live/checks?record=a0')).data).toMatchObject([
      { ...corrected, outputs: { kind: 'bug' }, route: 'ASK', round: 1, created_by: 'check' },
      { verdict: 'cant_tell' },
      { verdict: 'fine', outputs: null },
    ]);
    expect((await w.statement()).found).toBe(1);
  });

  it.for([
    [{ id: 'nobody' }, 'nobody'],
    [{ outputs: { knid: 'bug' } }, 'Did you mean "kind"'],
    [{ outputs: { kind: 'refund' } }, 'refund'],
    [{ route: 'ELSEWHERE' }, 'ELSEWHERE'],
    [{ verdict: 'ok' }, 'verdict'],
  ] as const)('are refused together when one has %o', async ([change, words]) => {
    const { w } = await drawn(2);
    const checks = [
      { id: 'a0', verdict: 'fine' },
      { id: 'a1', verdict: 'needed_a_person', ...change },
    ];
    expectRefusal(await w.send('POST', '/live/checks', { checks }), 422, words);
    expect((await w.get('/live/checks')).data).toEqual([]);
  });

  it('may be fine with other values only where the route alone makes a record wrong', async () => {
    const routing = { ...LIVE_CONFIG.routing, gold_field: 'gold' };
    const w = await liveWorkflow({}, { routing, wrong_when: 'gold_route' });
    await w.stream(traffic('a', 1));
    await w.draw(1);
    const fine = (answer) => w.send('POST', '/live/checks', { checks: [{ id: 'a0', verdict: 'fine', ...answer }] });
    expectStatus(await fine({ outputs: { kind: 'bug' }, route: 'OUT' }), 201);
    expectRefusal(await fine({ route: 'ASK' }), 422, 'the verdict is "fine"');
  });

  it('by a checker reach only drawn records, and do not show which others exist', async () => {
    const { w, checker } = await drawn(1);
    await w.stream(traffic('b', 1));
    const refusalOf = async (id: string) =>
      expectRefusal(await checker('POST', '/live/checks', { checks: [{ id, verdict: 'fine' }] }), 422).problems[0]
        .message;
    expect(await refusalOf('b0')).toBe(await refusalOf('b1'));
    expect(await w.check(['b0'])).toEqual({ recorded: 1, not_drawn: 1 });
  });

  it('made before a record was drawn do not count for its round', async () => {
    const w = await liveWorkflow();
    await w.stream(traffic('a', 1));
    await w.check(['a0'], () => 'needed_a_person');
    await w.draw(1);
    expect(await w.statement()).toMatchObject({ found: 0, rounds: [{ standing: 'open' }] });
  });

  it("come back in the round's own sheet, as people fill it in", async () => {
    const w = await liveWorkflow();
    await w.stream(traffic('=a', 4, { text: '=SUM(A1)\nsecond "line", é' }));
    const { ids } = await w.draw(4);
    const csv = await w.get('/live/rounds/1/records?format=csv');
    const { data: rows, meta } = Papa.parse<Record<string, string>>(csv.trim(), { header: true });
    expect(meta.fields).toEqual(['id', 'input', 'output_kind', 'verdict', 'correct_kind', 'note']);
    expect(rows[0]).toMatchObject({ id: ` ${ids[0]}`, input: ' =SUM(A1)\nsecond "line", é', output_kind: 'bill' });

    const typed = [
      { verdict: 'Fine ' },
      { verdict: 'needed a person', correct_kind: 'bug' },
      { verdict: 'Can’t tell' },
    ];
    const filled = Papa.unparse(
      rows.map((row, i) => ({ ...row, ...typed[i] })),
      { delimiter: ';' },
    );
    expect(expectStatus(await w.send('POST', '/live/checks', file(filled, 'text/csv')), 201).recorded).toBe(3);
    expect((await w.get('/live/checks')).data.reverse()).toMatchObject([
      { id: ids[0], verdict: 'fine' },
      { id: ids[1], verdict: 'needed_a_person', outputs: { kind: 'bug' } },
      { id: ids[2], verdict: 'cant_tell' },
    ]);
  });

  it.for([
    ['007', '7'],
    ['5678901234567', '5.6789E+12'],
    ['1-2', '02-Jan'],
    ['MAR-12', '12-Mar'],
  ])('reach the record %s when a spreadsheet has saved its id as %s', async ([id, saved]) => {
    const w = await liveWorkflow();
    await w.stream(traffic('a', 2, (i) => ({ id: [id, '7'][i] })));
    await w.draw(2);
    const csv = await w.get('/live/rounds/1/records?format=csv');
    const { data: rows } = Papa.parse<Record<string, string>>(csv.trim(), { header: true });
    const filled = rows.map((row) => (row.id === id ? { ...row, id: saved, verdict: 'needed a person' } : row));
    expectStatus(await w.send('POST', '/live/checks', file(Papa.unparse(filled), 'text/csv')), 201);
    expect((await w.get('/live/checks')).data).toMatchObject([{ id, verdict: 'needed_a_person' }]);
  });

  it("are made on numbers in the key's spelling, by which a correction is read", async () => {
    const outputs = { total: { type: 'number' } };
    const w = await liveWorkflow({}, { outputs, input: { predictions: { decimal: ',' } } });
    await w.stream(traffic('a', 1, { total: '1.200' }));
    expect((await w.draw(1)).records[0].outputs).toEqual({ total: '1200' });
  });

  it("keep a workbook's number when decimals are written with a comma", async () => {
    const outputs = { total: { type: 'number' } };
    const w = await liveWorkflow({}, { outputs, input: { key: { decimal: ',' } } });
    await w.stream(traffic('a', 1, { total: 1 }));
    const Round = [
      ['id', 'verdict', 'correct_total'],
      ['a0', 'needed a person', 1.234],
    ];
    expectStatus(await w.send('POST', '/live/checks', workbook({ Round })), 201);
    expect((await w.get('/live/checks')).data[0].outputs).toEqual({ total: '1,234' });
  });
});

describe('the next record', () => {
  it('stays the same until it is checked, and follows the order of the round', async () => {
    const { w, next, ids } = await drawn(30, 3);
    expect(await next('ann')).toEqual({
      round: 1,
      size: 3,
      unchecked: 3,
      record: { id: ids[0], input: `ticket ${ids[0]}`, outputs: { kind: 'bill' } },
    });
    expect((await next('ann')).record.id).toBe(ids[0]);
    await w.check([ids[0]]);
    expect(await next('ann')).toMatchObject({ unchecked: 2, record: { id: ids[1] } });
  });

  it('is never the same for two people, even at the same moment', async () => {
    const { next } = await drawn(10);
    const handed = await Promise.all(Array.from({ length: 14 }, (_, i) => next(`person${i}`)));
    const ids = handed.flatMap(({ record }) => record?.id ?? []);
    expect([ids.length, new Set(ids).size]).toEqual([10, 10]);
  });

  it('goes to someone else once its holder has walked away', async () => {
    const { w, next } = await drawn(1);
    await next('ann');
    expect(await next('bob')).toMatchObject({ unchecked: 1, record: null });
    await sql(
      "update live_draws set held_until = now() - interval '1 second' where workflow_id in (select id from workflows where team_id = $1)",
      [w.team.id],
    );
    expect([(await next('bob')).record?.id, (await next('ann')).record]).toEqual(['a0', null]);
  });

  it('is none before the first round', async () => {
    const w = await liveWorkflow();
    expect(expectStatus(await w.send('POST', '/live/checks/next'), 200)).toMatchObject({ round: null, record: null });
    expectRefusal(await w.send('POST', '/live/checks/next?round=3'), 404);
  });
});

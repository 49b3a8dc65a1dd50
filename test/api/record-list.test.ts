import { describe, expect, it } from 'vitest';
import { reportDocument } from '../../src/views/report.ts';
import { expectRefusal, expectStatus, newWorkflow } from '../support/api.ts';
import { fixture } from '../support/fixtures.ts';
import { edited, idsOf, listingWorkflow } from '../support/workflows.ts';

const CONFIG = {
  input_field: 'text',
  outputs: { kind: { type: 'label', labels: ['bill', 'bug'] }, tags: { type: 'set' } },
  routing: { gold_field: 'should', map: { OUT: 'auto', ASK: 'review', STOP: 'block' } },
  groups: { 'at:city': { field: 'city' } },
};
const KEY = [
  { id: 'a/1 %é', text: 'Charged twice', kind: 'bill', tags: ['refund'], should: 'OUT', city: 'Paris' },
  { id: 'T2', text: 'It crashes', kind: 'bill', tags: ['app'], should: 'OUT', city: 'Paris' },
  { id: 'T3', text: 'Buy pills', kind: 'bug', tags: [], should: 'STOP', city: 'a:b' },
  { id: 't4', text: 'Hello', kind: 'bug', tags: [], should: 'ASK', city: '' },
];
const RUN = [
  { id: 'a/1 %é', route: 'OUT', kind: 'bill', tags: ['refund'] },
  { id: 'T2', route: 'OUT', kind: 'bug', tags: [{ value: 'refund', confidence: 0.7 }] },
  { id: 'T3', route: 'OUT', kind: 'bug', tags: [] },
  { id: 't4', route: 'ASK', kind: 'bug', tags: [] },
];
const FIXED = edited(RUN, 'T2', { kind: 'bill', tags: ['app'] });

async function graded() {
  const w = await newWorkflow(CONFIG, KEY);
  await w.post('a', RUN);
  return w;
}

describe("a run's list of records", async () => {
  const w = await graded();
  await w.post('b', FIXED);

  it.each([
    ['q=t', ['T2', 'T3', 't4']],
    ['q=%25', ['a/1 %é']],
    ['group=at:city:Paris&outcome=silent_error', ['T2']],
    ['group=at:city:a:b', ['T3']],
    ['group=at:city:(none)', ['t4']],
    ['output=tags&value=refund', ['T2', 'a/1 %é']],
    ['output=tags&value=app', ['T2']],
    ['output=kind&value=refund', []],
    ['value=refund&value_is=wrong', ['T2']],
    ['value=refund&value_is=missing', []],
    ['mistake=silent_errors&not_in=b', ['T2']],
    ['order=worst', ['T3', 'T2', 'a/1 %é', 't4']],
  ])('takes %s, a page at a time and as CSV', async (query, ids) => {
    const paged = [];
    for (let cursor = ''; cursor !== null; ) {
      const page = await w.get(`/runs/a/records?${query}&limit=1&cursor=${cursor}`);
      expect(page.total).toBe(ids.length);
      paged.push(...idsOf(page.data));
      cursor = page.next_cursor;
    }
    expect(paged).toEqual(ids);
    const rows = (await w.get(`/runs/a/records?${query}&format=csv`)).trim().split('\r\n');
    expect(rows.slice(1).map((row) => row.split(',')[0])).toEqual(ids);
  });

  it.each([
    ['group=town:Paris', 400, 'at:city'],
    ['output=tag&value=app', 400, 'kind, tags'],
    ['not_in=b', 400, 'mistake'],
    ['mistake=misroutes&not_in=c', 404, 'run'],
  ])('refuses %s, and does not call it empty', async (query, status, words) => {
    expectRefusal(await w.send('GET', `/runs/a/records?${query}`), status, words);
  });
});

async function invoices() {
  const w = await newWorkflow(fixture('invoices/config.json'), fixture('invoices/key.json'));
  await w.post('v1-a', fixture('invoices/run.json'));
  return w;
}

it('finds a number however it is spelled', async () => {
  const w = await invoices();
  expect(idsOf((await w.get('/runs/v1-a/records?output=total&value=1250')).data)).toEqual(['inv-01.pdf']);
});

it.each([
  ['listings', () => listingWorkflow('v1-a'), 25],
  ['invoices', invoices, 5],
])('lists, behind each link of a report on %s, as many records as it counts', async (_, make, least) => {
  const w = await make();
  const counted = [];
  const visit = (block) => {
    const inside = block.kind === 'long' ? block.slice(0, block.rows) : block.blocks;
    inside?.forEach(visit);
    const counts = block.columns?.find(({ title }) => title === 'Records')?.cells;
    for (const { cells } of counts ? block.columns : [])
      for (const [row, cell] of cells.entries()) if (cell.kind === 'link') counted.push([cell.to.filter, counts[row]]);
  };
  const report = await w.get('/runs/v1-a/report');
  reportDocument(report).blocks.forEach(visit);
  expect(counted.length).toBeGreaterThan(least);
  for (const [filter, count] of counted)
    expect((await w.get(`/runs/v1-a/records?${new URLSearchParams(filter)}`)).total, JSON.stringify(filter)).toBe(
      count,
    );
  const { data } = await w.get('/runs/v1-a/records?outcome=silent_error&order=worst');
  expect(idsOf(data)).toEqual(idsOf(report.silent_errors.records));
});

describe('one record', () => {
  it('has its judgment, its input and both sides', async () => {
    const w = await graded();
    expect(await w.get('/runs/a/records/T2')).toMatchObject({
      outcome: 'silent_error',
      input: 'It crashes',
      groups: { 'at:city': ['Paris'] },
      stated: { kind: [{ value: 'bug' }], tags: [{ value: 'refund', confidence: 0.7, applied: true }] },
      expected: { kind: 'bill', tags: ['app'] },
      other_runs: [],
    });
    for (const id of ['t2', '%00']) expectRefusal(await w.send('GET', `/runs/a/records/${id}`), 404);
  });

  it('is judged as it is in the list, among duplicates and ids that start alike', async () => {
    const ids = ['a', 'a",', 'a",b', 'a\\', 'b'];
    const config = { ...CONFIG, duplicate_of_field: 'of', routing: { map: { OUT: 'auto', DROP: 'exclude' } } };
    const key = ids.map((id) => ({ ...KEY[0], id, of: id === 'b' ? 'a",' : '' }));
    const w = await newWorkflow(config, key);
    await w.post(
      'a',
      ids.map((id) => ({ ...RUN[0], id, route: id === 'a",' ? 'DROP' : 'OUT' })),
    );
    const { data } = await w.get('/runs/a/records');
    expect(data.flatMap(({ types }) => types)).toEqual(
      expect.arrayContaining(['SO-PRIMARY-SUPPRESSED', 'SP-WRONG-PRIMARY']),
    );
    for (const listed of data)
      expect(await w.get(`/runs/a/records/${encodeURIComponent(listed.id)}`)).toMatchObject(listed);
  });

  it('is found in other runs whatever its id holds', async () => {
    const w = await graded();
    await w.post('b', FIXED, 'v2');
    const { other_runs } = await w.get(`/runs/a/records/${encodeURIComponent(KEY[0].id)}`);
    expect(other_runs).toEqual([{ run: 'b', version: 'v2', route: 'OUT', outcome: 'clean_pass' }]);
  });

  it('gives the latest ten other runs, and none that was discarded', async () => {
    const w = await graded();
    for (const name of 'bcdefghijklm') await w.post(name, name === 'k' ? FIXED : RUN);
    expectStatus(await w.send('PATCH', '/runs/l', { discarded: 'Wrong model' }), 200);
    const { other_runs } = await w.get('/runs/a/records/T2');
    expect(other_runs.map(({ run }) => run).join('')).toBe('mkjihgfedc');
    expect(other_runs.filter(({ outcome }) => outcome === 'clean_pass')).toMatchObject([{ run: 'k' }]);
  });

  it('grades other runs on the key in view, and leaves out those that had another input', async () => {
    const w = await graded();
    const key = edited(edited(KEY, 'T3', { should: 'OUT' }), 'T2', { text: 'Reworded' });
    expectStatus(await w.send('POST', '/keys?reason=mended', key), 201);
    await w.post('b', RUN);
    const outcomes = async (path) => (await w.get(`/runs/a/records/${path}`)).other_runs.map(({ outcome }) => outcome);
    expect([await outcomes('T3'), await outcomes('T3?key=current'), await outcomes('T2')]).toEqual([
      ['silent_error'],
      ['clean_pass'],
      [],
    ]);
  });
});

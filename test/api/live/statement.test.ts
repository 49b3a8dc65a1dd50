import { describe, expect, it } from 'vitest';
import { seeded } from '../../../bench/simulations/random.ts';
import { caller, expectRefusal, expectStatus } from '../../support/api.ts';
import { liveWorkflow, traffic } from '../../support/live.ts';

const START = Date.parse('2026-03-31T20:00:00Z');
const HOUR = 3_600_000;

it('counts exactly the records and checks of any period and version', async () => {
  const random = seeded(8);
  // Times fall on quarter hours, or a millisecond to either side, so that many lie right on a period's ends.
  const anyTime = () => START + (Math.floor(random() * 32) * HOUR) / 4 + Math.floor(random() * 3) - 1;
  const w = await liveWorkflow({ time_field: 'at' });
  const sent = ['v1', 'v2'].flatMap((version) =>
    traffic(`${version}-`, 150, () => ({
      at: anyTime(),
      version,
      route: random() < 0.7 ? 'OUT' : 'ASK',
      bad: random() < 0.2,
    })),
  ) as { id: string; at: number; version: string; route: string; bad: boolean }[];
  for (const version of ['v1', 'v2'])
    await w.stream(
      sent.filter((one) => one.version === version),
      `?version=${version}`,
    );
  await w.check((await w.draw(300)).ids, (id) => (sent.find((one) => one.id === id)!.bad ? 'needed_a_person' : 'fine'));

  for (let trial = 0; trial < 40; trial++) {
    const from = anyTime();
    const to = trial % 2 ? from + 1 + Math.floor(random() * HOUR) : Math.max(from + 1, anyTime());
    const version = trial % 3 ? '' : 'v2';
    const query = `from=${new Date(from).toISOString()}&to=${new Date(to).toISOString()}${version && `&version=${version}`}`;
    const within = sent.filter((one) => one.at >= from && one.at < to && one.version.startsWith(version));
    const out = within.filter(({ route }) => route === 'OUT');
    expect(await w.statement(query), query).toMatchObject({
      records: within.length,
      out: out.length,
      covered: out.length,
      checked: out.length,
      found: out.filter(({ bad }) => bad).length,
    });
  }
});

it('takes a period in any zone, and refuses one that is no period', async () => {
  const w = await liveWorkflow({ time_field: 'at' });
  await w.stream(traffic('a', 1, { at: '2026-03-31T23:30:00Z' }));
  expect((await w.statement('from=2026-04-01T00:00+02:00')).records).toBe(1);
  expect((await w.statement('from=2026-04-01')).records).toBe(0);
  for (const query of ['from=2026-02-30', 'to=March', 'from=2026-04-01&to=2026-04-01'])
    expectRefusal(await w.send('GET', `/live/statement?${query}`), 400);
});

describe('a statement', async () => {
  const outputs = { kind: { type: 'label' }, reply: { type: 'text' } };
  const w = await liveWorkflow({ max_silent_error_rate: 0.5 }, { outputs });
  const records = traffic('a', 20, { reply: 'Dear Secret Customer' });
  await w.stream(records);
  const { ids } = await w.draw(20);
  const corrections = [{ kind: '<b>bug' }, { kind: '<b>bug' }, { reply: 'Dear Secret Client' }, undefined];
  const checks = ids.map((id, i) => ({ id, verdict: i < 4 ? 'needed_a_person' : 'fine', outputs: corrections[i] }));
  expectStatus(await w.send('POST', '/live/checks', { checks }), 201);

  it('says what the errors have in common, and quotes only labels', async () => {
    expect((await w.statement()).patterns).toEqual([
      { output: 'kind', kind: 'wrong', value: 'bill', should_be: '<b>bug', records: 2 },
      { output: 'kind', kind: 'uncorrected', value: 'bill', should_be: null, records: 1 },
      { output: 'reply', kind: 'wrong', value: null, should_be: null, records: 1 },
    ]);
  });

  it.for(['text', 'markdown'])('reads the same as %s', async (format) => {
    expect((await w.statement(`format=${format}`)).replace(/\s+/g, ' ')).toContain(
      'Of 20 checked, 4 needed a person: 20.0%',
    );
  });

  it('sets the latest test run beside the live rate', async () => {
    expectStatus(await w.send('POST', '/keys', records.slice(0, 4)), 201);
    await w.post('old', records.slice(0, 4), 'v1');
    await w.post('new', [{ ...records[0], kind: 'bug' }, ...records.slice(1, 4)], 'v2');
    expect((await w.statement()).test_run).toMatchObject({ name: 'new', silent_error_rate: { count: 1, of: 4 } });
    expect((await w.statement('version=v1')).test_run.name).toBe('old');
  });

  it('is not shared whole when its period or version was sent in the body', async () => {
    const { send, get } = await liveWorkflow();
    expectRefusal(await send('POST', '/live/statement/shares', { version: 'v2' }), 400, '?version=');
    expect((await get('/live/statement/shares')).data).toEqual([]);
    expectStatus(await send('POST', '/live/statement/shares?version=v2', {}), 201);
  });

  it('is shared as it stood, with no record in it, until the link is revoked', async () => {
    const { id, url } = expectStatus(await w.send('POST', '/live/statement/shares?label=Board'), 201);
    await w.stream(traffic('later', 5, { reply: 'Hello' }));
    const open = () => caller(undefined, url)('GET', '');
    const page = expectStatus(await open(), 200);
    expect(page).toContain('20 records went out unseen');
    expect(page).toContain('&lt;b&gt;bug');
    expect(page).not.toMatch(/Secret|ticket a|href="\/workflows/);
    expect((await w.get('/live/statement/shares')).data).toMatchObject([
      { id, label: 'Board', last_used_at: expect.any(String) },
    ]);

    expectRefusal(await (await liveWorkflow()).send('DELETE', `/live/statement/shares/${id}`), 404);
    expectStatus(await w.send('DELETE', `/live/statement/shares/${id}`), 204);
    expect((await open()).status).toBe(404);
  });
});

it.for([
  [49, false],
  [51, true],
] as const)('with %i kinds of error, whether the summary says that their list is cut is %s', async ([kinds, isCut]) => {
  const w = await liveWorkflow();
  await w.stream(traffic('a', kinds, (i) => ({ kind: `kind${i}` })));
  await w.round(kinds, kinds);
  const { patterns, summary } = await w.statement();
  expect([patterns.length, summary.includes('50 commonest')]).toEqual([Math.min(kinds, 50), isCut]);
});

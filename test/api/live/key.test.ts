import { describe, expect, it } from 'vitest';
import { expectRefusal, expectStatus } from '../../support/api.ts';
import { LIVE_CONFIG, liveWorkflow, traffic } from '../../support/live.ts';
import { codesOf, idsOf } from '../../support/workflows.ts';

async function checked(records: object[], checks: object[], changes = {}) {
  const w = await liveWorkflow({}, changes);
  const record = async (more: object[]) => expectStatus(await w.send('POST', '/live/checks', { checks: more }), 201);
  await w.stream(records);
  await record(checks);
  const answers = async () => (await w.get('/keys/current/records')).data;
  return { ...w, record, answers, add: (query = '') => w.send('POST', `/keys/from-checks${query}`) };
}

const fine = (id: string) => ({ id, verdict: 'fine' });
const wrong = (id: string, answer = {}) => ({ id, verdict: 'needed_a_person', ...answer });
const BUG = { outputs: { kind: 'bug' } };

it('a key from checks is the very key that a sheet of the same answers gives', async () => {
  const changes = {
    input_field: ['text', 'meta'],
    groups: { region: { field: 'region' } },
    outputs: {
      ...LIVE_CONFIG.outputs,
      tags: { type: 'set' },
      total: { type: 'number' },
      reply: { type: 'text' },
      lines: { type: 'rows', fields: { item: { type: 'text' } } },
    },
  };
  const more = {
    meta: { to: ['x'] },
    region: 'EU',
    tags: ['a|b', 'c'],
    total: '1,200.50',
    reply: 'Hi | there @ 5',
    lines: [{ item: 'Tea' }],
  };
  const records = traffic('a', 2, more);
  const w = await checked(records, [fine('a0'), wrong('a1', { outputs: { total: 7, tags: [] } })], changes);
  const { fingerprint } = expectStatus(await w.add(), 201);

  const bySheet = await liveWorkflow({}, changes);
  const sheet = [records[0], { ...records[1], total: 7, tags: [] }];
  expect(expectStatus(await bySheet.send('POST', '/keys', sheet), 201).fingerprint).toBe(fingerprint);
  expect((await w.get('/inputs')).data[0].input).toEqual({ text: 'ticket a0', meta: { to: ['x'] } });
  expect((await w.post('again', records)).headline.silent_error_rate).toMatchObject({ count: 1, of: 2 });
});

it('a key with routes gets the right route for each verdict', async () => {
  const records = [
    ...traffic('out', 4),
    ...traffic('held', 1, { route: 'ASK' }),
    ...traffic('spam', 1, { route: 'SPAM' }),
  ];
  const checks = [
    fine('out0'),
    wrong('out1', BUG),
    wrong('out2', { route: 'ASK' }),
    wrong('out3'),
    fine('held0'),
    fine('spam0'),
  ];
  const w = await checked(records, checks, { routing: { ...LIVE_CONFIG.routing, gold_field: 'gold' } });
  expectStatus(await w.add(), 201);
  const routes = (await w.answers()).map(({ id, expected_route }) => [id, expected_route]);
  expect(Object.fromEntries(routes)).toEqual({ out0: 'OUT', out1: 'OUT', out2: 'ASK', held0: 'OUT', spam0: 'SPAM' });
  expect(
    (
      await w.post(
        'again',
        records.filter(({ id }) => id !== 'out3'),
      )
    ).headline,
  ).toMatchObject({
    silent_error_rate: { count: 2, of: 3 },
    needless_reviews: 1,
  });
});

it('names each record that has no whole answer, and adds the others', async () => {
  const records = [...traffic('a', 5), ...traffic('odd', 1, { kind: 'refund' })];
  const checks = [
    fine('a0'),
    wrong('a1', { outputs: { kind: 'bill' } }),
    wrong('a2', { route: 'ASK' }),
    fine('a3'),
    fine('odd0'),
  ];
  const w = await checked(records, checks);
  expectStatus(await w.send('DELETE', '/live/records/a3/input'), 204);
  const { warnings } = expectStatus(await w.add(), 201);
  expect(warnings.filter(({ code }) => code === 'checks_left_out').map(({ message }) => message)).toEqual([
    expect.stringMatching(/\(a1, a2\).*no other answer/),
    expect.stringMatching(/\(a3\).*erased/),
    expect.stringMatching(/\(odd0\).*"refund"/),
  ]);
  expect(idsOf(await w.answers())).toEqual(['a0']);
});

it("where the route is an output's label, the key's route and label agree", async () => {
  const routing = { field: 'kind', gold_field: 'gold', map: { bill: 'auto', bug: 'review' } };
  const records = [...traffic('a', 2), ...traffic('held', 1, { kind: 'bug' })];
  const w = await checked(records, [fine('a0'), wrong('a1', BUG), fine('held0')], { routing });
  expectStatus(await w.add(), 201);
  expect((await w.answers()).map(({ expected_route, expected }) => [expected_route, expected.kind])).toEqual([
    ['bill', 'bill'],
    ['bug', 'bug'],
    ['bug', 'bug'],
  ]);
});

it('where the gate routes, the errors found are the errors of a run', async () => {
  const records = traffic('a', 3, (i) => ({ route: undefined, sure: i === 2 ? 0.3 : 0.9 }));
  const changes = { routing: { by: 'gate' }, thresholds: { auto_publish: { kind: 0.8 } } };
  const w = await checked(records, [fine('a0'), wrong('a1', BUG), fine('a2')], changes);
  expectStatus(await w.add(), 201);
  expect((await w.post('again', records)).headline).toMatchObject({
    silent_error_rate: { count: 1, of: 2 },
    needless_reviews: 1,
  });
});

it('an error is not keyed as right because its check names the route that it took', async () => {
  const routing = { ...LIVE_CONFIG.routing, gold_field: 'gold' };
  const w = await checked(traffic('a', 1), [wrong('a0', { route: 'OUT' })], { routing });
  expectRefusal(await w.add(), 422, 'no other answer');
});

it('a failed call gives the key no empty answer', async () => {
  const records = [{ id: 'a0', text: 'x', route: 'ASK', error: 'timeout' }];
  const w = await checked(records, [fine('a0')], { outputs: { tags: { type: 'set' } } });
  expectRefusal(await w.add(), 422, 'says nothing of tags');
});

it("numbers keep their meaning when the workflow's decimal mark is not the key's", async () => {
  const outputs = { total: { type: 'number' }, lines: { type: 'rows', fields: { price: { type: 'number' } } } };
  const records = traffic('a', 1, { total: '1.200', lines: [{ price: '2,50' }] });
  const w = await checked(records, [fine('a0')], { outputs, input: { predictions: { decimal: ',' } } });
  expectStatus(await w.add(), 201);
  expect((await w.answers())[0].expected).toEqual({ total: '1200', lines: [{ price: '2.5' }] });
});

describe('with a key already', () => {
  it("replaces no record that only shares its id, and keeps a replaced record's traps", async () => {
    const w = await checked(traffic('a', 2), [wrong('a0', BUG), wrong('a1', BUG)], { trap_field: 'trap' });
    const sheet = traffic('a', 2, (i) => (i === 0 ? { text: 'an exam question' } : { trap: 'sarcasm' }));
    expectStatus(await w.send('POST', '/keys', sheet), 201);
    const { warnings } = expectStatus(await w.add('?reason=March'), 201);
    expect(warnings).toContainEqual({
      code: 'checks_left_out',
      message: expect.stringMatching(/\(a0\).*another input/),
    });
    expect(await w.answers()).toMatchObject([
      { input: 'an exam question', expected: { kind: 'bill' } },
      { expected: { kind: 'bug' }, traps: ['sarcasm'] },
    ]);
  });

  it('adds only what is new, and replaces an answer only for a reason', async () => {
    const w = await checked(traffic('a', 3), [fine('a0')]);
    expectStatus(await w.send('POST', '/keys', traffic('exam', 2)), 201);
    expect(expectStatus(await w.add(), 201).changes.added).toEqual(['a0']);
    expect(expectStatus(await w.add(), 200).warnings).toEqual([]);

    await w.record([wrong('a0', BUG), fine('a1')]);
    const { changes, warnings } = expectStatus(await w.add(), 201);
    expect([changes.added, changes.changed]).toEqual([['a1'], []]);
    expect(warnings).toContainEqual({ code: 'checks_left_out', message: expect.stringMatching(/\(a0\).*reason/) });
    expect(expectStatus(await w.add('?reason=Checked again'), 201).changes.changed).toEqual(['a0']);
    expect(idsOf(await w.answers())).toEqual(['a0', 'a1', 'exam0', 'exam1']);
  });

  it("erasing a live input erases the key's copy of it, and no record that only shares its id", async () => {
    const w = await checked(traffic('a', 2), [fine('a0')]);
    expectStatus(await w.send('POST', '/keys?add=true', [{ id: 'a1', text: 'an exam question', kind: 'bug' }]), 201);
    const { fingerprint } = expectStatus(await w.add(), 201);
    for (const id of ['a0', 'a0', 'a1']) expectStatus(await w.send('DELETE', `/live/records/${id}/input`), 204);
    expect(await w.answers()).toMatchObject([{ id: 'a1', input: 'an exam question' }]);
    expect(JSON.stringify(await w.get(`/keys/${fingerprint}/records`))).not.toContain('ticket a0');
  });

  it('does not bring back a record that was erased from it', async () => {
    const w = await checked(traffic('a', 3), [fine('a0'), fine('a1'), fine('a2')]);
    expectStatus(await w.add(), 201);
    expect((await w.send('DELETE', '/keys/current/records/a0')).status).toBeLessThan(300);
    expectStatus(await w.add(), 200);
    expect(idsOf(await w.answers())).toEqual(['a1', 'a2']);
  });

  it('warns on the reports of only those keys that have checked records', async () => {
    const w = await checked(traffic('a', 1), [fine('a0')]);
    expectStatus(await w.send('POST', '/keys', traffic('exam', 2)), 201);
    await w.post('before', traffic('exam', 2));
    expectStatus(await w.add(), 201);
    await w.post('after', [...traffic('exam', 2), ...traffic('a', 1)]);
    expect(codesOf((await w.get('/runs/before/report')).warnings)).not.toContain('key_from_checks');
    expect((await w.get('/runs/after/report')).warnings).toContainEqual({
      code: 'key_from_checks',
      message: expect.stringContaining("1 of this key's 3 records"),
    });
  });
});

it('refuses to freeze a first key from nothing', async () => {
  const w = await checked(traffic('a', 1), [wrong('a0')]);
  expectRefusal(await w.add(), 422, 'a0');
});

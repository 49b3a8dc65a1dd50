import { describe, expect, it } from 'vitest';
import { expectRefusal, expectStatus, file, newWorkflow } from '../support/api.ts';

const config = { outputs: { tags: { type: 'set' } }, routing: { map: { OUT: 'auto' } } };
const key = ['a', 'b'].map((id) => ({ id, tags: ['x'] }));
const runWith = (a, b = a) => [a, b].map((more, i) => ({ ...key[i], route: 'OUT', ...more }));

it('a run is regraded by a new group only where it kept one label for every record', async () => {
  const workflow = await newWorkflow(config, key);
  await workflow.post('single', runWith({ desk: 'north' }, { desk: 'south' }));
  await workflow.post('listed', runWith({ desk: ['north', 'south'] }, { desk: 'south' }));
  await workflow.post('joined', runWith({ desk: 'north | south' }, { desk: 'south' }));
  const grouped = { ...config, groups: { desk: { field: 'desk', from: 'predictions' } } };
  expectStatus(await workflow.send('PUT', '', grouped), 200);

  const { groups } = await workflow.get('/runs/single/report?config=current');
  expect(groups.desk.map((row) => row.name)).toEqual(['north', 'south']);
  for (const name of ['listed', 'joined'])
    expectRefusal(await workflow.send('GET', `/runs/${name}/report?config=current`), 409, 'desk', 'another name');
  for (const path of [
    '/comparison?before=listed&after=joined',
    '/variance?runs=single,listed',
    '/key-gaps?runs=listed',
  ])
    expectStatus(await workflow.send('GET', `${path}&config=current`), 200);
});

describe('a regrade agrees with the same file posted afresh, or is refused', () => {
  const csv = (column, a, b = a) => file(`id,route,tags,${column}\na,OUT,x@0.5,${a}\nb,OUT,x@0.5,${b}\n`, 'text/csv');
  const stating = (value) => file(`id,route,tags\na,OUT,x\nb,OUT,${value}\n`, 'text/csv');
  const gated = { thresholds: { auto_publish: { tags: 'min_conf' } }, release: { fail_on: 'critical' } };
  const marked = (mark) => ({ whatif: { movable_field: 'by', movable_values: [mark] } });
  const grouped = { groups: { desk: { field: 'desk', from: 'predictions' } } };
  const allowing = (...more) => ({ allowed_values: { tags: ['x', ...more] } });
  const crowd = Object.fromEntries(Array.from({ length: 50 }, (_, i) => [`a${i}`, i]));

  async function regrade(before, run, after) {
    const workflow = await newWorkflow({ ...config, ...before }, key);
    const stored = await workflow.post('old', run);
    expectStatus(await workflow.send('PUT', '', { ...config, ...after }), 200);
    return { workflow, stored, answer: await workflow.send('GET', '/runs/old/report?config=current') };
  }

  it.each([
    ['which it kept as "Min Conf"', {}, csv('Min Conf', 0.9), gated],
    ['which it kept as "MinConf"', {}, runWith({ min_conf: 0.9 }, { MinConf: 0.9 }), gated],
    ['which record b did not keep', {}, runWith({ min_conf: 0.9 }, { ...crowd, min_conf: 0.9 }), gated],
    ['named by, which it kept as "By"', {}, csv('By', 'gate'), marked('gate')],
    ['the one label "gate | rule"', {}, csv('by', 'gate | rule'), marked('gate')],
    ['named desk', {}, csv('desk', '"[""north""]"'), grouped],
  ])('refused: %s', async (words, before, run, after) => {
    const { workflow, stored, answer } = await regrade(before, run, after);
    const remedies = ['under another name', `config=${stored.config}`];
    expect(expectRefusal(answer, 409, words, ...remedies).code).toBe('run_read_differently');
    expectStatus(await workflow.send('GET', `/runs/old/report?config=${stored.config}`), 200);
  });

  it('refused: a mark that was read as part of the key, and so not kept', async () => {
    const { workflow } = await regrade({ trap_field: 'by' }, csv('by', 'gate'), marked('gate'));
    expectStatus(await workflow.send('POST', '/keys', key), 200);
    expectRefusal(await workflow.send('GET', '/runs/old/report?config=current'), 409, 'which record a did not keep');
  });

  it.each([
    ['a threshold that is blank for some', {}, csv('min_conf', '0.90', ''), gated, 1],
    ['a threshold that the run never had', {}, runWith(), gated, 0],
    ['a group on an output', {}, runWith(), { groups: { said: { field: 'tags', from: 'predictions' } } }, 0],
    ['a mark that the run never had', {}, runWith(), marked('gate'), 0],
    ['a mark that is blank for some', {}, csv('by', 'gate', ''), marked('gate'), 0],
    ['a value that is listed as it was kept', {}, stating('3.0'), allowing('3.0'), 0],
    ['JSON text, which is never respelled', allowing(3), runWith({ tags: ['3.0'] }), allowing(3, 4), 0],
    ['a JSON label that holds the separator', grouped, runWith({ desk: 'a|b' }), { ...grouped, ...allowing() }, 0],
  ])('alike: %s', async (_, before, run, after, safeguardFailures) => {
    const { workflow, answer } = await regrade(before, run, after);
    expectStatus(answer, 200);
    expect(answer.body.headline.safeguard_failures).toBe(safeguardFailures);
    expect(answer.body.headline).toEqual((await workflow.post('fresh', run)).headline);
  });
});

it("names config=current when the run's own config lacks what the key now has", async () => {
  const workflow = await newWorkflow({ ...config, allowed_values: { tags: ['x'] } }, key);
  await workflow.post('a', runWith());
  expectStatus(await workflow.send('PUT', '', config), 200);
  expectStatus(await workflow.send('POST', '/keys?reason=New', [key[0], { id: 'b', tags: ['y'] }]), 201);
  expectRefusal(await workflow.send('GET', '/runs/a/report?key=current'), 409, 'ask with config=current');
  expectStatus(await workflow.send('GET', '/runs/a/report?key=current&config=current'), 200);
});

it("key gaps follow a key that has outgrown the run's config", async () => {
  const allowing = (...tags) => ({ ...config, allowed_values: { tags } });
  const workflow = await newWorkflow(allowing('x', 'y'), key);
  await workflow.post('a', runWith({ tags: ['x', 'z'] }, { tags: ['x', 'y'] }));
  expectStatus(await workflow.send('PUT', '', allowing('x', 'y', 'z')), 200);
  const rulings = [{ id: 'a', output: 'tags', value: 'z', ruling: 'add' }];
  expectStatus(await workflow.send('POST', '/rulings', { rulings }), 201);

  expect((await workflow.get('/key-gaps?runs=a')).data).toMatchObject([{ id: 'b', value: 'y' }]);
});

describe('input fields listed in another order', () => {
  const inputs = { from: 'Oslo', to: 'Rome' };
  const sheet = key.map((record) => ({ ...record, ...inputs }));

  it('change no input: runs are taken and checked, and the key needs no freezing', async () => {
    const { send, post, get, key: frozen } = await newWorkflow({ ...config, input_field: ['from', 'to'] }, sheet);
    await post('before', runWith(inputs));
    expectStatus(await send('PUT', '', { ...config, input_field: ['to', 'from'] }), 200);
    await post('after', runWith(inputs));
    expectStatus(await send('POST', '/runs/parts/records', runWith(inputs)[0]), 200);
    expectRefusal(await send('POST', '/runs', runWith({ from: 'Rome', to: 'Oslo' })), 422, 'from');
    expect(expectStatus(await send('POST', '/keys', sheet), 200).fingerprint).toBe(frozen.fingerprint);
    expectStatus(await send('POST', '/keys', [...sheet, { ...sheet[0], id: 'c' }]), 201);
    expect((await get('/keys/current/records')).data.map(({ input }) => input)).toEqual([inputs, inputs, inputs]);
    expect((await get('/comparison?before=before&after=after&key=current')).verdict).toBe('no_change');
  });

  it('leave two keys comparable even where each was frozen in its own order', async () => {
    const { send, post, get } = await newWorkflow({ ...config, input_field: ['from', 'to'] }, sheet);
    await post('a', runWith());
    for (const input_field of [['to'], ['to', 'from']]) {
      await send('PUT', '', { ...config, input_field });
      expectStatus(await send('POST', '/keys?reason=Inputs', sheet), 201);
    }
    expect((await get('/runs/a?key=current&config=current')).headline.silent_error_rate.of).toBe(2);
  });
});

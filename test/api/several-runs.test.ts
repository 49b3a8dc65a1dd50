import { describe, expect, it } from 'vitest';
import { expectRefusal, expectStatus, newWorkflow } from '../support/api.ts';
import { codesOf, edited, namesOf, tickets, ticketWorkflow } from '../support/workflows.ts';

const { config, key, run } = tickets();
const fixed = edited(run, '007', { route: 'ESCALATE' });
const outage = edited(fixed, '230', { scored: false });

describe('variance', () => {
  it('by version leaves out discarded, collecting and outage runs and those of other records, and says so', async () => {
    const { send, post, get } = await newWorkflow(config, key.slice(1));
    await post('smaller', run.slice(1), 'v1');
    await send('POST', '/keys', key);
    for (const [name, records] of Object.entries({ a: run, b: fixed, down: outage, discarded: run }))
      await post(name, records, 'v1');
    await post('elsewhere', run, 'v2');
    await send('PATCH', '/runs/discarded', { discarded: 'wrong model' });
    await send('POST', '/runs/open/records?version=v1', run[0]);

    const variance = await get('/variance?version=v1');
    expect(variance).toMatchObject({
      runs: ['a', 'b'],
      worst: { run: 'a' },
      distinct_records_out: 4,
      unstable: [{ id: '007' }],
    });
    expect(variance.metrics.silent_error_rate).toMatchObject({ min: 0, max: 0.25, mean: 0.125, spread: 0.25 });
    expect(Object.fromEntries(variance.left_out.map(({ name, reason }) => [name, reason]))).toEqual({
      down: expect.stringContaining('outage'),
      discarded: expect.stringContaining('wrong model'),
      open: expect.stringContaining('1 of 6'),
      smaller: expect.stringContaining('other records'),
    });
    expect(await get('/variance?version=v1&format=text')).toContain('1 of 4');

    expectRefusal(await send('GET', '/variance?runs=a,smaller'), 409, 'smaller', '007');
    expectRefusal(await send('GET', '/variance?runs=a,open'), 409, 'open');
    const named = await get('/variance?runs=a,down,discarded');
    expect(codesOf(named.warnings)).toEqual(expect.arrayContaining(['outage', 'discarded_run']));
  });

  it('uses the newest 20 runs of a version, and refuses to be given more by name', async () => {
    const { send, post, get } = await ticketWorkflow();
    const names = Array.from({ length: 21 }, (_, i) => `n${i}`);
    for (const name of names) await post(name, run, 'v1');
    const { runs, left_out } = await get('/variance?version=v1');
    expect([runs, namesOf(left_out)]).toEqual([names.slice(1), ['n0']]);
    expectStatus(await send('GET', `/variance?runs=${names.slice(1)}`), 200);
    expectRefusal(await send('GET', `/variance?runs=${names}`), 422, '20');
  });

  it('names the runs that are too few or unknown', async () => {
    const { send, post } = await ticketWorkflow();
    await post('only', run, 'v1');
    for (const query of ['version=v1', 'runs=only,only'])
      expectRefusal(await send('GET', `/variance?${query}`), 422, 'only');
    expectRefusal(await send('GET', '/variance?version=v9'), 422, 'v9');
    expectRefusal(await send('GET', '/variance?runs=only,x1,x2'), 404, 'x1', 'x2');
    for (const query of ['', 'version=v1&runs=only']) expectRefusal(await send('GET', `/variance?${query}`), 400);
  });
});

describe('a comparison of versions', () => {
  it('uses every usable run of each, and lists the others', async () => {
    const { send, post, get } = await ticketWorkflow();
    for (const [name, records] of Object.entries({ a: run, b: run, down: outage })) await post(name, records, 'v1');
    for (const name of ['c', 'd', 'dropped']) await post(name, fixed, 'v2');
    await send('PATCH', '/runs/dropped', { discarded: 'wrong model' });
    await send('POST', '/runs/open/records?version=v2', run[0]);
    expect(await get('/comparison?before_version=v1&after_version=v2')).toMatchObject({
      before: { version: 'v1', runs: ['a', 'b'] },
      after: { version: 'v2', runs: ['c', 'd'] },
      left_out: [{ name: 'down' }, { name: 'dropped' }, { name: 'open' }],
      paired: { silent_errors: { fixed_ids: ['007'] } },
    });
    expect(await get('/comparison?before_version=v1&after=b')).toMatchObject({
      before: { runs: ['a'] },
      after: { version: null },
    });
    expect(await get('/comparison?before_version=v1&after_version=v2&format=junit')).toContain('failures="0"');
    expectRefusal(await send('GET', '/comparison?before_version=v1&after_version=v3'), 404, 'v3');
    for (const query of ['before=a', 'before=a&after=c&after_version=v2'])
      expectRefusal(await send('GET', `/comparison?${query}`), 400, 'after_version');
  });

  it('is unreliable when a side, or both, has no usable run', async () => {
    const { post, get } = await ticketWorkflow();
    await post('a', run, 'v1');
    await post('down', outage, 'v2');
    for (const before of ['v1', 'v2']) {
      const { verdict, regressions } = await get(`/comparison?before_version=${before}&after_version=v2`);
      expect([verdict, codesOf(regressions)]).toEqual(['unreliable', ['unreliable']]);
    }
  });

  it('uses each record of a key that grew in the runs that have it', async () => {
    const { send, post, get } = await newWorkflow(config, key.slice(1));
    await post('small', run.slice(1), 'v1');
    await send('POST', '/keys', key);
    await post('whole', run, 'v1');
    await post('new', fixed, 'v2');
    expect(await get('/comparison?before_version=v1&after_version=v2')).toMatchObject({
      records: 6,
      new_records: null,
      before: { runs: ['small', 'whole'] },
      paired: { silent_errors: { fixed_ids: ['007'] } },
    });
  });

  it('says in its summary that a run was left out', async () => {
    const { send, post, get } = await ticketWorkflow();
    await post('a', run, '7');
    await post('good', fixed, '8');
    await post('bad', run, '8');
    const summary = async () => (await get('/comparison?before_version=7&after_version=8')).summary;
    expect(await summary()).not.toContain('left out');
    await send('PATCH', '/runs/bad', { discarded: 'Unlucky' });
    expect(await summary()).toContain('1 run was left out.');
  });

  it('can have a version as its baseline', async () => {
    const { send, post, get } = await ticketWorkflow();
    for (const name of ['a', 'b']) await post(name, run, '7');
    await post('c', fixed, '8');
    await post('down', outage, '9');
    await send('PUT', '/baseline', { run: 'a' });
    expect(expectStatus(await send('PUT', '/baseline', { version: 7 }), 200)).toEqual({ version: '7' });
    expectRefusal(await send('PUT', '/baseline', { version: '6' }), 404, '6');
    expectRefusal(await send('PUT', '/baseline', { version: '9' }), 422, 'outage');
    for (const body of [{}, { run: 'a', version: '7' }])
      expectRefusal(await send('PUT', '/baseline', body), 422, 'either');
    expect(await get('')).toMatchObject({ baseline: null, baseline_version: '7' });
    expect((await get('/activity')).data[0]).toMatchObject({ action: 'baseline_version_set', subject: '7' });
    expect((await get('/comparison?after_version=8')).before.runs).toEqual(['a', 'b']);
    for (const name of ['a', 'b']) await send('PATCH', `/runs/${name}`, { version: '6' });
    expectRefusal(await send('GET', '/comparison?after_version=8'), 409, 'The baseline, version 7, no longer');
  });
});

describe('a comparison', () => {
  it('is against the baseline, which must be a graded run that counts', async () => {
    const { send, post, get } = await ticketWorkflow();
    await post('41', run);
    await post('b', fixed);
    await send('POST', '/runs/open/records', run[0]);
    expectRefusal(await send('GET', '/comparison?after=b'), 409, 'baseline');
    expect(expectStatus(await send('PUT', '/baseline', { run: 41 }), 200)).toEqual({ run: '41' });
    const comparison = await get('/comparison?after=b');
    expect(comparison).toMatchObject({
      before: { run: '41' },
      paired: { silent_errors: { fixed_ids: ['007'], broke: 0 } },
    });
    expect(codesOf(comparison.warnings)).toContain('no_noise');
    for (const format of ['text', 'markdown'])
      expect(await get(`/comparison?after=b&format=${format}`)).toContain('007');

    await send('PATCH', '/runs/b', { discarded: 'wrong model' });
    for (const [name, status] of Object.entries({ b: 409, open: 409, unknown: 404 }))
      expectRefusal(await send('PUT', '/baseline', { run: name }), status, name);
    expect((await get('')).baseline).toBe('41');
  });

  it("takes its noise from the version's own variance, and no evidence from an outage", async () => {
    const { post, get } = await ticketWorkflow();
    await post('a', run, 'v1');
    await post('down', outage, 'v1');
    await post('new', fixed, 'v2');
    const noise = async () => (await get('/comparison?before=a&after=new')).changes.silent_error_rate.noise;
    expect(await noise()).toBeNull();
    await post('b', edited(run, '230', { route: 'ANSWER' }), 'v1');
    expect(await noise()).toEqual({ spread: expect.closeTo(1 / 4 - 1 / 5, 9), runs: 2, verdict: 'beyond' });
    const { verdict, regressions } = await get('/comparison?before=a&after=down');
    expect([verdict, codesOf(regressions)]).toEqual(['unreliable', ['unreliable']]);
  });

  it('pairs the records that both runs have with the same input, in either order', async () => {
    const { send, post, get } = await newWorkflow(config, key.slice(0, 5));
    await post('old', run.slice(0, 5));
    await send('POST', '/keys?reason=grown', edited(key, '012', { message: 'Harder' }));
    await post('new', edited(fixed, '012', { message: 'Harder' }));
    for (const query of ['before=old&after=new', 'before=new&after=old']) {
      const { records, before, after, warnings } = await get(`/comparison?${query}`);
      expect([records, before.headline.straight_through.of, after.headline.straight_through.of]).toEqual([4, 4, 4]);
      expect(codesOf(warnings)).toContain('different_records');
    }
  });

  it('names runs that have no record in common', async () => {
    const { send, post } = await newWorkflow(config, key.slice(0, 3));
    await post('first', run.slice(0, 3));
    await send('POST', '/keys?reason=replaced', key.slice(3));
    await post('second', run.slice(3));
    expectRefusal(await send('GET', '/comparison?before=first&after=second'), 409, 'first', 'second');
    expectRefusal(await send('GET', '/key-gaps?runs=first'), 409, 'first');
  });

  it('shows what a change of key alone did', async () => {
    const { send, post, get, key: first } = await ticketWorkflow();
    await post('a', run);
    const second = expectStatus(
      await send('POST', '/keys?reason=stricter', edited(key, '104', { topics: ['thanks'] })),
      201,
    );
    expect(await get(`/comparison?before=a&after=a&before_key=${first.fingerprint}&key=current`)).toMatchObject({
      before: { key: first.fingerprint },
      after: { key: second.fingerprint },
      paired: { silent_errors: { fixed: 0, broke_ids: ['104'] } },
      summary: expect.stringContaining('graded on different keys'),
    });
  });

  it.each([
    [{ severity: { 'SP-FORBIDDEN': 'low' } }, true],
    [{ wrong_when: 'gold_route' }, true],
    [{ calibration: { buckets: 0.2 } }, false],
  ])('says in its summary whether %j changed what counts as an error', async (settings, isSaid) => {
    const { send, post, get } = await ticketWorkflow();
    await post('a', run);
    expectStatus(await send('PUT', '', { ...config, ...settings }), 200);
    await post('b', run);
    const { summary } = await get('/comparison?before=a&after=b');
    expect(summary.includes('what counts as an error changed')).toBe(isSaid);
  });
});

it('the noise in a comparison outlives a later run of the version on a grown key', async () => {
  const { send, post, get } = await newWorkflow(config, key.slice(0, -1));
  await post('a', run.slice(0, -1), 'v1');
  await post('b', fixed.slice(0, -1), 'v1');
  await post('new', fixed.slice(0, -1), 'v2');
  const noise = async () => (await get('/comparison?before=a&after=new')).changes.silent_error_rate.noise;
  const before = await noise();
  expect(before).toMatchObject({ runs: 2 });
  await send('POST', '/keys', key);
  await post('later', run, 'v1');
  expect(await noise()).toEqual(before);
});

it('key gaps by version name the runs that they left out', async () => {
  const { post, get } = await ticketWorkflow();
  await post('a', run, 'v1');
  await post('down', outage, 'v1');
  expect((await get('/key-gaps?version=v1')).left_out).toEqual([
    { name: 'down', reason: expect.stringContaining('outage') },
  ]);
});

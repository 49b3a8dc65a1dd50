import { describe, expect, it } from 'vitest';
import { expectRefusal, expectStatus, file, newWorkflow } from '../support/api.ts';
import { codesOf } from '../support/workflows.ts';

const csv = (text) => file(text, 'text/csv');
const gatedAt = (threshold) => ({
  outputs: { intent: { type: 'label', confidence_field: 'sure', decline: { values: ['unsure'] } } },
  routing: { by: 'gate' },
  thresholds: { auto_publish: { intent: threshold } },
});
const KEY = csv('id,intent\n1,a\n2,a\n3,b\n4,b\n5,b\n6,b\n');
/** Record 2 is wrong at 85%. Records 3 to 6 are unsure, of unknown confidence, failed and declined. */
const RUN = csv('id,intent,sure,error\n1,a,95%,\n2,b,85%,\n3,b,79%,\n4,b,,\n5,,,Timed out\n6,unsure,99%,\n');

const routesOf = async ({ get }, run) => (await get(`/runs/${run}/records`)).data.map(({ route }) => route);

describe('routes that follow from the gate', () => {
  it('let out only what passes it', async () => {
    const workflow = await newWorkflow(gatedAt(0.85), KEY);
    const { headline } = await workflow.post('a', RUN);
    expect(await routesOf(workflow, 'a')).toEqual(['auto', 'auto', 'review', 'review', 'review', 'review']);
    expect(headline).toMatchObject({ silent_error_rate: { count: 1, of: 2 }, safeguard_failures: 0 });
  });

  it('are not worked out for a run with no confidences to go by', async () => {
    const config = gatedAt(0.85);
    const { send } = await newWorkflow(config, KEY);
    const renamed = csv((await RUN.text()).replace('sure', 'score'));
    expectRefusal(await send('POST', '/runs', renamed), 422, 'No record has the field sure');
    expectStatus(await send('PUT', '', { ...config, outputs: { intent: { type: 'label' } } }), 200);
    expectRefusal(await send('POST', '/runs', renamed), 422, 'score', 'outputs.intent.confidence_field');
  });

  it('are the same for records that arrive one by one', async () => {
    const { post, send, get } = await newWorkflow(gatedAt(0.85), KEY);
    const [header, ...rows] = (await RUN.text()).trim().split('\n');
    for (const row of rows) expectStatus(await send('POST', '/runs/parts/records', csv(`${header}\n${row}`)), 200);
    expect((await get('/runs/parts')).fingerprint).toBe((await post('whole', RUN)).fingerprint);
  });

  it('stay with a run when the threshold changes, so that a comparison shows the change', async () => {
    const { post, send, get } = await newWorkflow(gatedAt(0.85), KEY);
    await post('a', RUN);
    expectStatus(await send('PUT', '', gatedAt(0.9)), 200);
    await post('b', RUN);
    const { before, after } = await get('/comparison?before=a&after=b');
    expect(before.headline).toMatchObject({ silent_error_rate: { count: 1, of: 2 }, safeguard_failures: 0 });
    expect(after.headline.silent_error_rate).toMatchObject({ count: 0, of: 1 });
    const regraded = await get('/runs/a/report?config=current');
    expect(regraded.headline).toEqual(before.headline);
    expect(codesOf(regraded.warnings)).toContain('routes_kept');
  });

  it("meet a key's own routes by class, whatever their names", async () => {
    const map = { billing: 'auto', sales: 'auto', person: 'review' };
    const config = { ...gatedAt(0.5), routing: { by: 'gate', gold_field: 'should', map } };
    const { post } = await newWorkflow(config, csv('id,intent,should\n1,a,billing\n2,a,sales\n3,a,person\n'));
    const { headline } = await post('a', csv('id,intent,sure\n1,a,1\n2,a,1\n3,a,1\n'));
    expect(headline.silent_error_rate).toMatchObject({ count: 1, of: 3 });
  });
});

describe('a workflow that lets everything out', () => {
  const config = { ...gatedAt(0.85), routing: { by: 'all_auto' }, thresholds: undefined };

  it('lets out its failed calls too, which is a safeguard failure', async () => {
    const workflow = await newWorkflow(config, KEY);
    expect((await workflow.post('a', RUN)).headline.safeguard_failures).toBe(1);
    expect(new Set(await routesOf(workflow, 'a'))).toEqual(new Set(['auto']));
  });

  it('can be compared with the same answers behind a gate', async () => {
    const { post, send, get } = await newWorkflow(config, KEY);
    await post('a', RUN);
    expectStatus(await send('PUT', '', gatedAt(0.9)), 200);
    await post('b', RUN);
    const { before, after } = await get('/comparison?before=a&after=b');
    expect([before, after].map(({ headline }) => headline.straight_through.count)).toEqual([6, 1]);
  });
});

it('points a run that has no route column to routing.by', async () => {
  const { send } = await newWorkflow({ ...gatedAt(0.85), routing: { map: { SEND: 'auto' } } }, KEY);
  expectRefusal(await send('POST', '/runs', RUN), 422, 'routing.by', 'all_auto');
});

it.each([
  [{ thresholds: undefined }, 'thresholds.auto_publish'],
  [{ routing: { by: 'gate', field: 'route' } }, 'routing.field'],
  [{ routing: { by: 'gate', map: { review: 'block' } } }, 'can only mean "review"'],
])('refuses a rule with %j', async (changes, words) => {
  const { send } = await newWorkflow(gatedAt(0.85));
  expectRefusal(await send('PUT', '', { ...gatedAt(0.85), ...changes }), 422, words);
});

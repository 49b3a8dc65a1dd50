import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../src/limits.ts';
import { expectRefusal, expectStatus, newWorkflow, sql } from '../support/api.ts';
import { namesOf, tagged } from '../support/workflows.ts';

const { config, key, run } = tagged(10);
const RIGHT = { headline: { silent_error_rate: { count: 1 } }, release: { passed: false } };

/** Runs a, b and c, with a function that makes their results those of an older judging, which found no error. */
async function graded() {
  const workflow = await newWorkflow({ ...config, release: { fail_on: 'low' } }, key);
  for (const name of 'abc') await workflow.post(name, run, 'v');
  const outdate = (size = 100) =>
    sql(
      `update runs set judging = 1, size = $2, result = jsonb_set(jsonb_set(result::jsonb,
        '{headline,silent_error_rate,count}', '0'), '{release,passed}', 'true')::text
      from workflows where workflows.id = workflow_id and team_id = $1`,
      [workflow.team.id, size],
    );
  return { ...workflow, outdate };
}

describe('a result that an older judging stored', () => {
  it('is worked out again wherever it would be shown', async () => {
    const { team, send, get, outdate } = await graded();
    for (const shown of [
      () => get('/runs/a'),
      async () => (await get('/runs')).data[2],
      async () => (await team.send('GET', '/v1/workflows')).body.data[0].latest_run,
      async () => (await send('POST', '/runs?name=a&version=v', run)).body,
      async () => (await send('POST', '/runs?name=a&version=v&dry_run=true', run)).body,
      async () => (await send('PATCH', '/runs/a', { note: 'Seen' })).body,
    ]) {
      await outdate();
      expect(await shown()).toMatchObject(RIGHT);
    }
  });

  it('gives a comparison no false noise', async () => {
    const { get, outdate } = await graded();
    const sound = await get('/comparison?before=a&after=b');
    await outdate();
    expect(await get('/comparison?before=a&after=b')).toEqual(sound);
  });

  it('ends a page early where there is too much to judge, and is judged only once', async () => {
    const { get, outdate } = await graded();
    await outdate(LIMITS.bytesJudgedAgain / 2);
    const first = await get('/runs');
    expect(first.data).toMatchObject([RIGHT, RIGHT]);
    expect(await get(`/runs?cursor=${first.next_cursor}`)).toMatchObject({ data: [RIGHT], next_cursor: null });
    expect(namesOf((await get('/runs')).data)).toEqual(['c', 'b', 'a']);
  });

  it('is caught up with over several requests by a job that needs every run', async () => {
    const { send, outdate } = await graded();
    await outdate(LIMITS.bytesJudgedAgain / 2);
    expectRefusal(await send('GET', '/variance?version=v'), 429, '1 of these runs');
    expectStatus(await send('GET', '/variance?version=v'), 200);
  });
});

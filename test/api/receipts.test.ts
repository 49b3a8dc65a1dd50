import { describe, expect, it } from 'vitest';
import { expectRefusal, expectStatus, newWorkflow } from '../support/api.ts';
import { codesOf } from '../support/workflows.ts';

const config = {
  input_field: 'text',
  outputs: { tags: { type: 'set', key_field: 'right' } },
  routing: { gold_field: 'should', map: { OUT: 'auto', ASK: 'review' } },
  release: {},
};
const keyOf = (right, should) => ['a', 'b'].map((id) => ({ id, text: `ticket ${id}`, right, should }));
const runWith = (fields) => ['a', 'b'].map((id) => ({ id, route: 'OUT', tags: ['x'], ...fields }));

async function withIngest(key = keyOf(['x'], 'OUT'), settings: object = config) {
  const workflow = await newWorkflow(settings, key);
  return { ...workflow, ingest: workflow.as(await workflow.team.token('ingest')) };
}

describe('a token that may not read', () => {
  const GUESSES = [{}, { right: ['x'] }, { should: 'OUT' }, { tags: ['X'] }, { right: ['x'], route: 'LOST' }];

  /** All that it is told, less what differs from one request to the next. */
  async function everyAnswer(key) {
    const { ingest, send } = await withIngest(key);
    const answers = [];
    for (const [i, guess] of GUESSES.entries()) {
      const run = runWith(guess);
      await send('POST', `/runs/parts-${i}/records`, { ...run[0], route: 'LOST', tags: ['X'], right: ['x'] });
      for (const [path, body] of [
        ['/runs?dry_run=true', run],
        ['/runs', run],
        [`/runs?name=whole-${i}`, run],
        [`/runs/parts-${i}/records?dry_run=true`, run[0]],
        [`/runs/parts-${i}/records`, run[0]],
        [`/runs/parts-${i}/records`, run[1]],
      ]) {
        const answer = await ingest('POST', path, body);
        answers.push({
          ...answer.body,
          http: answer.status,
          created_at: null,
          created_by_id: null,
          request_id: null,
          instance: null,
        });
      }
    }
    return answers;
  }

  it('gets the same answers whatever the key says', async () => {
    expect(await everyAnswer(keyOf(['x'], 'OUT'))).toEqual(await everyAnswer(keyOf(['y'], 'ASK')));
  });

  it.each([
    ['key_changed', { right: ['y'] }],
    ['value_case', { tags: ['X'] }],
  ])('has its run stored with %s, which then passes no release check', async (code, guess) => {
    const { ingest, send, get, post } = await withIngest();
    const run = runWith(guess);
    expectRefusal(await send('POST', '/runs?name=whole', run), 422);
    expectStatus(await ingest('POST', '/runs?name=whole&version=v', run), 201);
    for (const record of run) expectStatus(await ingest('POST', '/runs/parts/records?version=v', record), 200);
    for (const path of ['/runs/whole', '/runs/parts', '/runs/whole/report', '/runs/parts/report?key=current']) {
      const { warnings, release } = await get(path);
      expect(codesOf(warnings).filter((each) => each === code)).toEqual([code]);
      expect(codesOf(release.reasons)).toEqual([code]);
    }
    await post('sound', runWith({}), 'v');
    expect((await get('/comparison?before=sound&after=whole')).verdict).toBe('unreliable');
    expectRefusal(await send('GET', '/variance?version=v'), 422, '1 usable run');
    expect(codesOf((await get('/variance?runs=sound,whole')).warnings)).toContain(code);
  });

  it('has such a run fail in JUnit with no release check, and certify no policy', async () => {
    const key = Array.from({ length: 40 }, (_, i) => ({ id: `r${i}`, right: i % 2 ? 'x' : 'y' }));
    const plain = { outputs: { kind: { type: 'label', key_field: 'right' } }, routing: { by: 'all_auto' } };
    const { ingest, send, get } = await withIngest(key, plain);
    const sound = key.map((record) => ({ ...record, kind: record.right }));
    const question = { policies: [{ name: 'Hold x', hold_if: [{ output: 'kind', value: 'x' }] }], target: 0.2 };
    const outcomeOf = async (name, run) => {
      expectStatus(await ingest('POST', `/runs?name=${name}`, run), 201);
      const { chosen } = expectStatus(await send('POST', `/runs/${name}/what-if`, question), 200);
      return [chosen, (await get(`/runs/${name}/report?format=junit`)).includes('<failure')];
    };
    expect(await outcomeOf('sound', sound)).toEqual(['As run', false]);
    expect(await outcomeOf('at-odds', sound.with(0, { ...sound[0], right: 'x' }))).toEqual([null, true]);
  });

  it('is still refused a changed input', async () => {
    const { ingest } = await withIngest();
    expectRefusal(await ingest('POST', '/runs', runWith({ text: 'another' })), 422, 'text');
  });
});

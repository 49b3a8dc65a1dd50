import { describe, expect, it } from 'vitest';
import { createClient, dataOf } from '../../src/client/index.ts';
import { expectRefusal, expectStatus, newWorkflow } from '../support/api.ts';
import { onRealPostgres } from '../support/database.ts';
import { fixture } from '../support/fixtures.ts';
import { holdRows } from '../support/locks.ts';
import {
  codesOf,
  edited,
  namesOf,
  rowCounter,
  statusesOf,
  tagged,
  tickets,
  ticketWorkflow,
} from '../support/workflows.ts';

const { config, key, run } = tickets();
const { headline } = fixture('shapes/expected.json');
const other = edited(run, '007', { route: 'ESCALATE' });

describe('a whole run', () => {
  it('is graded as it is posted, and read back the same', async () => {
    const { team, key: frozen } = await ticketWorkflow();
    const posted = await team.client.postRun('w', run, { name: 'monday', version: 'v1' });
    expect(posted).toMatchObject({
      status: 'graded',
      key: frozen.fingerprint,
      headline,
      release: null,
      completed: true,
    });
    expect(posted).toMatchObject({ received: 6, expected: 6, missing: [], refused: [], created_by: 'admin' });
    expect(posted.summary).toContain('1 of 4');
    const params = { path: { workflow: 'w', run: 'monday' } };
    const read = await dataOf(team.client.GET('/v1/workflows/{workflow}/runs/{run}', { params }));
    expect(read).toEqual({ ...posted, completed: false });
  });

  it('counts once however often it is retried, and twice under two names', async () => {
    const workflow = await ticketWorkflow();
    const answers = await Promise.all(Array.from({ length: 16 }, () => workflow.send('POST', '/runs?name=a', run)));
    expect(statusesOf(answers)).toEqual([...Array(15).fill(200), 201]);
    expect(answers.filter(({ body }) => body.completed)).toHaveLength(1);
    expect((await workflow.post('b', run.toReversed())).fingerprint).toBe(answers[0].body.fingerprint);
    expect(await (await rowCounter(workflow))()).toMatchObject({ runs: 2, contents: 1 });
  });

  it('is still a retry after the key and config have moved on', async () => {
    const { send, post } = await ticketWorkflow();
    const warnings = [expect.objectContaining({ code: 'graded_earlier' })];
    const retry = { ...(await post('a', run)), completed: false, warnings };
    await send('POST', '/keys', [...key, { ...key[0], id: '300' }]);
    expect(expectStatus(await send('POST', '/runs?name=a', run), 200)).toEqual(retry);
    expectRefusal(await send('POST', '/runs?name=a', other), 422, '300');
    await send('PUT', '', { ...config, id_field: 'ticket' });
    expect(expectStatus(await send('POST', '/runs?name=a', run), 200)).toEqual(retry);
  });

  it('cannot take the name of other content, another version, or a collecting run', async () => {
    const workflow = await ticketWorkflow();
    const { send } = workflow;
    await workflow.post('a', run, 'v1');
    await send('POST', '/runs/b/records', run[0]);
    expectRefusal(await send('POST', '/runs?name=a&version=v1', other), 409, 'other content');
    expectRefusal(await send('POST', '/runs?name=a&version=v2', run), 409, 'version v1');
    expectRefusal(await send('POST', '/runs?name=b', other), 409, 'collecting');
    expect(await (await rowCounter(workflow))()).toMatchObject({ runs: 2, contents: 1 });
  });

  it('is named from its content, key, config and version when it has no name', async () => {
    const { send } = await ticketWorkflow();
    const names = [];
    const post = async (query, body) => names.push(expectStatus(await send('POST', `/runs${query}`, body), 201).name);
    await post('', run);
    expect(expectStatus(await send('POST', '/runs', run), 200).name).toBe(names[0]);
    await post('', other);
    await post('?version=v2', run);
    await send('PUT', '', { ...config, wrong_when: 'gold_route' });
    await post('', run);
    await send('POST', '/keys?reason=x', edited(key, '104', { topics: ['thanks'] }));
    await post('', run);
    expect(new Set(names).size).toBe(5);
  });

  it('is refused with the first 100 problems and their count, and nothing is stored', async () => {
    const many = tagged(150);
    const { send, get } = await newWorkflow(many.config, many.key);
    const problem = expectRefusal(await send('POST', '/runs', many.run.slice(130)), 422, 'r00000', 'error output');
    expect([problem.problems.length, problem.problem_count]).toEqual([100, 130]);
    expect(problem).toMatchObject({ code: 'missing_record', type: expect.stringMatching(/#missing_record$/) });
    expect((await get('/runs')).data).toEqual([]);
  });

  it('is refused when an input or answer that it carries has changed', async () => {
    const { send } = await ticketWorkflow();
    for (const change of [{ message: 'Easier' }, { expected_route: 'ANSWER' }]) {
      const { problems } = expectRefusal(await send('POST', '/runs', edited(run, '007', change)), 422, '007');
      expect(codesOf(problems)).toEqual(['key_changed']);
    }
  });
});

describe('a token that may only post', () => {
  const copied = key.map(({ expected_route, ...record }) => ({ ...record, route: expected_route }));
  const receipt = { headline: null, release: null, summary: null, warnings: [] };

  it("is not shown a run's note, or why it was discarded", async () => {
    const workflow = await ticketWorkflow();
    await workflow.post('a', run);
    await workflow.send('PATCH', '/runs/a', { note: '25% silent', discarded: '007 should escalate' });
    const { body } = await workflow.as(await workflow.team.token('ingest'))('POST', '/runs?name=a', run);
    expect(body).toMatchObject({ status: 'discarded', note: null, discarded: null });
  });

  it('gets a receipt, however it posts', async () => {
    const { as, team, get } = await newWorkflow({ ...config, release: { fail_on: 'low' } }, key);
    const send = as(await team.token('ingest'));
    for (const path of ['/runs?name=a', '/runs?name=a', '/runs?dry_run=true', '/runs/b/records', '/runs/b/records'])
      expect((await send('POST', path, copied)).body, path).toMatchObject(receipt);
    for (const stored of (await get('/runs')).data) {
      expect(stored).toMatchObject({ release: { passed: true }, created_by: 'ingest' });
      expect(codesOf(stored.warnings)).toEqual(['matches_key_exactly']);
    }
  });

  it('still hears of failed calls, and gets the figures once it may also read', async () => {
    const { team } = await ticketWorkflow();
    const post = async (scopes, records) =>
      createClient({ url: team.url, token: await team.token(...scopes) }).postRun('w', records);
    const { warnings } = await post(['ingest'], edited(run, '230', { scored: false }));
    expect(codesOf(warnings)).toEqual(['failed_calls', 'outage']);
    expect(await post(['ingest', 'read'], run)).toMatchObject({ headline });
  });
});

describe('the history', () => {
  it('is newest first, by version or status, and follows relabelling, discards and restores', async () => {
    const { team, send, post, get } = await ticketWorkflow();
    const change = (name, body) =>
      dataOf(
        team.client.PATCH('/v1/workflows/{workflow}/runs/{run}', {
          params: { path: { workflow: 'w', run: name } },
          body,
        }),
      );
    const listed = async (query) => namesOf((await get(`/runs?${query}`)).data);
    for (const name of 'abc') await post(name, run, 'v1');
    await send('POST', '/runs/d/records?version=v2', run[0]);

    expect(await change('c', { version: 'v2', note: 'New prompt' })).toMatchObject({
      version: 'v2',
      note: 'New prompt',
    });
    expect(await change('b', { discarded: 'Wrong model' })).toMatchObject({
      status: 'discarded',
      version: 'v1',
      headline,
    });
    expect(await listed('')).toEqual(['d', 'c', 'b', 'a']);
    expect(await listed('version=v2')).toEqual(['d', 'c']);
    expect(await listed('status=collecting')).toEqual(['d']);
    expect(await listed('status=discarded')).toEqual(['b']);
    expect(await listed('status=graded&version=v1')).toEqual(['a']);
    expect(codesOf((await get('/runs/b/report')).warnings)).toContain('discarded_run');
    expect(await change('b', { discarded: null })).toMatchObject({ status: 'graded', discarded: null });
    expect(await change('c', {})).toMatchObject({ version: 'v2', note: 'New prompt' });
  });

  it('takes no discard without a reason or figures, and no change of content', async () => {
    const { send, post } = await ticketWorkflow();
    await post('a', run);
    await send('POST', '/runs/b/records', run[0]);
    for (const body of [{ discarded: ' ' }, { discarded: true }, { note: 'a\0' }, { version: '!' }, { headline: null }])
      expectRefusal(await send('PATCH', '/runs/a', body), 422, Object.keys(body)[0]);
    expectRefusal(await send('PATCH', '/runs/b', { discarded: 'x' }), 409, 'Delete it');
  });
});

describe('deleting a run', () => {
  it("is an editor's to do while it collects, and an admin's once it is graded", async () => {
    const { as, team, send, post, get } = await ticketWorkflow();
    const editor = as(await team.token('edit'));
    await post('graded', run);
    await send('POST', '/runs/open/records', run[0]);
    await send('PUT', '/baseline', { run: 'graded' });
    expectStatus(await editor('DELETE', '/runs/open'), 204);
    expectRefusal(await editor('DELETE', '/runs/graded'), 403, 'admin', 'Discard');
    expectStatus(await send('DELETE', '/runs/graded'), 204);
    expectRefusal(await send('DELETE', '/runs/graded'), 404);
    expect((await get('')).baseline).toBeNull();
    expect(expectStatus(await send('POST', '/runs/open/records', other[0]), 200).received).toBe(1);
  });

  it('takes its content once no other run has it', async () => {
    const workflow = await ticketWorkflow();
    const countRows = await rowCounter(workflow);
    for (const name of 'abc') await workflow.post(name, run);
    await workflow.send('DELETE', '/runs/a');
    expect(await workflow.get('/runs/b/report')).toMatchObject({ headline });
    await Promise.all(['b', 'c'].map((name) => workflow.send('DELETE', `/runs/${name}`)));
    expect(await countRows()).not.toHaveProperty('contents');
  });

  // The held rows stop the post before it commits and the delete before it ends, so that each could miss the other.
  it.runIf(onRealPostgres).each([
    ['whole', '/runs?name=new'],
    ['in parts', '/runs/parts/records'],
  ])('never takes the content of the same run posted again, %s', async (_, path) => {
    const { team, post, send, get } = await ticketWorkflow();
    await post('old', run);
    await send('POST', '/runs/parts/records', run[0]);
    const held = await holdRows(
      `select from workflows join runs on workflow_id = workflows.id join run_records on run_id = runs.id
       where team_id = $1 for update of workflows, run_records`,
      [team.id],
    );
    const posting = send('POST', path, run);
    await held.untilWaiting(1);
    const deleting = send('DELETE', '/runs/old');
    await held.untilWaiting(2);
    await held.release();
    const [{ body: posted }, deleted] = await Promise.all([posting, deleting]);
    expect([posted.completed, deleted.status]).toEqual([true, 204]);
    expect(await get(`/runs/${posted.name}/report`)).toMatchObject({ headline });
  });
});

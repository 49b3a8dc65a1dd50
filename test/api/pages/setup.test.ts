import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../../src/limits.ts';
import { Database } from '../../../src/store/database.ts';
import { deleteOldDrafts } from '../../../src/store/drafts.ts';
import { expectStatus, newTeam, server, sql } from '../../support/api.ts';
import { fixture, shapeFile } from '../../support/fixtures.ts';
import { acceptGuesses, startSetUp, toDryRun } from './set-up.ts';
import { asFile, textOf, visitor } from './visitor.ts';

const pasted = (key: string, run: string) => ({ 'key.text': key, 'run.text': run });
const SHAPES = () => ({ key: shapeFile('key.csv'), run: shapeFile('run.csv') });
const APPROVALS = pasted('id,tags\n1,a|b\n2,b', 'id,status,tags\n1,Auto-approved,a\n2,Manager approved,a');

describe('what only a person can say', () => {
  it('is left open, and is asked for before the next step', async () => {
    const { sendFiles, press, openStep } = await startSetUp();
    const decision = await sendFiles(APPROVALS);
    expect(decision.fields).not.toHaveProperty(['routing.by']);
    expect(decision.text).toContain('status: Auto-approved · Manager approved');
    expect(await press('columns')).toMatchObject({
      step: 'decision',
      text: expect.stringContaining('Say how your workflow'),
    });
    expect((await openStep('check')).step).toBe('decision');

    await press('columns', { 'routing.by': 'field' });
    expect(Object.keys((await press('routes')).fields).filter((name) => name.endsWith('.goes'))).toEqual([]);
    expect((await press('check', { 'routes.0.goes': 'auto' })).text).toContain(
      'Say what the route "Manager approved" means',
    );
    expect((await press('check', { 'routes.1.goes': 'review' })).text).toContain('1 of 1 record that went out');
  });

  it('includes the threshold of a gate', async () => {
    const { sendFiles, press } = await startSetUp();
    await sendFiles(pasted('id,kind\n1,a\n2,b', 'id,kind,confidence\n1,a,0.9\n2,a,0.8'));
    await press('routes', { 'routing.by': 'gate' });
    expect((await press('check')).text).toContain('Type the least confidence');
    const refused = await press('check', { 'outputs.0.gate': '85' });
    expect([refused.status, refused.fields['outputs.0.gate']]).toEqual([422, ['85']]);
    expect((await press('check', { 'outputs.0.gate': '0,85' })).text).toContain('0 of 1 record that went out');
  });

  it("is said once for a router's many queues", async () => {
    const queues = [...'abcdefg'];
    const table = (column, last) => `id,${column}\n${[...queues, last].map((queue, i) => `${i},${queue}`).join('\n')}`;
    const { sendFiles, press, stored } = await startSetUp();
    await sendFiles(pasted(table('expected_team', 'human'), table('team', 'a')));
    const { fields } = await press('routes', { 'routing.by': 'field', 'routing.field': 'team' });
    expect(fields['routes.7.name']).toEqual(['human']);
    await press('check', { otherRoutes: 'auto', 'routes.7.goes': 'review' });
    await press('finish');
    expect((await stored('/w/runs/sample')).headline.silent_error_rate).toMatchObject({ count: 1, of: 8 });
  });

  it('may name a route that is in neither file', async () => {
    const { config } = await acceptGuesses(APPROVALS, {
      routes: { 'routes.2.name': 'Spam', 'routes.2.goes': 'block' },
    });
    expect(config.routing.map).toEqual({ 'Auto-approved': 'auto', 'Manager approved': 'review', Spam: 'block' });
  });
});

describe('a refusal', () => {
  it("asks for an n8n execution's node, and keeps the files", async () => {
    const { sendFiles, press } = await startSetUp();
    const { text, status } = await sendFiles({ key: shapeFile('key.csv'), run: shapeFile('n8n-execution.json') });
    expect(status).toBe(422);
    for (const part of ['In the sample run:', '"Triage"', 'Using key.csv', 'Using n8n-execution.json'])
      expect(text).toContain(part);
    expect(text).not.toContain('input.predictions');
    expect((await press('decision', { 'input.predictions.node': 'Triage' })).fields['routing.field']).toEqual([
      'route',
    ]);
  });

  it('asks which of several lists holds the records', async () => {
    const run = asFile('run.json', { old: fixture('shapes/run.json').slice(3), new: fixture('shapes/run.json') });
    const files = { key: shapeFile('key.csv'), run };
    expect((await (await startSetUp()).sendFiles(files)).text).toContain('“List of the run”');
    expect((await toDryRun({ ...files, 'input.predictions.records_at': 'new' })).page.text).toContain('1 of 4 records');
  });

  it.each([
    [
      'commas inside values',
      pasted('id,tags\n1,"a, b|c"\n2,c', 'id,route,tags\n1,Send,"c|a, b"\n2,Send,"a, b"'),
      [{ 'input.key.list_separator': '|' }, { 'input.predictions.list_separator': '|' }],
    ],
    [
      'dates that could be read both ways',
      pasted('id,due\n1,03/04/2026\n2,05/06/2026', 'id,route,due\n1,Send,2026-04-03\n2,Send,2026-05-06'),
      [{ 'outputs.0.order': 'DMY' }],
    ],
  ])('of %s asks the question that mends it, by its label', async (_, files, mends) => {
    const { page: first, press, stored } = await toDryRun(files);
    let page = first;
    for (const mend of mends) {
      expect([page.status, Object.keys(page.fields)]).toEqual([422, expect.arrayContaining(Object.keys(mend))]);
      expect(page.text).not.toMatch(/_separator|input\.|outputs\./);
      page = await press('check', mend);
    }
    await press('finish');
    expect((await stored('/w/runs/sample/report')).silent_errors.records).toMatchObject([{ id: '2' }]);
  });

  it('names a file of the wrong kind, which pasted JSON can then replace', async () => {
    const { sendFiles, press } = await startSetUp();
    expect((await sendFiles({ key: shapeFile('key.csv'), run: asFile('run.pdf', '%PDF') })).text).toContain(
      '"run.pdf" cannot be read',
    );
    expect((await press('decision', { 'run.text': ` ${JSON.stringify(fixture('shapes/run.json'))}` })).step).toBe(
      'decision',
    );
  });

  it('protects a workflow of the same name, while a second click on Freeze is harmless', async () => {
    const first = await toDryRun(SHAPES());
    const second = await startSetUp(first.team);
    await second.sendFiles(pasted('id,kind\n1,a\n2,b', 'id,kind\n1,a'));
    await second.press('check', { 'routing.by': 'all_auto' });
    const { path } = await first.press('finish');
    const again = await visitor(first.team.admin).post(`${first.draft}/check`, { to: 'finish' });
    expect(again.headers.get('location')).toBe(path);
    expect((await second.press('finish')).text).toContain('already has a workflow called w');
    expect((await (await startSetUp(first.team)).sendFiles(SHAPES())).status).toBe(409);
    expect((await first.stored('/w/keys')).data).toMatchObject([{ records: 6 }]);
  });

  it('names the limit on the two files', async () => {
    const large = asFile('large.csv', 'x'.repeat(2.1 * 1024 * 1024));
    const { text, fields } = await (await startSetUp()).sendFiles({ key: large, run: large });
    expect(text).toContain('4 MiB for its files together');
    expect(fields).not.toHaveProperty(['key.bytes']);
  });
});

describe('a draft', () => {
  const draftsOf = (draft: string) => sql('select files from drafts where id = $1', [draft.split('/')[2]]);

  it('keeps every answer while a person goes back to mend a file', async () => {
    const run = (id: string) => `id,route,tags\n1,send,a\n${id},send,b`;
    const { page, openStep, press, stored } = await toDryRun(pasted('id,tags,team\n1,a,x\n2,b,y', run('22')), {
      columns: { groupFields: 'team' },
      routes: { 'release.max_silent_error_rate': '7' },
    });
    expect(page.text).toMatch(/22: .*not in the key/);
    expect((await openStep('routes')).fields['release.max_silent_error_rate']).toEqual(['7']);
    expect((await openStep('files')).fields['run.text'][0]).toContain('22,send,b');
    await press('decision', { 'run.text': run('2') });
    await press('check');
    await press('finish');
    expect((await stored('/w')).config).toMatchObject({
      groups: { team: { field: 'team' } },
      release: { max_silent_error_rate: 0.07 },
    });
  });

  it("is its own team's alone", async () => {
    const { draft, openStep } = await toDryRun(APPROVALS);
    const stranger = visitor((await newTeam()).admin);
    for (const step of ['files', 'decision', 'check'])
      expect((await stranger.get(`${draft}/${step}`)).text).not.toContain('Manager');
    expectStatus(await stranger.post(`${draft}/check`, { to: 'finish' }), 409);
    await stranger.post(`${draft}/files`, { name: 'other', ...SHAPES() });
    expect((await openStep('decision')).text).toContain('Manager approved');
  });

  it('loses its files once the workflow is made', async () => {
    const { draft, openStep } = await acceptGuesses(APPROVALS);
    expect(await draftsOf(draft)).toEqual([{ files: '[]' }]);
    expect((await openStep('columns')).text).toContain('w is set up');
  });

  it('is deleted a day after its last change', async () => {
    const db = new Database(server.connectionString, `http://${new URL(server.connectionString).host}/sql`);
    const { draft, sendFiles } = await startSetUp();
    await sendFiles(APPROVALS);
    for (const [age, left] of [
      ['23:59', 1],
      ['24:01', 0],
    ] as const) {
      await sql('update drafts set changed_at = now() - $2::interval where id = $1', [draft.split('/')[2], age]);
      await deleteOldDrafts(db);
      expect(await draftsOf(draft)).toHaveLength(left);
    }
  });

  it("gives way to the team's newer drafts", async () => {
    const oldest = await startSetUp();
    await oldest.sendFiles(APPROVALS);
    for (let more = 1; more <= LIMITS.drafts; more++) {
      expect(await draftsOf(oldest.draft)).toHaveLength(1);
      await (await startSetUp(oldest.team)).sendFiles(APPROVALS);
    }
    expect(textOf((await oldest.openStep('columns')).html)).toContain('Choose them again');
  });
});

describe('with no key yet', () => {
  const PAST = [
    'ticket,created_at,message,intent,confidence,error',
    'T1,2026-03-04T09:00:00Z,Where is my card,card,0.95,',
    'T2,2026-03-04T10:00:00Z,Why this fee,fee,0.9,',
    'T3,2026-03-05T09:00:00Z,It never came,card,0.4,',
    'T4,2026-03-05T10:00:00Z,Hello,,,timeout',
  ].join('\n');

  it('a file of past records becomes live records, under a config that a key can follow', async () => {
    const answers = { by: 'gate', routes: { 'outputs.0.gate': '0.8', 'live.max_silent_error_rate': '5' } };
    const { config, stored, end } = await acceptGuesses({ has_key: 'no', 'run.text': PAST }, answers);
    expect(config).toEqual({
      id_field: 'ticket',
      input_field: 'message',
      outputs: { intent: { type: 'label', confidence_field: 'confidence' } },
      routing: { by: 'gate' },
      thresholds: { auto_publish: { intent: 0.8 } },
      live: { time_field: 'created_at', max_silent_error_rate: 0.05 },
    });
    expect(end.path).toBe('/workflows/w/live');
    expect(await stored('/w/live/statement?from=2026-03-01&to=2026-04-01')).toMatchObject({ records: 4, out: 2 });
    expect((await stored('/w')).key).toBeNull();
  });

  it('a workflow that only routes can be set up too', async () => {
    const past = 'id,text,route\n1,Hello,send\n2,Refund me,ask';
    const { config } = await acceptGuesses({ has_key: 'no', 'run.text': past });
    expect([Object.keys(config.outputs), config.routing]).toEqual([
      ['route'],
      { map: { send: 'auto', ask: 'review' } },
    ]);
  });
});

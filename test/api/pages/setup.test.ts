import { describe, expect, it } from 'vitest';
import { guessClass } from '../../../src/pages/setup/guesses.ts';
import { expectStatus, newTeam } from '../../support/api.ts';
import { fixture, shapeFile } from '../../support/fixtures.ts';
import { ticketWorkflow } from '../../support/workflows.ts';
import { asFile, fieldsIn, textOf, visitor } from './visitor.ts';

/** Each `press` sends the page's form as it stands, with any changes, and keeps the page that comes back. */
async function startSetUp(team?) {
  const { admin, send } = team ?? (await newTeam());
  let fields = {};
  return {
    press: async (step: string, changes = {}, status = 200) => {
      const answer = await visitor(admin).post('/setup', { name: 'w', ...fields, ...changes, step });
      expect(answer.status, textOf(answer.text).slice(0, 700)).toBe(status);
      if (status !== 303) fields = fieldsIn(answer.text);
      return { text: textOf(answer.text), fields, location: answer.headers.get('location') };
    },
    stored: async (path = '') => (await send('GET', `/v1/workflows${path}`)).body,
  };
}

async function acceptGuesses(files: object) {
  const setUp = await startSetUp();
  await setUp.press('columns', files);
  await setUp.press('routes');
  await setUp.press('check');
  expect((await setUp.stored()).data).toEqual([]);
  await setUp.press('freeze', {}, 303);
  return setUp;
}

describe('the guesses alone', () => {
  it.each([
    ['key.csv', 'run.csv'],
    ['key.xlsx', 'run.xlsx'],
    ['key.json', 'run.jsonl'],
    ['key.csv', 'flattened.csv'],
    ['key.json', 'n8n-items.json'],
    ['key.json', 'wrapped.json'],
  ])('set up %s and %s as the written config does', async (key, run) => {
    const written = await ticketWorkflow();
    const { fingerprint, headline } = await written.post('a', fixture('shapes/run.json'));
    const { stored } = await acceptGuesses({ key: shapeFile(key), run: shapeFile(run) });
    expect(await stored('/w/runs/sample')).toMatchObject({ key: written.key.fingerprint, fingerprint, headline });
  });

  it("read a pasted sheet with its own names, commas between values and a title, and a run's decimal commas", async () => {
    const { stored } = await acceptGuesses({
      'key.text': 'Tickets\t\t\nTicket no\tCorrect action\tExpected tags\n1\tSend\ta, b\n2\tReview\tb\n',
      run: asFile('run.csv', 'Ticket no;Action;Tags\n1;Send;a,b\n2;Send;a\n'),
    });
    expect((await stored('/w/runs/sample')).headline.silent_error_rate).toMatchObject({ count: 1, of: 2 });
    const european = await acceptGuesses({
      'key.text': 'id,tags\n1,a|b\n2,b\n',
      run: asFile('run.csv', 'id;route;tags\n1;Send;a@0,9|b@0,8\n2;Send;b@0,7\n'),
    });
    expect((await european.stored('/w/runs/sample/report')).calibration).toMatchObject({ claims: 3, right: 3 });
  });

  it.each([
    ['bars', 'id,route,tags\n1,Send,a|b\n2,Send,a'],
    ['semicolons', 'id,route,tags\n1,Send,a; b\n2,Send,a'],
    ['line breaks', 'id,route,tags\n1,Send,"a\r\nb"\n2,Send,a'],
    ['bars and decimal commas', 'id;route;tags\n1;Send;a@0,9|b@0,8\n2;Send;a@0,7'],
    ['commas, and decimal commas in a column apart', 'id;route;tags;confidence\n1;Send;a, b;0,9\n2;Send;a;0,7'],
  ])('read a key with commas between its values beside a run with %s', async (_, run) => {
    const { stored } = await acceptGuesses({ 'key.text': 'id,tags\n1,"a, b"\n2,b', 'run.text': run });
    expect((await stored('/w/runs/sample/report')).silent_errors.records).toMatchObject([{ id: '2' }]);
  });

  it('read a key with each value on a line of its own', async () => {
    const { stored } = await acceptGuesses({
      'key.text': 'id,tags\n1,"a\nb"\n2,b',
      'run.text': 'id,route,tags\n1,Send,b|a\n2,Send,a',
    });
    expect((await stored('/w/runs/sample/report')).silent_errors.records).toMatchObject([{ id: '2' }]);
  });

  it('give a comma both of its jobs', async () => {
    const { stored } = await acceptGuesses({
      'key.text': 'id;kind;tags\n1;x;a, b\n2;x;b',
      'run.text': 'id;route;tags;kind;kind_confidence\n1;Send;a@0,8, b@0,6;x;0,9\n2;Send;a@0,5;x;0,7',
    });
    expect((await stored('/w/runs/sample/report')).calibration).toMatchObject({ claims: 5, right: 4 });
  });

  it('take no decimal comma from a set of numbers', async () => {
    const { stored } = await acceptGuesses({
      'key.text': 'id;tags\n1;0,3\n2;1',
      'run.text': 'id;route;tags\n1;Send;0,3\n2;Send;1',
    });
    expect((await stored('/w')).config.input.predictions).toEqual({ list_separator: ',' });
  });

  it('take no separator from the commas of a list in a cell', async () => {
    const { stored } = await acceptGuesses({
      'key.text': `id,tags\n1,"['a', 'b']"\n2,['b']`,
      'run.text': `id,route,tags\n1,Send,"['b', 'a']"\n2,Send,['a']`,
    });
    expect((await stored('/w')).config).not.toHaveProperty('input');
  });

  it('keep whole a value with a comma, when the run shows no separator', async () => {
    const { stored } = await acceptGuesses({
      'key.text': 'id,tags\n1,"Food, drink"\n2,"Food, drink; Travel"',
      'run.text': 'id,route,tags\n1,Send,"Food, drink"\n2,Send,Travel',
    });
    expect((await stored('/w/runs/sample/report')).silent_errors.records).toMatchObject([{ id: '2' }]);
  });

  it('find nested fields, value objects with other names, and lists sent as text', async () => {
    const { stored } = await acceptGuesses({
      key: asFile(
        'key.json',
        [1, 2].map((id) => ({ id, expected: { tags: ['a'], teams: ['x', 'y'] } })),
      ),
      run: asFile(
        'run.json',
        ['a', 'b'].map((term, i) => ({
          id: i + 1,
          decision: 'auto',
          teams: 'x | y',
          output: { tags: [{ score: 0.9, term }] },
        })),
      ),
    });
    expect((await stored('/w')).config.outputs.tags).toEqual({
      type: 'set',
      field: 'output.tags',
      key_field: 'expected.tags',
      value_key: 'term',
      confidence_key: 'score',
    });
    expect((await stored('/w/runs/sample')).headline.silent_error_rate).toMatchObject({ count: 1, of: 2 });
  });

  it('tell the answers from the outputs in one file that holds both', async () => {
    const both = asFile(
      'both.csv',
      'id,route,tags,expected_tags,team,scored\n1,send,a|b,a|b,x,true\n2,send,a,b,y,true',
    );
    const { stored } = await acceptGuesses({ key: both, run: both });
    expect((await stored('/w')).config.outputs).toEqual({
      tags: { type: 'set', field: 'tags', key_field: 'expected_tags' },
    });
    expect((await stored('/w/runs/sample')).headline.silent_error_rate).toMatchObject({ count: 1, of: 2 });
  });

  it('grade a workflow that only routes', async () => {
    const { stored } = await acceptGuesses({
      'key.text': 'id,expected_route\n1,send\n2,review\n3,review',
      'run.text': 'id,route\n1,send\n2,send\n3,review',
    });
    expect((await stored('/w/runs/sample')).headline.silent_error_rate).toMatchObject({ count: 1, of: 2 });
  });

  it.each([
    ['letter case', ['Travel', 'travel', 'MEALS', 'Gifts'], ['Travel', 'Travel', 'Meals', 'Meals']],
    ['saved numbers', ['1.0', '1.0', '2.0', '3.0'], ['1', '1', '2', '2']],
    ['numbers that only look alike', ['1.1', '1.1', '2', '1.10'], ['1.1', '1.1', '2', '1.1']],
  ])('count only the label that is really wrong, whatever the %s', async (_, right, stated) => {
    const { stored } = await acceptGuesses({
      'key.text': `id,expected_route,kind\n${right.map((kind, i) => `${i},${i % 2 ? 'send' : 'Send'},${kind}`).join('\n')}`,
      'run.text': `id,route,kind\n${stated.map((kind, i) => `${i},Send,${kind}`).join('\n')}`,
    });
    expect((await stored('/w')).config.routing.map).toEqual({ Send: 'auto' });
    expect((await stored('/w/runs/sample/report')).silent_errors.records).toMatchObject([{ id: '3' }]);
  });

  it('give a lone confidence column to the only label, unless it runs to 100', async () => {
    const guessFor = async (confidence: string) => {
      const { fields } = await (await startSetUp()).press('columns', {
        'key.text': 'id,kind\n1,a\n2,b',
        'run.text': `id,route,kind,Confidence\n1,send,a,${confidence}\n2,send,b,1`,
      });
      return fields['columns.outputs.0.extra'];
    };
    expect([await guessFor('0.85'), await guessFor('85')]).toEqual([['Confidence'], ['']]);
  });

  it('never take an input for the id, which a shared report would show', async () => {
    const { fields } = await (await startSetUp()).press('columns', {
      'key.text': 'Ticket no,message,expected_route\n1,Hello,send\n2,Goodbye,send',
      'run.text': 'id,message,route\n1,Hello,send\n2,Goodbye,send',
    });
    expect(fields).toMatchObject({ 'columns.id': [''], 'columns.inputs': ['message'] });
  });

  it('leave open a route that only sounds as if it went out', () => {
    const doubtful = ['Send to legal', 'pass_to_manager', "Don't publish", 'Disapproved', 'Needs approver', 'Disallow'];
    expect(doubtful.filter(guessClass)).toEqual([]);
    expect(['Auto-approve', 'Send for review', 'auto_reject'].map(guessClass)).toEqual(['auto', 'review', 'block']);
  });

  it('try a sample of some records, and do not keep it', async () => {
    const { stored } = await acceptGuesses({
      key: shapeFile('key.csv'),
      run: asFile('run.json', fixture('shapes/run.json').slice(0, 2)),
    });
    expect((await stored('/w/keys/current')).records).toBe(6);
    expect((await stored('/w/runs')).data).toEqual([]);
  });
});

describe('a refusal', () => {
  it("asks for an n8n execution's node, and keeps the files", async () => {
    const { press } = await startSetUp();
    const { text } = await press('columns', { key: shapeFile('key.csv'), run: shapeFile('n8n-execution.json') }, 422);
    for (const part of ['In the sample run:', '"Triage"', 'Using key.csv', 'Using n8n-execution.json'])
      expect(text).toContain(part);
    expect((await press('columns', { 'run.node': 'Triage' })).fields['columns.route']).toEqual(['route']);
  });

  it('asks which of several lists holds the records', async () => {
    const { press } = await startSetUp();
    const run = asFile('run.json', { old: fixture('shapes/run.json').slice(3), new: fixture('shapes/run.json') });
    expect((await press('columns', { key: shapeFile('key.csv'), run }, 422)).text).toContain('type it under');
    expect((await press('check', { 'run.list': 'new' })).text).toContain('1 of 4 records');
  });

  it.each([
    [
      'commas inside values',
      ['id,tags\n1,"a, b|c"\n2,c', 'id,route,tags\n1,Send,"c|a, b"\n2,Send,"a, b"'],
      { 'columns.keySeparator': '|', 'columns.runSeparator': '|' },
    ],
    [
      'another separator',
      ['id,tags\n1,a|b\n2,b', 'id,route,tags\n1,Send,b、a\n2,Send,a'],
      { 'columns.runSeparator': '、' },
    ],
    [
      'colons before confidences',
      ['id,tags\n1,a|b\n2,b', 'id,route,tags\n1,Send,a:0.9|b:0.8\n2,Send,a:0.7'],
      { 'columns.confidenceSeparator': ':' },
    ],
    [
      'an @ inside values',
      ['id,to\n1,a@x|b@x\n2,b@x', 'id,route,to\n1,Send,b@x|a@x\n2,Send,a@x'],
      { 'columns.confidenceSeparator': '=' },
    ],
    [
      'JSON confidences as text',
      ['id,kind\n1,a\n2,b', JSON.stringify([1, 2].map((id) => ({ id, route: 'Send', kind: 'a', confidence: '0.9' })))],
      { 'columns.textCells': 'true' },
    ],
  ])('of %s points to the fields that mend it', async (_, [key, run], marks) => {
    const { press, stored } = await startSetUp();
    const { text } = await press('check', { 'key.text': key, 'run.text': run }, 422);
    expect(text).toContain('How the cells are written');
    expect(Object.keys((await press('columns')).fields)).toEqual(expect.arrayContaining(Object.keys(marks)));
    await press('freeze', marks, 303);
    expect((await stored('/w/runs/sample/report')).silent_errors.records).toMatchObject([{ id: '2' }]);
  });

  it('names a file of the wrong kind, which pasted JSON can then replace', async () => {
    const { press } = await startSetUp();
    const { text } = await press('columns', { key: shapeFile('key.csv'), run: asFile('run.pdf', '%PDF') }, 415);
    expect(text).toContain('"run.pdf" cannot be read');
    const pasted = ` ${JSON.stringify(fixture('shapes/run.json'))}`;
    expect((await press('check', { 'run.text': pasted })).text).toContain('1 of 4 records');
  });

  it('comes for a route that nobody has explained', async () => {
    const { press } = await startSetUp();
    await press('columns', { 'key.text': 'id,tags\n1,a\n2,b', 'run.text': 'id,route,tags\n1,send,a\n2,do not send,a' });
    await press('routes');
    expect((await press('check', {}, 422)).text).toContain('Say what the route "do not send" means');
    expect((await press('check', { 'routes.map.0.goes': 'block' })).text).toContain('0 of 1 record that went out');
  });

  it('comes for an id column that only the run has', async () => {
    const { press } = await startSetUp();
    await press('columns', { 'key.text': 'Ticket no,tags\n1,a\n2,b', 'run.text': 'id,route,tags\n1,send,a\n2,send,b' });
    expect((await press('routes', {}, 422)).text).toContain('the same name in both files');
    expect((await press('routes', { 'columns.id': 'id' }, 422)).text).toMatch(/In the key: .*Ticket no/);
  });

  it('comes for a run that spells a label in two ways', async () => {
    const { press } = await startSetUp();
    const files = {
      'key.text': 'id,kind\n1,Fee\n2,Fee\n3,Fee',
      'run.text': 'id,route,kind\n1,send,fee\n2,send,Fee\n3,send,Fee',
    };
    expect((await press('check', files, 422)).text).toMatch(/1: .*"fee".*letter case/);
  });

  it('names the record at fault, and every answer outlives going back to mend the file', async () => {
    const { press, stored } = await startSetUp();
    const run = (id: string) => `id,route,tags\n1,send,a\n${id},send,b`;
    await press('columns', { 'key.text': 'id,tags,team\n1,a,x\n2,b,y', 'run.text': run('22') });
    await press('routes', { 'columns.groups': 'team' });
    expect((await press('check', { 'routes.target': '7' }, 422)).text).toMatch(/22: .*not in the key/);
    await press('columns');
    expect((await press('files')).fields['run.text'][0]).toContain('22,send,b');
    await press('columns', { 'run.text': run('2') });
    await press('routes');
    await press('check');
    await press('freeze', {}, 303);
    expect((await stored('/w')).config).toMatchObject({
      groups: { team: { field: 'team' } },
      release: { max_silent_error_rate: 0.07 },
    });
  });

  it('protects a workflow of the same name, while a second click on Freeze is harmless', async () => {
    const team = await newTeam();
    const [first, second] = [await startSetUp(team), await startSetUp(team)];
    await first.press('check', { key: shapeFile('key.csv'), run: shapeFile('run.csv') });
    await second.press('check', { 'key.text': 'id,tags\n1,a\n2,b', 'run.text': 'id,route,tags\n1,send,a' });
    await first.press('freeze', {}, 303);
    await first.press('freeze', {}, 303);
    expect((await second.press('freeze', {}, 409)).text).toContain('already has a workflow called w');
    await second.press('columns', {}, 409);
    expect(expectStatus(await team.send('GET', '/v1/workflows/w/keys'), 200).data).toMatchObject([{ records: 6 }]);
  });

  it('names the limit on the two files', async () => {
    const { press } = await startSetUp();
    const large = asFile('large.csv', 'x'.repeat(2.1 * 1024 * 1024));
    const { text, fields } = await press('columns', { key: large, run: large }, 413);
    expect(text).toContain('4 MiB for the two files together');
    expect(fields).not.toHaveProperty(['key.bytes']);
  });
});

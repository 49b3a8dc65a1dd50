import { describe, expect, it } from 'vitest';
import { fixture, shapeFile } from '../../support/fixtures.ts';
import { ticketWorkflow } from '../../support/workflows.ts';
import { acceptGuesses, startSetUp, toDryRun } from './set-up.ts';
import { asFile } from './visitor.ts';

const pasted = (key: string, run: string) => ({ 'key.text': key, 'run.text': run });
const EVERYTHING = { by: 'all_auto' };

async function guessedColumns(files: object) {
  const { sendFiles, press } = await startSetUp();
  await sendFiles(files);
  return (await press('columns', { 'routing.by': 'all_auto' })).fields;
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
      tags: { type: 'set', key_field: 'expected_tags' },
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

  it('try a sample of some records, and do not keep it', async () => {
    const run = asFile('run.json', fixture('shapes/run.json').slice(0, 2));
    const { stored } = await acceptGuesses({ key: shapeFile('key.csv'), run });
    expect((await stored('/w/keys/current')).records).toBe(6);
    expect((await stored('/w/runs')).data).toEqual([]);
  });
});

describe('a workflow with no route column', () => {
  const key = 'id,text,category\n1,Where is it,card\n2,Not here,card\n3,Too dear,fee\n4,Why this,fee';

  it.each([
    ['shares', ['0.95', '0.9', '0.5', '0.8']],
    ['percentages', ['95%', '90%', '50%', '80%']],
    ['numbers up to 100', ['95', '90', '50', '80']],
  ])('is set up from a label and its confidence, in %s', async (_, sure) => {
    const run = ['card', 'fee', 'card', 'fee'].map((intent, i) => `${i + 1},${intent},${sure[i]}`);
    const { config, stored } = await acceptGuesses(pasted(key, `id,intent,confidence\n${run.join('\n')}`), {
      by: 'gate',
      routes: { 'outputs.0.gate': '80%' },
    });
    expect(config).toMatchObject({
      input_field: 'text',
      outputs: { intent: { type: 'label', key_field: 'category', confidence_field: 'confidence' } },
      routing: { by: 'gate' },
      thresholds: { auto_publish: { intent: 0.8 } },
    });
    expect((await stored('/w/runs/sample')).headline.silent_error_rate).toMatchObject({ count: 1, of: 3 });
  });

  it('is set up from extracted invoices, with a type for each field', async () => {
    const line = (item, price) => ({ item, price });
    const invoices = [
      {
        total: '200,100',
        'Invoice No': 'A-1',
        vendor: 'Acme, Inc.',
        due: '25/03/2026',
        lines: [line('Green tea', '2.20'), line('Iced bun', '1.00')],
      },
      {
        total: '$15.50',
        'Invoice No': 'A-2',
        vendor: 'Birch & Sons',
        due: '03/04/2026',
        lines: [line('Red pen', '3.00')],
      },
      { total: '7', 'Invoice No': 'A-3', vendor: 'Cole Ltd', due: '01/05/2026', lines: [] },
    ];
    const read = [
      {
        total: 200100,
        doc: 'A-1',
        vendor: 'ACME, INC.',
        due: '2026-03-25',
        lines: [line('iced bun', 1), line('Green tea', 2.2)],
      },
      { total: 15.5, doc: 'A-2', vendor: 'Birch & Sons', due: '2026-03-04', lines: [line('Red pen', 3)] },
      { total: 7, doc: 'A-3', vendor: 'Cole Ltd', due: '2026-05-01', lines: [] },
    ];
    const files = { key: asFile('key.json', invoices), run: asFile('run.json', read) };
    const { config, silentErrors } = await acceptGuesses(files, EVERYTHING);
    expect(config).toEqual({
      input: { key: { id_field: 'Invoice No' }, predictions: { id_field: 'doc' } },
      outputs: {
        total: { type: 'number' },
        vendor: { type: 'text' },
        due: { type: 'date', order: 'DMY' },
        lines: { type: 'rows', fields: { item: { type: 'text' }, price: { type: 'number' } } },
      },
      routing: { by: 'all_auto' },
    });
    expect(await silentErrors()).toEqual(['A-2']);
  });

  it('is set up from an answer deep inside a batch of replies', async () => {
    const reply = (custom_id, content) =>
      JSON.stringify({
        id: `batch_${custom_id}`,
        custom_id,
        response: { body: { choices: [{ message: { content } }] } },
        error: null,
      });
    const run = asFile(
      'batch.jsonl',
      [reply('1', 'card'), reply('2', 'card'), reply('3', 'fee'), reply('4', 'card')].join('\n'),
    );
    const { config, silentErrors } = await acceptGuesses({ 'key.text': key, run }, EVERYTHING);
    expect(config.outputs.content.field).toBe('response.body.choices.0.message.content');
    expect(await silentErrors()).toEqual(['4']);
  });

  it('has a column that sounds like a route graded as an output', async () => {
    const files = pasted('id,verdict\n1,pass\n2,fail', 'id,verdict,confidence\n1,pass,0.9\n2,pass,0.9');
    const { config } = await acceptGuesses(files, EVERYTHING);
    expect(config).toEqual({
      outputs: { verdict: { type: 'label', confidence_field: 'confidence' } },
      routing: { by: 'all_auto' },
    });
  });

  it('is set up from the labelled part of a sheet', async () => {
    const files = pasted('id,kind\n1,a\n2,b\n3,\n4,\n5,', 'id,kind\n1,a\n2,a\n3,a\n4,b\n5,b');
    const { page, press, stored } = await toDryRun(files, EVERYTHING);
    expect([page.status, page.text]).toEqual([
      422,
      expect.stringContaining('“Leave out the records that the key has no'),
    ]);
    await press('check', { 'input.key.blank_rows': 'yes' });
    await press('finish');
    expect((await stored('/w/runs/sample')).headline.silent_error_rate).toMatchObject({ count: 1, of: 2 });
  });
});

describe('the kind of an answer', () => {
  it.each([
    ['number', '200,100', '1,250', '75'],
    ['number', '12,50 €', '3,00 €', '1.200,00 €'],
    ['date', '4 March 2026', '2026-03-05', '13.3.26'],
    ['text', 'Acme, Inc.', 'Birch, Inc.', 'Cole Ltd'],
    ['text', 'INV-0042', 'INV-0043', 'INV-0051'],
    ['label', '007', '012', '007'],
    ['label', 'lost card', 'new card', 'lost card', 'new card'],
    ['set', 'a, b', 'b', 'c'],
    ['set', "['a']", '[]', "['b']"],
    ['ordinal', 'High', 'Low', 'Medium', 'Low'],
    ['ordinal', '1', '5', '3', '3'],
  ])('is %s for %s and %s', async (type, ...cells) => {
    const table = `id,x\n${cells.map((cell, i) => `r${i},"${cell}"`).join('\n')}`;
    expect((await guessedColumns(pasted(table, `${table}\n`)))['outputs.0.type']).toEqual([type]);
  });

  it('comes with its grades in order, and its decimal mark', async () => {
    const table = 'id;risk;sum\n1;High;12,5\n2;Low;3\n3;Medium;1.200,00\n4;Low;4';
    expect(await guessedColumns(pasted(table, `${table}\n`))).toMatchObject({
      'outputs.0.scale': ['Low\nMedium\nHigh'],
      'input.key.decimal': [','],
      'input.predictions.decimal': [','],
    });
  });

  it('is guessed for an output that a person adds', async () => {
    const { config } = await acceptGuesses(
      pasted('id,due\n1,2026-03-04\n2,2026-03-05', 'id,when\n1,4 Mar 2026\n2,6 Mar 2026'),
      {
        ...EVERYTHING,
        columns: { 'outputs.0.key_field': 'due', 'outputs.0.field': 'when' },
      },
    );
    expect(config.outputs).toEqual({ when: { type: 'date', key_field: 'due' } });
  });
});

describe('the id', () => {
  it.each([
    ['an amount', 'total,kind\n200,a\n15.5,b', 'total,kind\n200,a\n15.5,a'],
    ['an input, which a shared report would show', 'message,kind\nHello,a\nBye,a', 'message,kind\nHello,a\nBye,b'],
  ])('is never %s', async (_, key, run) =>
    expect(await guessedColumns(pasted(key, run))).toMatchObject({ 'ids.key.0': [''], 'ids.predictions.0': [''] }),
  );

  it('may be an unnamed index, or two columns', async () => {
    const indexed = await acceptGuesses(pasted(',kind\nr1,a\nr2,b', 'id,kind\nr2,a\nr1,a'), EVERYTHING);
    expect(await indexed.silentErrors()).toEqual(['r2']);
    const ids = { 'ids.key.0': 'doc', 'ids.key.1': 'page', 'ids.predictions.0': 'doc', 'ids.predictions.1': 'page' };
    const files = pasted('doc,page,kind\n1,1,a\n1,2,b\n2,1,b', 'doc,page,kind\n1,1,a\n1,2,a\n2,1,b');
    const { config, stored } = await acceptGuesses(files, { ...EVERYTHING, columns: ids });
    expect(config.id_field).toEqual(['doc', 'page']);
    expect((await stored('/w/runs/sample')).headline.silent_error_rate).toMatchObject({ count: 1, of: 3 });
  });
});

describe('a false 0%', () => {
  const [key, both] = ['id,label\n1,a\n2,b\n3,b', 'id,label,prediction\n1,a,a\n2,b,a\n3,b,b'];

  it.each([
    ["a run that carries a copy of the key's column", key],
    ['one file that holds both sides', both],
  ])('does not come from %s', async (_, file) =>
    expect(await (await acceptGuesses(pasted(file, both), EVERYTHING)).silentErrors()).toEqual(['2']),
  );

  it('does not come from taking an output for an input, or a column of the run for the correct route', async () => {
    const record = (id, subject) => ({
      id,
      decision: 'send',
      decision_path: 'auto',
      output: { subject },
      expected: { subject: ['a'] },
    });
    const file = asFile('both.json', [record(1, ['a']), record(2, ['b'])]);
    const { config, silentErrors } = await acceptGuesses({ key: file, run: file });
    expect([config.routing, await silentErrors()]).toEqual([{ field: 'decision', map: { send: 'auto' } }, ['2']]);
  });

  it('is refused when a person compares a column with itself, and doubted when it may be a copy', async () => {
    const answers = { ...EVERYTHING, columns: { 'outputs.0.field': 'label' } };
    const { page } = await toDryRun(pasted(both, both), answers);
    expect([page.status, page.text]).toEqual([422, expect.stringContaining('compared with itself')]);
    expect((await toDryRun(pasted(key, both), answers)).page.text).toContain('agrees with the key on every answer');
  });
});

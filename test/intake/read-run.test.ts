import { describe, expect, it } from 'vitest';
import { describeNotes } from '../../src/intake/notes.ts';
import { expectRefusal } from './formats/reading.ts';
import { toCsv } from './formats/writers.ts';
import {
  expectProblem,
  keyOf,
  LABEL,
  ROUTING,
  recordOf,
  refusalOf,
  rowOf,
  runOf,
  runSettings,
  SET,
  stated,
  withOutput,
} from './uploads.ts';

const KEY = [
  { id: '007', tags: ['a'] },
  { id: 'B', tags: [] },
];
const sent = (first = {}, second = first) => [
  { id: '007', route: 'SEND', tags: ['a'], ...first },
  { id: 'B', route: 'ASK', tags: [], ...second },
];

describe('ids', () => {
  it('put the records in order', async () => {
    const { run, format, outputsSeen } = await runOf(sent().reverse(), KEY);
    expect([run.map((record) => record.id), format, outputsSeen]).toEqual([['007', 'B'], 'json', ['tags']]);
  });

  it('are text, with a note when they came as numbers', async () => {
    const { id, notes } = await recordOf({ id: Number.MAX_SAFE_INTEGER, tags: [] });
    expect(id).toBe('9007199254740991');
    expect(describeNotes(notes)).toEqual([{ code: 'numeric_id', message: 'Ids sent as numbers were read as text.' }]);
  });

  it.each(['9007199254740993', '1E5', 'A1E+5', '1E+5x', '😀', '__proto__'])('may be %j', async (id) =>
    expect(await recordOf({ id, tags: [] })).toMatchObject({ id, notes: [] }),
  );

  it.each([
    [2 ** 53, 'lost_digits', 'too long to keep all of its digits. Send it as text'],
    [-(2 ** 53), 'lost_digits'],
    ['1.23457E+12', 'lost_digits'],
    ['1,23457E+12', 'lost_digits'],
    ['1e+21', 'lost_digits'],
    ['a\0', 'bad_id', 'NUL'],
    ['a\ud83d', 'bad_id'],
    [undefined, 'missing_id', 'Row 1: it has no id', 'use the error output'],
    [' ', 'missing_id'],
    [{ $oid: 'a' }, 'wrong_shape'],
  ])('may not be %j', (id, ...problem) => expectProblem(recordOf({ id }), ...problem));

  it('appear once', async () => {
    const problem = await expectProblem(
      runOf([...sent(), sent({ id: ' B' })[0]], KEY),
      'repeated_id',
      'more than once. Send each',
    );
    expect(problem).toMatchObject({ record: 'B', row: 3 });
  });

  it('are those of the key', async () => {
    const { message, problems } = await refusalOf(runOf(sent({ id: 7 }, {}), KEY));
    expect(problems.listed.map(({ code, record }) => `${record} ${code}`)).toEqual([
      '7 unknown_record',
      '007 missing_record',
    ]);
    expect(message).toMatch(/^Nothing in this request was stored\..*Did you mean "007"/);
  });
});

describe('a route', () => {
  it.each([
    [undefined, 'missing_route', 'route is missing', 'even if its call failed'],
    ['send', 'route_case'],
    ['HOLD', 'unknown_route'],
    [{ to: 'SEND' }, 'wrong_shape'],
  ])('may not be %j', (route, ...problem) => expectProblem(recordOf({ route }), ...problem));

  it('may be a flag or a number, as a spreadsheet saves it', async () => {
    const config = { routing: { map: { true: 'auto', 2: 'review' } } };
    expect((await recordOf({ route: true }, config)).route).toBe('true');
    expect((await rowOf({ route: 'TRUE' }, config)).route).toBe('true');
    expect((await rowOf({ route: '2.0' }, config)).route).toBe('2');
    await expectProblem(recordOf({ route: 'TRUE' }, config), 'route_case');
    await expectProblem(rowOf({ route: 'send' }), 'route_case');
  });
});

describe('a failed call', () => {
  it.each([
    [{ error: 'timeout' }, true],
    [{ error: true }, true],
    [{ error: 'true' }, true],
    [{ error: 429 }, true],
    [{ error: { message: null, cause: { code: 1 } } }, true],
    [{ error: ['timeout'] }, true],
    [{ error: { code: 0 } }, true],
    ...['N/A', '-', 'null'].map((error) => [{ error }, false]),
    [{ scored: false }, true],
    [{ scored: true, error: 'timeout' }, true],
    ...[null, false, 0, ' ', {}, [], { message: '', occurred: false, details: [] }].map((error) => [{ error }, false]),
    [{ scored: null }, false],
  ])('in JSON: %j is %j', async (fields, failed) => expect((await recordOf(fields)).failed).toBe(failed));

  it.each(['', 'FALSE', 'FALSCH', 'ЛОЖЬ', ' no ', '0', '0.0', 'None', 'NaN', 'undefined', '{}', '[]', 'N/A', '-'])(
    'is not the error cell %j',
    async (error) => expect((await rowOf({ error })).failed).toBe(false),
  );

  it('is read from cells', async () => {
    expect((await rowOf({ error: 'No response' })).failed).toBe(true);
    expect((await rowOf({ Scored: ' Faux ' })).failed).toBe(true);
    expect((await rowOf({ Scored: 'VRAI' })).failed).toBe(false);
  });

  it.each(['Expected billing', 0.03, { message: 'Timed out' }])(
    'is not guessed from %j beside an answer',
    async (error) => {
      const sent = { tags: ['a'], error };
      await expectProblem(recordOf(sent), 'ambiguous_failure', 'A: it has both', 'failed_field');
      expect((await recordOf(sent, { failed_field: 'error' })).failed).toBe(true);
      expect((await recordOf(sent, { failed_field: null })).failed).toBe(false);
      expect((await recordOf({ ...sent, scored: false })).failed).toBe(true);
    },
  );

  it('is in no doubt beside a flag, a decline, or a route to a person', async () => {
    expect((await recordOf({ tags: ['a'], error: true })).failed).toBe(true);
    const declining = withOutput({ ...LABEL, decline: { values: ['unsure'] } });
    expect((await recordOf({ tags: 'unsure', error: 'x' }, declining)).failed).toBe(true);
    const router = withOutput({ type: 'label', field: 'route', key_field: 'tags' });
    expect((await recordOf({ route: 'ASK', error: 'x' }, router)).failed).toBe(true);
    await expectProblem(recordOf({ error: 'x' }, router), 'ambiguous_failure');
  });

  it('is not guessed from a flag sent as text', async () => {
    await expectProblem(recordOf({ error: ' false' }), 'flag_as_text', 'error is " false"');
    await expectProblem(recordOf({ scored: 'false' }), 'flag_as_text', 'scored is "false"');
  });

  it('is also a record with an error and no output, when the config names another field', async () => {
    const config = { failed_field: 'response.error' };
    expect((await recordOf({ error: 'Expired' }, config)).failed).toBe(true);
    expect((await recordOf({ error: 'Expected a', tags: [] }, config)).failed).toBe(false);
    expect((await recordOf({ error: 'E42' }, { ...config, trap_field: 'error' })).failed).toBe(false);
  });

  it('is read from the field that the config names, or from none', async () => {
    expect((await recordOf({ meta: { fault: 'x' } }, { failed_field: 'meta.fault' })).failed).toBe(true);
    expect(await recordOf({ error: 'x' }, { failed_field: null })).toMatchObject({
      failed: false,
      fields: { error: 'x' },
    });
  });
});

describe('the names of fields', () => {
  const nested = withOutput({ ...SET, field: 'out.tags', key_field: 'tags', rejected_field: 'out.set_aside' });

  it('are paths, unless a literal name has the dot', async () => {
    expect((await recordOf({ out: { tags: ['a'] } }, nested)).tags).toEqual([stated('a')]);
    expect((await recordOf({ out: { tags: ['a'] }, 'out.tags': ['b'] }, nested)).tags).toEqual([stated('b')]);
    expect((await recordOf({ out: null }, nested)).tags).toEqual([]);
  });

  it('reach into a cell that holds an object', async () => {
    for (const out of [' {"tags": ["a"]}', "{'tags': ['a']}"])
      expect((await rowOf({ out }, nested)).tags).toEqual([stated('a')]);
    expect((await rowOf({ out: '{oops', note: '{"a": 1}' }, nested)).fields).toEqual({
      out: '{oops',
      note: '{"a": 1}',
    });
  });

  it('are never inherited ones', async () => {
    const config = { outputs: { constructor: SET }, failed_field: 'toString' };
    expect(await recordOf({}, config)).toMatchObject({ failed: false, tags: [] });
    const { fields } = await recordOf(JSON.parse('{"__proto__": "x"}'));
    expect(Object.entries(fields)).toEqual([['__proto__', 'x']]);
  });

  it('are refused in another case or spacing where the field would pass for absent', async () => {
    expect(await expectProblem(recordOf({ Error: 'timeout' }), 'field_case', '"Error"')).toMatchObject({
      field: 'error',
    });
    await expectProblem(recordOf({ out: { setAside: ['a'] } }, nested), 'field_case', '"out.set_aside"');
    await expectProblem(recordOf({ Limit: 0.9 }, { thresholds: { auto_publish: { tags: 'limit' } } }), 'field_case');
  });

  it('may be alike beside the real one, or when the key has that name', async () => {
    expect((await recordOf({ error: null, Error: 'typo in line 2', Tags: 'x', set_aside: 1 }, nested)).failed).toBe(
      false,
    );
    expect((await recordOf({ Error: 'E1' }, { trap_field: 'Error' })).failed).toBe(false);
  });
});

describe('a whole run', () => {
  it.each([
    [{ route: undefined, rout: 'SEND' }, 'set routing.field in the config. Did you mean "rout"?'],
    [
      { tags: undefined, out: { tags: [] } },
      'The fields found are id, route, out.tags. Rename one, or set outputs.tags.field',
    ],
    [{ id: undefined }, 'id_field'],
  ])('is refused when no record has a field: %j', (fields, words) =>
    expectRefusal(runOf(sent(fields), KEY), 422, 'field_missing', words),
  );

  it("is told when the model's answer was never parsed", async () => {
    const config = withOutput({ ...SET, field: 'out.tags', key_field: 'tags' });
    const run = sent({ out: '{"tags": ["a"]}' }, {});
    await expectRefusal(runOf(run, KEY, config), 422, 'field_missing', 'out holds JSON as text', 'text_cells');
    expect((await runOf(run, KEY, { ...config, ...runSettings({ text_cells: true }) })).run[0].values).toEqual([
      [stated('a')],
    ]);
  });

  it('may lack an output in some records, or in all when every call failed', async () => {
    expect((await runOf(sent({}, { tags: undefined }), KEY)).outputsSeen).toEqual(['tags']);
    expect((await runOf(sent({ tags: undefined, error: 'x' }), KEY)).outputsSeen).toEqual([]);
    await expectRefusal(runOf(sent({ tags: undefined, error: 'x' }, { tags: undefined }), KEY), 422, 'field_missing');
  });

  it('may decline throughout', async () => {
    const config = withOutput({ ...LABEL, decline: { field: 'unsure' } });
    const key = KEY.map(({ id }) => ({ id, tags: 'low' }));
    expect((await runOf(sent({ tags: undefined, unsure: true }), key, config)).outputsSeen).toEqual(['tags']);
  });
});

describe("a record's other fields", () => {
  it('are kept as text, when short and single', async () => {
    const fields = { n: 1.5, ok: 'TRUE', meta: { lang: ' e\u0301 ' }, list: ['a'], none: null, blank: ' ' };
    expect((await recordOf(fields)).fields).toEqual({ 'meta.lang': 'é', n: '1.5', ok: 'true' });
  });

  it('are in order of name, however they came', async () =>
    expect(Object.keys((await recordOf({ b: 1, c: 1, a: 1 })).fields)).toEqual(['a', 'b', 'c']));

  it('have a decimal point, when the comma was declared', async () => {
    const cells = { a: '-12,50', b: ',5', c: 'x1,5', d: '1,5,6', e: '1,5e-10' };
    expect((await rowOf(cells)).fields).toEqual(cells);
    expect((await rowOf(cells, runSettings({ decimal: ',' }))).fields).toEqual({
      ...cells,
      a: '-12.50',
      b: '.5',
      e: '1.5e-10',
    });
  });

  it('never include what belongs to the key, however it is spelled', async () => {
    const config = {
      trap_field: 'meta.trap',
      groups: { by: { field: 'team' } },
      routing: { ...ROUTING, gold_field: 'gold_route' },
    };
    const fields = { 'Gold Route': 'ASK', tags: [], TAGS: 'a', meta: { trap: 'x', lang: 'en' }, team: 'red' };
    expect((await recordOf(fields, config)).fields).toEqual({ 'meta.lang': 'en' });
  });

  it("include each record's threshold, which is held to the rules for a confidence", async () => {
    const config = { thresholds: { auto_publish: { tags: 'limit' } } };
    expect((await recordOf({ limit: 0 }, config)).fields).toEqual({ limit: '0' });
    expect((await rowOf({ limit: '.80' }, config)).fields).toEqual({ limit: '0.8' });
    expect((await recordOf({}, config)).fields).toStrictEqual({});
    await expectProblem(recordOf({ limit: '0.8' }, config), 'confidence_as_text', 'in limit');
  });

  it('include the groups of the run, which may be several', async () => {
    const config = {
      groups: { by: { field: 'model', from: 'predictions' } },
      thresholds: { auto_publish: { tags: 0.5 } },
    };
    expect((await recordOf({ model: 'a|b' }, config)).fields).toEqual({ model: 'a|b' });
    expect((await recordOf({ model: ['b', 'a'] }, config)).fields).toEqual({ model: ['a', 'b'] });
    expect((await rowOf({ model: 'a|b' }, config)).fields).toEqual({ model: ['a', 'b'] });
  });
});

describe('a file that holds both sides', () => {
  const config = {
    input_field: ['text', 'note'],
    outputs: { tags: { ...SET, key_field: 'right' }, size: { ...LABEL, key_field: 'right_size' } },
    routing: { ...ROUTING, gold_field: 'gold' },
    duplicate_of_field: 'same',
    equivalents: { tags: [['secret', 'hidden']] },
  };
  const answers = [
    { id: '007', text: 'Hi', note: '', right: 'secret | x', right_size: 'high', gold: 'ASK', same: '' },
    { id: 'B', text: 'Hi', note: 'n', right: '', right_size: 'low', gold: 'SEND', same: '007' },
  ];
  const both = (changes = {}) =>
    sent({ ...answers[0], size: 'low', tags: [], ...changes }, { ...answers[1], size: 'low' });
  const post = (body, otherAnswers = undefined) => runOf(body, answers, config, { otherAnswers });

  it.each([
    {},
    { right: ['x', 'hidden'], gold: 'ask', text: ' Hi' },
    { note: undefined },
    { note: null },
    { right: null, right_size: '', gold: '' },
    { same: undefined },
  ])('agrees with the key, given %j', async (changes) =>
    expect(await post(both(changes))).toMatchObject({ inputsChecked: true, notes: new Set() }),
  );

  it.each([
    ['text', 'Hello'],
    ['text', ''],
    ['right', 'secret'],
    ['right', 'secret | y'],
    ['right', ''],
    ['right_size', 'low'],
    ['gold', 'SEND'],
    ['same', 'B'],
    ['same', ['B']],
  ])('is refused when %s became %j, and the key is not quoted', async (field, value) => {
    const reading = post(both({ [field]: value }));
    const problem = await expectProblem(reading, 'key_changed', `007: ${field} changed since`, 'with a reason');
    expect(problem).toMatchObject({ field, row: 1 });
    expect(problem.message).not.toMatch(/secret|high|ASK/);
  });

  it('names each field that changed', () =>
    expectProblem(post(both({ right: 'y', gold: 'SEND' })), 'key_changed', 'gold and right changed'));

  it('may be another form of the record, such as the one before a ruling', async () => {
    const [earlier] = (await keyOf([{ ...answers[0], right: 'x', gold: 'SEND' }, answers[1]], config)).key;
    const others = new Map([['007', [earlier]]]);
    for (const change of [{ right: 'x' }, { gold: 'SEND' }, {}])
      expect((await post(both(change), others)).run).toHaveLength(2);
    await expectProblem(post(both({ right: 'secret' }), others), 'key_changed');
  });

  it('leaves the inputs unchecked when a record lacks one, as a blank cell does', async () => {
    for (const body of [both({ text: undefined }), both({ text: null }), toCsv(both({ text: '' }))])
      expect((await post(body)).inputsChecked).toBe(false);
    expect((await post(toCsv(both()))).inputsChecked).toBe(true);
    await expectProblem(post(toCsv(both({ text: 'Hello' }))), 'key_changed');
    expect((await runOf(sent(), KEY)).inputsChecked).toBe(false);
  });

  it("takes a lone duplicate mark for the workflow's own finding", async () =>
    expect((await post(sent({ size: 'low', same: 'B' }))).run).toHaveLength(2));

  it('does not check a field that the run writes into', async () => {
    const inside = withOutput({ ...SET, field: 'ticket.tags', key_field: 'tags' }, { input_field: 'ticket' });
    const key = KEY.map((record) => ({ ...record, ticket: { text: 'Hi' } }));
    expect(
      (await runOf(sent({ tags: undefined, ticket: { text: 'Hi', tags: ['b'] } }), key, inside)).inputsChecked,
    ).toBe(false);
  });
});

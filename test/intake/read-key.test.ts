import { describe, expect, it } from 'vitest';
import { expectRefusal } from './formats/reading.ts';
import { toCsv, toFlattenedCsv, toWorkbook } from './formats/writers.ts';
import { answerOf, expectProblem, keyOf, keySettings, LABEL, ROUTING, refusalOf, withOutput } from './uploads.ts';

const GOLD = { routing: { ...ROUTING, gold_field: 'gold' } };
const pair = (first, second = first) => [
  { id: 'A', tags: [], ...first },
  { id: 'B', tags: [], ...second },
];

describe("a key's set", () => {
  const slotsOf = async (tags, config = {}) => (await answerOf({ tags }, config)).tags;

  it.each([
    [
      ['b', { any_of: ['d', 'c'] }, 'a'],
      ['a', 'b', ['c', 'd']],
    ],
    [{ any_of: ['a'] }, ['a']],
    [
      [{ value: 'a', confidence: 0.9, applied: true }, { value: 'b' }],
      ['a', 'b'],
    ],
    ['b | a', ['a', 'b']],
    ['["a", {"any_of": ["b", "c"]}]', ['a', ['b', 'c']]],
    ["['b', 'a']", ['a', 'b']],
    ['x@y.org | react@18 | a/b', ['a/b', 'react@18', 'x@y.org']],
    [['none'], ['none']],
    [7, ['7']],
    [' ', []],
  ])('is read from %j', async (tags, slots) =>
    expect(await answerOf({ tags })).toMatchObject({ tags: slots, notes: [] }),
  );

  it('counts a repeat once', async () =>
    expect(await answerOf({ tags: 'a|a' })).toMatchObject({ tags: ['a'], notes: ['value_repeated'] }));

  it('has choices under any_of_separator, unless the whole is listed', async () => {
    const config = keySettings({ any_of_separator: '/' });
    expect(await slotsOf('a | c / b', config)).toEqual(['a', ['b', 'c']]);
    expect(await slotsOf('a | c/b', { ...config, allowed_values: { tags: ['a', 'c/b'] } })).toEqual(['a', 'c/b']);
    await expectProblem(slotsOf('a /', config), 'empty_value');
    await expectProblem(slotsOf('a / b, c', config), 'ambiguous_list');
    await expectProblem(slotsOf('a / b@0.5', config), 'confidence_in_key');
  });

  it.each([
    [null, 'missing_answer', 'A: tags is missing, and an empty answer would be a guess. Send []'],
    [undefined, 'missing_answer'],
    ['a, b', 'ambiguous_list', 'input.key.list_separator'],
    ['none', 'placeholder_value', 'leave the cell blank'],
    ['a@1', 'confidence_in_key', '"a@1" in tags has a confidence', 'Remove it', 'input.key.confidence_separator'],
    ['a@85%', 'confidence_in_key'],
    [[{ any_of: [] }], 'empty_any_of', 'lists no values'],
    [[{ any_of: 'ab' }], 'empty_any_of'],
    [[{ any_of: ['a', ''] }], 'empty_value'],
    [[{ value: 'a', applied: false }], 'wrong_shape', 'was set aside', 'remove "applied"'],
    [[{ name: 'a' }], 'value_key_missing'],
  ])('is refused as %j', (tags, ...problem) => expectProblem(slotsOf(tags), ...problem));

  it('is a list when text_cells is off, except in a table', async () => {
    const config = keySettings({ text_cells: false });
    await expectProblem(
      slotsOf('a', config),
      'set_as_text',
      'not a list. Send a real list, or set input.key.text_cells',
    );
    expect(await slotsOf('', config)).toEqual([]);
    expect((await answerOf({ tags: 'a|b' }, config, toCsv)).tags).toEqual(['a', 'b']);
  });

  it('keeps to the allowed values, in whatever case when only one fits', async () => {
    const config = { allowed_values: { tags: ['credit card', 'IT', 'it'] } };
    const answer = await answerOf({ tags: 'Credit  Card | IT' }, config);
    expect(answer).toMatchObject({ tags: ['IT', 'credit card'], notes: ['key_case'] });
    for (const tags of ['It', 'creditcard']) await expectProblem(slotsOf(tags, config), 'key_value_not_allowed');
  });
});

describe("a key's label", () => {
  const config = withOutput(
    { ...LABEL, decline: { values: ['unsure'] } },
    { equivalents: { tags: [['low', 'minor']] } },
  );

  it.each([
    ['low', 'low', []],
    [['low'], 'low', []],
    [{ value: 'low' }, 'low', []],
    ['HIGH', 'high', ['key_case']],
    ['ｈｉｇｈ', 'high', ['key_case']],
    ['Unsure', 'unsure', ['key_case']],
    ['Minor', 'minor', ['key_case']],
  ])('is read from %j', async (tags, label, notes) =>
    expect(await answerOf({ tags }, config)).toMatchObject({ tags: [label], notes }),
  );

  it.each([
    ['', 'missing_answer', 'Fill in its label, or "unsure" if declining is right.'],
    [null, 'missing_answer'],
    ['medium', 'unknown_key_label'],
    ['{low', 'bad_json_cell'],
    [{ any_of: ['low', 'high'] }, 'wrong_shape', 'only a set can', 'equivalents'],
  ])('is refused as %j', (tags, ...problem) => expectProblem(answerOf({ tags }, config), ...problem));

  it('cannot decline unless the config says how', () =>
    expectProblem(answerOf({ tags: '' }, withOutput(LABEL)), 'missing_answer', 'Fill in its label.'));
});

describe("a key's route", () => {
  it('is read in any case, and is null without a gold field', async () => {
    expect(await answerOf({ gold: 'ASK' }, GOLD)).toMatchObject({ route: 'ASK', notes: [] });
    expect(await answerOf({ gold: 'ask' }, GOLD)).toMatchObject({ route: 'ASK', notes: ['key_case'] });
    expect(await answerOf({ gold: 'ASK' })).toMatchObject({ route: null });
  });

  it.each([
    ['', 'missing_answer', 'gold is empty. Fill in where'],
    ['HOLD', 'unknown_route'],
    [['ASK'], 'wrong_shape'],
  ])('is refused as %j', (gold, ...problem) => expectProblem(answerOf({ gold }, GOLD), ...problem));
});

describe('traps and groups', () => {
  const config = { trap_field: 'trap', groups: { by: { field: 'team' } } };

  it.each([
    ['b | a | | b', ['a', 'b']],
    [' ["b", "a"]', ['a', 'b']],
    [
      ['a|b', null, 3],
      ['3', 'a|b'],
    ],
    ['[old] Portland, OR', ['[old] Portland, OR']],
    ['TRUE | FALSE | TRUEr | unTRUE', ['TRUEr', 'false', 'true', 'unTRUE']],
    ['', []],
  ])('are read from %j', async (labels, read) =>
    expect(await answerOf({ trap: labels, team: labels }, config)).toMatchObject({ traps: read, groups: [read] }),
  );

  it('are not objects', () => expectProblem(answerOf({ trap: { kind: 'a' } }, config), 'wrong_shape'));
});

describe('duplicates', () => {
  const config = { duplicate_of_field: 'same' };
  const marksOf = async (marks) => {
    const rows = Object.entries(marks).map(([id, same]) => ({ id, same, tags: [] }));
    return (await keyOf(rows, config)).key.map((record) => record.duplicateOf);
  };

  it('may form a chain, and be blank or false on an original', async () =>
    expect(await marksOf({ A: 'B', B: 'C', C: '', D: false, E: 'FALSE', F: 'B' })).toEqual([
      'B',
      'C',
      null,
      null,
      null,
      'B',
    ]));

  it('are read as pandas saves whole numbers', async () => {
    expect(await marksOf({ 17: '', 18: '17.0' })).toEqual([null, '17']);
    expect(await marksOf({ 1: '', '1.0': '', 2: '1.0' })).toEqual([null, null, '1.0']);
  });

  it('name a record of the key', async () => {
    const problem = await expectProblem(marksOf({ A: '', B: 'Z' }), 'unknown_duplicate', '"Z"', 'or a blank');
    expect(problem).toMatchObject({ record: 'B', field: 'same' });
    await expectProblem(marksOf({ '007': '', B: '7' }), 'unknown_duplicate', 'Did you mean "007"?');
  });

  it('end at an original', async () => {
    await expectProblem(marksOf({ A: 'A', B: '' }), 'duplicate_loop', 'A: following same leads in a circle');
    await expectProblem(marksOf({ A: 'B', B: 'C', C: 'B' }), 'duplicate_loop', 'B: following');
  });
});

describe('inputs', () => {
  const config = { input_field: 'text' };
  const digestOf = async (text, write = undefined) => (await answerOf({ tags: 'a', text }, config, write)).inputs[0];

  it('are handed back as they were sent, in id order', async () => {
    const rows = pair({ id: 'Z', text: ' é\r\n', size: { kb: 1 } }, { size: 2 });
    const { inputs } = await keyOf(rows, { input_field: ['text', 'size'] });
    expect(inputs).toEqual([
      [null, 2],
      [' é\r\n', { kb: 1 }],
    ]);
  });

  it.each([
    ['a\nb\ncé', ' a\r\nb\rce\u0301 '],
    [12, '12'],
    [true, 'TRUE'],
    [null, { a: [], b: { c: '' } }],
    [{ b: 1, a: ['x', 'y'] }, ' {"a": ["x", null, "y"], "b": "1"}'],
    [['x', true], "['x', True]"],
  ])('are the same as %j and %j', async (one, other) => expect(await digestOf(one)).toBe(await digestOf(other)));

  it('are the same in flattened columns', async () => {
    const text = { subject: 'Hi', files: [{ name: 'a', kb: 1 }], cc: [] };
    expect(await digestOf(text, toFlattenedCsv)).toBe(await digestOf(text));
  });

  it('differ when they say something else', async () => {
    const inputs = ['', 'a', 'A', '1.0', '1', 0, ['a', 'b'], ['b', 'a'], { a: 'b' }, { b: 'b' }, '[a] b', '[a] c'];
    expect(new Set(await Promise.all(inputs.map((input) => digestOf(input)))).size).toBe(inputs.length);
  });

  it('may be dates in a workbook', async () => {
    const date = { attributes: 's="1"', xml: '<v>45352</v>' };
    const grid = [
      ['id', 'tags', 'text'],
      ['A', '', date],
      ['B', '', 'x'],
    ];
    expect((await keyOf(toWorkbook({ grid }), config)).inputs).toEqual([['2024-03-01'], ['x']]);
  });
});

describe('a whole key', () => {
  it('is more than one record', async () => {
    for (const body of [pair({})[0], pair({}).slice(1)])
      await expectRefusal(keyOf(body), 422, 'lone_key_record', 'posted whole', 'Aggregate');
  });

  it.each([
    [{ A: { tags: [] }, B: { tags: [] } }, 'field_missing', 'No record has the field id', 'A.tags, B.tags'],
    [{ id: { 0: 'A', 1: 'B' }, tags: { 0: [], 1: [] } }, 'parallel_lists', 'orient="records"'],
  ])('is not mistaken for one record when it is %j', (body, ...refusal) => expectRefusal(keyOf(body), 422, ...refusal));

  it.each([
    [GOLD, 'routing.gold_field'],
    [withOutput({ type: 'set', key_field: 'right' }), 'outputs.tags.key_field'],
    [{ input_field: 'text' }, 'input_field'],
    [{ id_field: 'ticket' }, 'id_field'],
  ])('has the fields of %j', (config, setting) =>
    expectRefusal(keyOf(pair({}), config), 422, 'field_missing', 'The fields found are id, tags.', `set ${setting} in`),
  );

  it('names every problem at once, with its place', async () => {
    const refusal = await refusalOf(keyOf(toCsv(pair({ gold: '' }, { id: '', gold: 'ASK' })), GOLD));
    expect(refusal.problems.listed).toMatchObject([
      { code: 'missing_id', row: 3, field: 'id', record: undefined },
      { code: 'missing_answer', row: 2, field: 'gold', record: 'A' },
    ]);
    expect(refusal.message).toMatch(/^The key was refused\. Row 3: it has no id\. Fill it in/);
  });

  it("warns when it holds the workflow's decisions, unless that field is an answer", async () => {
    const warningsOf = async (config) => (await keyOf(pair({ route: 'SEND', tags: ['a'] }), config)).warnings;
    expect(await warningsOf({})).toEqual([{ code: 'key_holds_a_run', message: expect.stringContaining('(route)') }]);
    expect(await warningsOf({ routing: { ...ROUTING, gold_field: 'route' } })).toEqual([]);
    expect(await warningsOf({ outputs: { tags: { type: 'set' }, went: { type: 'set', key_field: 'route' } } })).toEqual(
      [],
    );
  });

  it('warns of each optional field that no record has', async () => {
    const config = { trap_field: 'trap', duplicate_of_field: 'same', groups: { by: { field: 'team' } } };
    const { warnings } = await keyOf(pair({ tags: ['a'] }, { same: '' }), config);
    const naming = (field) => ({ code: 'field_never_present', message: expect.stringContaining(`field ${field},`) });
    expect(warnings).toEqual([naming('trap'), naming('team')]);
  });
});

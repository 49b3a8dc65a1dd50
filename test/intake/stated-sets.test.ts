import { describe, expect, it } from 'vitest';
import { expectProblem, recordOf, rowOf, runSettings, SET, stated, withOutput } from './uploads.ts';

const allowing = (...tags) => ({ allowed_values: { tags } });
const SET_ASIDE = { applied: false };

describe('a set in JSON', () => {
  const tagsOf = async (tags, config = {}) => (await recordOf({ tags }, config)).tags;

  it('is a list of names and value objects, kept in order of name', async () => {
    const tags = ['c', 7, { value: 'b', confidence: 0.4, applied: false }, { value: 'a', inherited_from: 'c' }];
    expect(await recordOf({ tags })).toMatchObject({
      tags: [stated('7'), stated('a', null, { inherited: true }), stated('b', 0.4, SET_ASIDE), stated('c')],
      notes: [],
    });
  });

  it.each([
    [{ value: 'a, b' }, [stated('a, b')]],
    [
      ['a@0.9', 'null', 'x (0.5)'],
      [stated('a@0.9'), stated('null'), stated('x (0.5)')],
    ],
    [[{ value: 'a', applied: null }], [stated('a')]],
    ['', []],
  ])('takes %j as it stands', async (tags, values) => expect(await tagsOf(tags)).toEqual(values));

  it.each([
    [{ confidence_key: 'value' }, { value: 1 }, stated('1', null)],
    [{ value_key: 'applied' }, { applied: false }, stated('false', null)],
  ])('reads the member that holds the value as nothing else, under %j', async (keys, object, value) =>
    expect(await tagsOf([object], withOutput({ ...SET, ...keys }))).toEqual([value]),
  );

  it.each([null, false, '', [], 'FALSE', 'null'])('has not inherited a value from %j', async (inherited_from) =>
    expect(await tagsOf([{ value: 'a', inherited_from }])).toEqual([stated('a')]),
  );

  it.each([
    [undefined, ['empty_set']],
    [null, ['empty_set']],
    [[], []],
  ])('has no values when it is %j', async (tags, notes) =>
    expect(await recordOf({ tags })).toMatchObject({ tags: [], notes }),
  );

  it('counts a repeat once: applied if either was, at the highest applied confidence', async () => {
    const tags = [0.99, 0.6, 0.7].map((confidence) => ({ value: 'a', confidence, applied: confidence < 0.9 }));
    expect(await recordOf({ tags })).toMatchObject({ tags: [stated('a', 0.7)], notes: ['value_repeated'] });
  });

  it('sets aside what the rejected field holds', async () => {
    const config = withOutput({ ...SET, rejected_field: 'held' });
    const { tags } = await recordOf({ tags: ['a'], held: [{ value: 'b', confidence: 0.3, applied: true }] }, config);
    expect(tags).toEqual([stated('a'), stated('b', 0.3, SET_ASIDE)]);
    expect(await expectProblem(recordOf({ tags: [], held: 'b' }, config), 'set_as_text')).toMatchObject({
      field: 'held',
    });
  });

  it('uses the names that the config gives', async () => {
    const config = withOutput({ ...SET, value_key: 'label', confidence_key: 'score' });
    expect(await tagsOf([{ label: 'a', score: 0.5, confidence: 0.9 }], config)).toEqual([stated('a', 0.5)]);
    expect((await rowOf({ 'tags.0.Label': 'a', 'tags.0.Score': '0.5' }, config)).tags).toEqual([stated('a', 0.5)]);
  });

  it.each([
    [' a\t', 'a', 'spaces_trimmed'],
    ['ab ', 'ab', 'spaces_trimmed'],
    ['\u200e\u200b a\u202c\u2060', 'a', 'spaces_trimmed'],
    ['credit\u00a0card', 'credit card', 'spaces_trimmed'],
    ['de\u0301ja\u0300', 'déjà', 'accents_normalized'],
  ])('tidies %j', async (sent, value, note) =>
    expect(await recordOf({ tags: [sent] })).toMatchObject({ tags: [stated(value)], notes: [note] }),
  );

  it('leaves alone what needs no tidying, and what the config lists', async () => {
    const { tags, notes } = await recordOf({ tags: ['a\u00a0b', 'é è'] }, allowing('a\u00a0b'));
    expect([tags, notes]).toEqual([[stated('a\u00a0b'), stated('é è')], []]);
  });

  it.each([
    ['a|b', 'set_as_text', 'compared text. Send a real list, or set input.predictions.text_cells'],
    ['[object Object],[object Object]', 'object_as_text', 'a template turned it into text. Send it as JSON'],
    [['[object Object]'], 'object_as_text', 'A: tags holds'],
    [['a', ' '], 'empty_value', 'leave it out'],
    [['a', null], 'empty_value', 'tags'],
    [[{ value: null }], 'empty_value', 'tags'],
    [[['a']], 'wrong_shape', 'Send one value'],
    [[{ any_of: ['a', 'b'] }], 'any_of_in_run', 'only a key can. Send the value that the workflow chose'],
    [[{ label: 'a', score: 1 }], 'value_key_missing', 'has no "value": it holds "label", "score"'],
    [[{}], 'value_key_missing', 'nothing. Fill it in, or set outputs.tags.value_key'],
    [[{ value: 'a', applied: 'false' }], 'flag_as_text', 'tags.applied is "false", not true or false', 'real flag'],
    [[{ value: 'a', applied: 0 }], 'flag_as_text', 'is 0'],
    [[{ value: 'a', applied: 'maybe' }], 'bad_flag', 'neither true nor false'],
    [[{ value: 'a', applied: [false] }], 'bad_flag', 'tags.applied'],
    [[{ value: 'a', Applied: false }], 'field_case', '"Applied" would not be read, as it differs from "applied"'],
    [[{ value: 'a', Confidence: 0.2 }], 'field_case', 'Rename it'],
    [[{ value: 'a', inheritedFrom: 'b' }], 'field_case', '"inherited_from"'],
  ])('refuses %j', (tags, ...problem) => expectProblem(tagsOf(tags), ...problem));

  it('is read as a cell under text_cells', async () =>
    expect(await tagsOf('a@0.9|b', runSettings({ text_cells: true }))).toEqual([stated('a', 0.9), stated('b')]));
});

describe("a set's cell", () => {
  const tagsOf = async (tags, config = {}) => (await rowOf({ tags }, config)).tags;
  const BOTH = [stated('a', 0.9), stated('b')];

  it.each([
    'a@0.9|b',
    ' b  |  a @ .9 ',
    'a@0.9 | b@',
    'a@9E-1 | b@null',
    'a@0.90 | b@None',
    '[{"value": "a", "confidence": "0.9"}, "b"]',
    "[{'value': 'a', 'confidence': 0.9, 'applied': True}, {'value': 'b', 'confidence': None}]",
    "[{'value': 'a', 'confidence': 0.9, 'inherited_from': False}, {'value': 'b', 'confidence': nan}]",
  ])('reads %s', async (cell) => expect(await tagsOf(cell)).toEqual(BOTH));

  it.each([
    ['', []],
    ['[]', []],
    ['{"value": "a"}', ['a']],
    ['["a@1", "b, c", "none"]', ['a@1', 'b, c', 'none']],
    [String.raw`["it's True", 'a "b"', 'c\'d\\', 'None', 'e\xe9']`, ['None', 'a "b"', "c'd\\", 'eé', "it's True"]],
    ['@home | NAS | 5" disk | "Best" of', ['"Best" of', '5" disk', '@home', 'NAS']],
    ['nullable | banan | say "hi"', ['banan', 'nullable', 'say "hi"']],
    ['why?', ['why?']],
    ['todos', ['todos']],
    ['16:9 | juice (100% pure)', ['16:9', 'juice (100% pure)']],
  ])('has in %s the values %j', async (cell, values) =>
    expect(await tagsOf(cell)).toEqual(values.map((v) => stated(v))),
  );

  it.each([
    ['a;b', 'ambiguous_list', '"a;b" in tags could be one value or several. Put "|" between', 'list_separator'],
    ...['a@0.9, b@0.7', 'a@0.9, b', 'a\nb', 'a、b', 'a@0.9 b@0.7', 'a@.9 b@.7'].map((cell) => [cell, 'ambiguous_list']),
    ['a | b |', 'empty_value'],
    ['[a, b]', 'bad_json_cell', 'starts like JSON', 'each value in quotes'],
    ["['a", 'bad_json_cell'],
    ['[object Object]', 'object_as_text'],
    ['a | undefined', 'placeholder_value', '"undefined", which may stand for no value', 'list it in the config'],
    ...['null', 'None', 'N/A', '-', '–', '—', '--', '(none)', 'nil', 'NA', 'nan', '<NA>', '??', 'TBD'].map((cell) => [
      cell,
      'placeholder_value',
    ]),
    ['a@0,9', 'decimal_comma', '"0,9" in tags has a decimal comma. Set input.predictions.decimal'],
    ['a@85', 'confidence_out_of_range', 'send 0.85'],
  ])('refuses %j', (cell, ...problem) => expectProblem(tagsOf(cell), ...problem));

  it.each(['a, b', 'a|b', 'x@y.org', 'pkg@1', '[draft]', 'none', 'null', 'beer (0.5)'])(
    'takes %j whole when the config lists it',
    async (value) => {
      expect(await tagsOf(value, allowing(value))).toEqual([stated(value)]);
      if (!/[|[]/.test(value))
        expect(await tagsOf(`${value} | z`, allowing(value))).toEqual([stated(value), stated('z')]);
    },
  );

  it.each([
    ['a@0.9, b', { list_separator: ',' }],
    ['a@0.9\nb', { list_separator: '\n' }],
    ['a::0.9|b', { confidence_separator: '::' }],
    ['a@0,9; b', { list_separator: ';', decimal: ',' }],
    ['a@0.9 | b', { decimal: ',' }],
  ])('reads %j with %j', async (cell, settings) => expect(await tagsOf(cell, runSettings(settings))).toEqual(BOTH));

  it('has no doubts that a setting has settled', async () => {
    expect(await tagsOf('a, b', runSettings({ list_separator: '|' }))).toEqual([stated('a, b')]);
    expect(await tagsOf('beer (0.5)', runSettings({ confidence_separator: '@' }))).toEqual([stated('beer (0.5)')]);
    expect(await tagsOf('beer (0.5)@1')).toEqual([stated('beer (0.5)', 1)]);
  });

  it.each(['a@0,9, b@1,0, 7@0,75', 'a@0,9,b@1,7@0,75', 'b@1, 7@0,75,a@0,90'])(
    'may have commas both between values and in confidences: %s',
    async (cell) => {
      const tags = await tagsOf(cell, runSettings({ list_separator: ',', decimal: ',' }));
      expect(tags).toMatchObject([
        { value: '7', confidence: 0.75 },
        { value: 'a', confidence: 0.9 },
        { value: 'b', confidence: 1 },
      ]);
    },
  );

  describe('with commas in both jobs', () => {
    const both = runSettings({ list_separator: ',', decimal: ',' });
    const many = (count) => Array.from({ length: count }, (_, i) => `v${i}@0,5`).join();

    it.each([
      ['a@1,5e-05, b', ['a', 0.000015], ['b', null]],
      ['a@,9', ['a', 0.9]],
      ['a@0,5%', ['a', 0.005]],
      ['a@0,9,5', ['5', null], ['a', 0.9]],
      ['a@1, 0, ba@1,0', ['0', null], ['a', 1], ['ba', 1]],
    ])('reads %s', async (cell, ...values) =>
      expect(await tagsOf(cell, both)).toMatchObject(values.map(([value, confidence]) => ({ value, confidence }))),
    );

    it('takes as many values as any cell', async () => {
      expect(await tagsOf(many(200), both)).toHaveLength(200);
      await expectProblem(tagsOf(many(201), both), 'too_many_values');
    });
  });

  it('is not split through a decimal', async () => {
    const commas = runSettings({ list_separator: ',' });
    await expectProblem(tagsOf('b, a@0,95', commas), 'decimal_comma', '"0,95"');
    for (const cell of ['a@0.1,9', 'a@1,9b', 'a@1,b9', 'a,9', 'a@1, 9', 'a@0.1, 9', 'a@1, 9b', 'a@1, b9', 'a, 9'])
      expect(await tagsOf(cell, commas)).toHaveLength(2);
    expect(await tagsOf('a@1 | 9')).toHaveLength(2);
  });

  it('keeps its text, even where a spreadsheet may have made a number of one code', async () => {
    const config = allowing('007', '1.10', '1.1000', '1234567890123456');
    for (const tags of ['7', '1.1', '01234567890123456'])
      expect(await rowOf({ tags }, config)).toMatchObject({ tags: [stated(tags)], notes: [] });
    expect(await tagsOf('7', { equivalents: { tags: [['007', 'bond']] } })).toEqual([stated('7')]);
    expect((await recordOf({ tags: ['7'] }, config)).tags).toEqual([stated('7')]);
  });

  it('may hold a null where the call failed', async () => {
    expect((await rowOf({ tags: 'null', error: 'timeout' })).tags).toEqual([]);
    expect((await rowOf({ tags: 'a', scored: 'no' })).tags).toEqual([stated('a')]);
  });

  it('may be spread over flattened columns', async () => {
    const cells = { 'tags.0': 'a@0.9', 'tags.1': 'x@y.org', 'tags.2.Value': 'z', 'tags.2.Applied': 'FALSCH' };
    expect((await rowOf(cells)).tags).toEqual([stated('a', 0.9), stated('x@y.org'), stated('z', null, SET_ASIDE)]);
  });
});

describe('a confidence', () => {
  const inJson = async (confidence) => (await recordOf({ tags: [{ value: 'a', confidence }] })).tags[0].confidence;
  const inCell = async (cell, settings = {}) =>
    (await rowOf({ 'tags.0.value': 'a', 'tags.0.confidence': cell }, runSettings(settings))).tags[0].confidence;

  it('may be a percentage in JSON, which is always text', async () => expect(await inJson('85%')).toBe(0.85));

  it.each([0, 1, null])('may be %j', async (confidence) => expect(await inJson(confidence)).toBe(confidence));

  it.each([
    [1.0001, 'confidence_out_of_range', 'the confidence 1.0001 in tags is outside 0 to 1. Bring it into'],
    [-0.0001, 'confidence_out_of_range', 'Bring it'],
    [2, 'confidence_out_of_range', 'set input.predictions.confidence_scale to 100, or send 0.02.'],
    ['101%', 'confidence_out_of_range', 'outside 0% to 100%'],
    [100, 'confidence_out_of_range', 'send 1.'],
    [101, 'confidence_out_of_range', 'Bring it'],
    ['0.85', 'confidence_as_text', '"0.85" in tags is text', 'Send a real number'],
    ['high', 'bad_confidence', '"high" in tags is no number. Send one from 0 to 1'],
    [true, 'bad_confidence', 'no number'],
  ])('may not be %j in JSON', (confidence, ...problem) => expectProblem(inJson(confidence), ...problem));

  it.each([
    [' 0.85 ', {}, 0.85],
    ['1,5E-02', { decimal: ',' }, 0.015],
    ['', {}, null],
    ['NaN', {}, null],
    ['nan', {}, null],
    ['N/A', {}, null],
    ['87%', {}, 0.87],
    ['57,7 %', { decimal: ',' }, 0.577],
    ['87', { confidence_scale: 100 }, 0.87],
    ['1', { confidence_scale: 100 }, 0.01],
    ['87%', { confidence_scale: 100 }, 0.87],
    ['4', { confidence_scale: 5 }, 0.8],
  ])('is read from the cell %j', async (cell, settings, share) => expect(await inCell(cell, settings)).toBe(share));

  it.each(['0x1', '%', '0.8-0.9'])('is not read from %j', (cell) => expectProblem(inCell(cell), 'bad_confidence'));
});

import { describe, expect, it } from 'vitest';
import { expectRefusal, read } from './formats/reading.ts';
import { TYPES, toCsv, toWorkbook, upload } from './formats/writers.ts';
import {
  answerOf,
  expectProblem,
  keyOf,
  keySettings,
  LABEL,
  recordOf,
  refusalOf,
  rowOf,
  runSettings,
  stated,
  withOutput,
} from './uploads.ts';

const allowing = (...tags) => ({ allowed_values: { tags } });
const onBothSides = (settings) => ({ input: { key: settings, predictions: settings } });
const csv = (text) => upload(text, TYPES.csv);
const keyRowOf = (cells, config) => answerOf({ tags: '', ...cells }, config, (rows) => toCsv(rows.slice(0, 1)));

/** A run and a key both read these cells as these values. */
async function expectRead(cells, config, ...values) {
  expect((await rowOf(cells, config)).tags).toEqual(values.map((value) => stated(value)));
  expect((await keyRowOf(cells, config)).tags).toEqual(values);
}

async function expectRefused(cells, config, ...problem) {
  await expectProblem(rowOf(cells, config), ...problem);
  await expectProblem(keyRowOf(cells, config), ...problem);
}

describe('a placeholder among values', () => {
  const PLACEHOLDERS = ['NA', 'nan', 'null', 'NULL', 'None', 'undefined', '\\N', '-', 'TBD'];

  it.each(PLACEHOLDERS)('is refused as %s in a column, until it is listed', async (text) => {
    for (const cells of [
      { 'tags.1': ` ${text}`, 'tags.2': 'z' },
      { 'tags.1.value': text, 'tags.2.value': 'z' },
    ]) {
      await expectRefused(cells, {}, 'placeholder_value', 'may stand for no value');
      await expectRead(cells, allowing(text, 'z'), text, 'z');
    }
  });

  it.each(['nan', 'null', 'NULL', 'undefined', '\\N'])("is refused in a cell as a program's %s", async (text) => {
    await expectRefused({ tags: `${text} | z` }, {}, 'placeholder_value', 'may stand for no value');
    await expectRead({ tags: `${text} | z` }, allowing(text, 'z'), text, 'z');
  });

  it.each(['NA', 'None', 'TBD'])('is one of the values in a cell as %s, which a model may have said', (text) =>
    expectRead({ tags: `${text} | z` }, {}, text, 'z'),
  );

  it.each(PLACEHOLDERS)('stands as %s in a JSON list, even beside flattened columns', async (text) => {
    await expectRead({ tags: JSON.stringify([text]), 'tags.0': '' }, {}, text);
    expect((await answerOf({ tags: [text] })).tags).toEqual([text]);
    expect((await recordOf({ tags: [text] }, runSettings({ text_cells: true }))).tags).toEqual([stated(text)]);
    const nested = withOutput({ type: 'set', field: 'out.tags' });
    expect((await rowOf({ out: JSON.stringify({ tags: [text] }) }, nested)).tags).toEqual([stated(text)]);
  });

  it("is refused in a form's repeated name, among choices, and in flattened JSON", async () => {
    const form = () => upload('id=A&route=SEND&tags=a&tags=None', TYPES.form);
    await expectProblem(recordOf({}, {}, form), 'placeholder_value');
    await expectProblem(keyRowOf({ 'tags.0.any_of.0': 'a', 'tags.0.any_of.1': 'NA' }), 'placeholder_value', 'na=""');
    await expectProblem(keyRowOf({ tags: 'a / nan' }, keySettings({ any_of_separator: '/' })), 'placeholder_value');
    await expectProblem(answerOf({ tags: '', 'tags.0': 'NA' }), 'placeholder_value');
  });

  it('is blank where the call failed', async () => {
    for (const cells of [{ 'tags.1': 'NA' }, { 'tags.1.value': 'NA', 'tags.1.confidence': 'NA' }])
      expect((await rowOf({ 'tags.0': 'a', ...cells, scored: 'false' })).tags).toEqual([stated('a')]);
    expect((await recordOf({ tags: ['NA'], scored: false })).tags).toEqual([stated('NA')]);
  });

  it('is no confidence, and no source until it is listed', async () => {
    const cells = { 'tags.0.value': 'a', 'tags.0.confidence': 'NA', 'tags.0.inherited_from': 'NA' };
    const inherited = [stated('a', null, { inherited: true })];
    expect((await rowOf(cells)).tags).toEqual([stated('a')]);
    expect((await rowOf(cells, allowing('a', 'NA'))).tags).toEqual(inherited);
  });

  it.each(['tags', 'tags.value'])("is still the model's mistake as a label, under %s", async (name) => {
    expect((await rowOf({ [name]: 'None' }, withOutput(LABEL))).tags).toEqual([stated('None')]);
  });
});

describe('a flattened column', () => {
  it.each([{}, { list_separator: ',' }])('holds one value, commas and all, under %j', async (settings) => {
    await expectRead({ 'tags.0': 'Food, drink', 'tags.1.value': 'a;b' }, onBothSides(settings), 'Food, drink', 'a;b');
  });

  it.each(['tags.0', 'tags.0.value'])('holds one value under %s, as a JSON list would', (name) =>
    expectRead({ [name]: 'AT&T | Mobile' }, {}, 'AT&T | Mobile'),
  );

  it('gives a key no confidence', async () => {
    await expectProblem(keyRowOf({ 'tags.0': 'a@0.9' }), 'confidence_in_key');
    await expectRead({ 'tags.0.value': 'pkg@1' }, {}, 'pkg@1');
  });
});

describe('a cell parted by another mark than list_separator', () => {
  it.each([',', ';', '\n'])('is one value under %j, unless it holds a confidence', async (list_separator) => {
    const config = onBothSides({ list_separator });
    await expectRead({ tags: `a | b${list_separator} c` }, config, 'a | b', 'c');
    await expectProblem(
      rowOf({ tags: 'a@0.9 | b@0.7' }, config),
      'ambiguous_list',
      'list it in the config',
      'JSON list',
    );
  });

  it('is not a listed value in another spelling', async () => {
    const config = onBothSides({ list_separator: ';', decimal: ',' });
    await expectRead({ tags: '1,5' }, { ...config, ...allowing('1', '5', '1.5') }, '1.5');
    expect((await keyRowOf({ tags: 'A|B' }, { ...config, ...allowing('a|b') })).tags).toEqual(['a|b']);
  });

  it.each([
    [',', '|'],
    [';', ','],
  ])('is read under %j where %j marks choices or a confidence', async (list_separator, mark) => {
    const listed = allowing('a', 'b', 'c');
    const choosing = { ...keySettings({ list_separator, any_of_separator: mark }), ...listed };
    expect((await keyRowOf({ tags: `a${mark}b${list_separator}c` }, choosing)).tags).toEqual(['c', ['a', 'b']]);
    const sure = { ...onBothSides({ list_separator, confidence_separator: mark }), ...listed };
    expect((await rowOf({ tags: `a${mark}0.9${list_separator}b` }, sure)).tags).toEqual([
      stated('a', 0.9),
      stated('b'),
    ]);
    await expectProblem(keyRowOf({ tags: `a${mark}0.9` }, sure), 'confidence_in_key');
  });
});

describe('traps and groups', () => {
  const CONFIG = { trap_field: 'trap', groups: { vendor: { field: 'vendor' } } };
  const RUN_GROUP = { groups: { vendor: { field: 'vendor', from: 'predictions' } } };

  it.each(['nan', 'NaN', 'null', 'NULL', '<NA>', 'undefined', '\\N'])("have no label in a cell's %s", async (text) => {
    expect(await keyRowOf({ trap: `a | ${text}`, vendor: text }, CONFIG)).toMatchObject({ traps: ['a'], groups: [[]] });
    expect((await keyRowOf({ 'trap.0': 'a', 'trap.1': text }, CONFIG)).traps).toEqual(['a']);
    expect((await rowOf({ tags: 'a', vendor: text }, RUN_GROUP)).fields).toEqual({});
  });

  it('keep what can be a name, what JSON holds and what the config lists', async () => {
    expect((await keyRowOf({ trap: 'NA | Nan | None' }, CONFIG)).traps).toEqual(['NA', 'Nan', 'None']);
    expect(await answerOf({ trap: ['nan'], vendor: '["null"]' }, CONFIG)).toMatchObject({
      traps: ['nan'],
      groups: [['null']],
    });
    expect((await recordOf({ vendor: 'null' }, RUN_GROUP)).fields).toEqual({ vendor: 'null' });
    const whatif = { movable_field: 'why', movable_values: ['null'] };
    expect((await rowOf({ tags: 'a', why: 'null' }, { whatif })).fields).toEqual({ why: 'null' });
  });

  it.each([
    ['Acme, Inc.', ',', ['Acme', 'Inc.'], ['labels_split']],
    ['a | b', ',', ['a | b'], ['labels_split']],
    ['["Acme, Inc."]', ',', ['Acme, Inc.'], []],
    ['Acme', ',', ['Acme'], []],
    ['Acme, Inc. | Bolt', undefined, ['Acme, Inc.', 'Bolt'], []],
  ])('read %j under %j as %j, noting %j', async (vendor, list_separator, labels, notes) => {
    const config = { ...CONFIG, ...keySettings({ list_separator }) };
    expect(await keyRowOf({ vendor }, config)).toMatchObject({ groups: [labels], notes });
  });
});

describe('a row of another length than the header', () => {
  it.each([
    ['id,route,topics\n1,POST,a\n2,POST\n', ['short_rows']],
    ['id,topics.0,topics.1\n1,a\n2,a,b', ['short_rows']],
    ['id,route,topics\n1,POST,a\n2,POST,\n\n', []],
    ['id,topics,remark\n1,a\n2,b\n', []],
  ])('gives %j the notes %j', async (text, notes) => expect((await read(csv(text))).notes).toEqual(notes));

  it('is no matter in a workbook, which saves no blank cells', async () => {
    const { rows, notes } = await read(toWorkbook({ Run: [['id', 'route', 'topics'], ['1', 'POST', 'a'], ['2']] }));
    expect([rows[1], notes]).toEqual([{ id: '2', route: '', topics: '' }, []]);
  });

  it('may start with a row name, if every row has one cell too many', async () => {
    const header = '"id","topics"\n"1",1,"a"\n';
    await expectRefusal(read(csv(`${header}"2",2,"b"`)), 422, 'too_many_cells', 'row.names=FALSE', 'Put quotes');
    for (const row of ['2,b', '2,a,b,c'])
      expect((await refusalOf(read(csv(header + row)))).message).not.toContain('row.names');
  });
});

describe("a key's blank label, where only a flag declines", () => {
  const declining = (decline) => withOutput({ ...LABEL, decline });

  it('is told to list a value for declining, which works', async () => {
    const key = (label) => csv(`id,tags,abstain\n1,${label},TRUE\n2,low,FALSE`);
    await expectProblem(
      keyOf(key(''), declining({ field: 'abstain' })),
      'missing_answer',
      'outputs.tags.decline.values',
    );
    const mended = await keyOf(key('unsure'), declining({ field: 'abstain', values: ['unsure'] }));
    expect(mended.key[0].slots).toEqual([['unsure']]);
    expect((await refusalOf(keyOf(key(''), withOutput(LABEL)))).message).not.toContain('declin');
  });
});

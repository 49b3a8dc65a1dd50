import { describe, expect, it } from 'vitest';
import { toCsv } from './formats/writers.ts';
import {
  answerOf,
  expectProblem,
  keyOf,
  keySettings,
  LABEL,
  refusalOf,
  rowOf,
  runOf,
  runSettings,
  stated,
  withOutput,
} from './uploads.ts';

const COMMA = { decimal: ',' };

describe('a numeric label', () => {
  const scale = { type: 'ordinal', labels: [0.5, 1, 2] };
  const rates = withOutput({ type: 'label', labels: ['7%', '19%'] });

  it.each([
    ['2,0', '2'],
    ['0,5', '0.5'],
    ['0,50', '0.5'],
  ])('is read from %s once the decimal comma is set', async (tags, label) => {
    expect((await rowOf({ tags }, withOutput(scale, runSettings(COMMA)))).tags).toEqual([stated(label)]);
    expect((await answerOf({ tags }, withOutput(scale, keySettings(COMMA)))).tags).toEqual([label]);
    expect((await rowOf({ tags }, withOutput(scale))).tags).toEqual([stated(tags)]);
    await expectProblem(answerOf({ tags }, withOutput(scale)), 'unknown_key_label');
  });

  it("is still the model's mistake when it is off the scale", async () => {
    expect((await rowOf({ tags: '1,5' }, withOutput(scale, runSettings(COMMA)))).tags).toEqual([stated('1,5')]);
  });

  it('is not credited for a percentage that starts like it', async () =>
    expect((await rowOf({ tags: '100%' }, withOutput(scale))).tags).toEqual([stated('100%')]));

  it.each(['0.07', '7.00%', '7 %'])('is read in a key where a sheet made %s of 7%%', async (tags) =>
    expect((await answerOf({ tags }, rates)).tags).toEqual(['7%']),
  );
});

describe('a code in a set with no vocabulary', () => {
  it('is refused when a spreadsheet cut its digits', () =>
    expectProblem(rowOf({ tags: '4.00638E+12' }), 'lost_digits', 'as text'));
});

describe("another program's spelling", () => {
  it.each(['character(0)', '\\N', "''", '#NV', 'Err:502'])('of nothing, %s, is no value', (tags) =>
    expectProblem(rowOf({ tags }), 'placeholder_value'),
  );

  it.each(['#WERT!', '#¡VALOR!', '#N/D', '#NUM!', '#¿NOMBRE?', '#ZAHL!', '#DEEL/0!'])(
    "of a formula's error, %s, is refused wherever it is read",
    async (error) => {
      for (const row of [{ tags: error }, { tags: 'a', error }, { tags: 'a', id: error }])
        await expectProblem(rowOf(row), 'cell_error', error);
      await expectProblem(rowOf({ tags: `a | ${error}` }), 'placeholder_value', error);
    },
  );

  it('of an error is no label', () => expectProblem(rowOf({ tags: '#NV' }, withOutput(LABEL)), 'placeholder_value'));

  it.each([
    ...["('a', 'b')", "{'b', 'a'}", "['a' 'b']", "['a'\n 'b']", 'c("a", "b")', "frozenset({'a', 'b'})"].map((cell) => [
      cell,
      ['a', 'b'],
    ]),
    ["array(['a', 'b'], dtype='<U7')", ['a', 'b']],
    ["array(['a'], dtype=object)", ['a']],
    ["[np.str_('a'), np.str_('b (c)')]", ['a', 'b (c)']],
    ["dict_keys(['a'])", ['a']],
    [`("it's", '{a} b')`, ["it's", '{a} b']],
    ["('a',)", ['a']],
    ['(10, 20)', ['10', '20']],
    ['[1. 2.5]', ['1', '2.5']],
    ['[ 1 12]', ['1', '12']],
    ['()', []],
    ['set()', []],
  ])('of a list, %j, is read on both sides', async (tags, values) => {
    expect((await rowOf({ tags })).tags).toEqual(values.map((value) => stated(value)));
    expect((await answerOf({ tags })).tags).toEqual(values);
  });

  it("of NumPy's numbers is read as confidences", async () =>
    expect((await rowOf({ tags: "[{'value': 'a', 'confidence': np.float64(0.9)}]" })).tags).toEqual([
      stated('a', 0.9),
    ]));

  it.each([
    ["['a' 'b' ... 'z']", 'bad_json_cell'],
    ["[('a', 0.9), ('b', 0.8)]", 'wrong_shape'],
  ])('of a list that is cut short or holds pairs, %s, is refused', (tags, code) =>
    expectProblem(rowOf({ tags }), code),
  );

  it.each(['(other)', '(6.42)', 'array(s)', '(a) first', "'s-Hertogenbosch", '#SALE!'])(
    'leaves %s a value',
    async (tags) => {
      expect((await rowOf({ tags })).tags).toEqual([stated(tags)]);
    },
  );

  it.each(['NA', '\\N', '0,0', '0.00'])('of no error, %s, is no failed call', async (error) => {
    expect((await rowOf({ tags: 'a', error })).failed).toBe(false);
  });

  it("of an apostrophe is read in a key as the config's", async () => {
    expect((await answerOf({ tags: 'l’eau' }, { allowed_values: { tags: ["l'eau"] } })).tags).toEqual(["l'eau"]);
  });

  it.each([
    ['WAHR', true, 'true'],
    ['1,0', 1, '1'],
    ['1.0', 1, '1.0'],
    ['FALSCH', true, 'FALSCH'],
  ])('of the what-if mark, %s for %s, is kept as %s', async (gated, mark, kept) => {
    const config = { whatif: { movable_field: 'gated', movable_values: [mark] }, ...runSettings(COMMA) };
    expect((await rowOf({ tags: 'a', gated }, config)).fields).toEqual({ gated: kept });
  });
});

describe('one file for both sides', () => {
  const rows = (fields) => [
    { id: '7', route: 'SEND', tags: 'a', gold: 'a', copy: '', amount: '1' },
    { id: '8', route: 'SEND', tags: 'a', gold: 'a', copy: '', amount: '1', ...fields },
  ];
  const config = withOutput({ type: 'set', key_field: 'gold' }, { duplicate_of_field: 'copy', input_field: 'amount' });
  const grade = (frozen, sent) => runOf(toCsv(rows(sent)), rows(frozen), config);

  it.each([
    ['7,0', '7'],
    ['7.00', '7'],
    ['NaN', null],
    ['-', null],
  ])('has the duplicate mark %s read as %s', async (copy, original) => {
    expect((await keyOf(rows({ copy }), config)).key[1].duplicateOf).toBe(original);
    expect((await grade({ copy }, { copy })).run).toHaveLength(2);
  });

  it.each([
    [100, '100.0'],
    ['100.0', '100'],
    [12.5, '12,50'],
    ['12,50', '12.5'],
  ])('has the input %s unchanged as %s', async (frozen, sent) => {
    expect((await grade({ amount: frozen }, { amount: sent })).inputsChecked).toBe(true);
  });

  it.each([
    [100, '100.1'],
    ['007', '7'],
    [1, '1,000'],
    ['1.25', '1,250'],
  ])('has the input %s changed as %s', (frozen, sent) =>
    expectProblem(grade({ amount: frozen }, { amount: sent }), 'key_changed'),
  );
});

describe('records that pandas saved in another orientation', () => {
  it.each([
    { columns: ['id', 'tags'], index: [0], data: [['A', 'x']] },
    { A: { tags: [] }, B: { tags: [] } },
  ])('are refused with the one to use', async (body) =>
    expect((await refusalOf(keyOf(body))).message).toContain('orient="records"'),
  );
});

it('reads the NaT that pandas prints for a missing date as a blank', async () =>
  expect((await rowOf({ tags: 'NaT' }, withOutput({ type: 'date' }))).values).toEqual([[]]));

it('reads a column whose pasted name holds a mark of no width', async () =>
  expect((await rowOf({ tags: '', 'error\u200b': 'timed out' })).failed).toBe(true));

it.each([
  ['Yes', [true, false], 'true'],
  ['0', [true, false], 'false'],
  ['1.0', [true, false, 1], '1'],
])('reads %s in a key whose labels are %j as %s', async (tags, labels, meant) =>
  expect((await answerOf({ tags }, withOutput({ type: 'label', labels }), toCsv)).slots).toEqual([[meant]]),
);

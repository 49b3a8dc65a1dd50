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
  ])('is read from %s once the decimal comma is set, and refused until then', async (tags, label) => {
    expect((await rowOf({ tags }, withOutput(scale, runSettings(COMMA)))).tags).toEqual([stated(label)]);
    expect((await answerOf({ tags }, withOutput(scale, keySettings(COMMA)))).tags).toEqual([label]);
    await expectProblem(rowOf({ tags }, withOutput(scale)), 'decimal_comma', 'input.predictions.decimal');
    await expectProblem(answerOf({ tags }, withOutput(scale)), 'decimal_comma', 'input.key.decimal');
  });

  it("is still the model's mistake when it is off the scale", async () => {
    expect((await rowOf({ tags: '1,5' }, withOutput(scale, runSettings(COMMA)))).tags).toEqual([stated('1,5')]);
  });

  it('is not credited for a percentage that starts like it', () =>
    expectProblem(rowOf({ tags: '100%' }, withOutput(scale)), 'number_spelling'));

  it.each(['4,010', '4.010', '4 010'])('is not graded as wrong where a sheet made %s of 4010', (tags) =>
    expectProblem(rowOf({ tags }, withOutput({ type: 'label', labels: [4010, 4020] })), 'number_spelling', '"4010"'),
  );

  it.each(['0.07', '7.00%', '7 %'])('is not graded as wrong where a sheet made %s of 7%%', async (tags) => {
    await expectProblem(rowOf({ tags }, rates), 'number_spelling', '"7%"');
    expect((await answerOf({ tags }, rates)).tags).toEqual(['7%']);
  });
});

describe('a code in a set with no vocabulary', () => {
  it('is refused when a spreadsheet cut its digits', () =>
    expectProblem(rowOf({ tags: '4.00638E+12' }), 'lost_digits', 'as text'));
});

describe("another program's spelling", () => {
  it.each(['()', 'set()', 'character(0)', '\\N', "''", '#NV', 'Err:502'])('of nothing, %s, is no value', (tags) =>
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

  it.each(["('a', 'b')", '(10, 20)', "('a',)", 'c("a", "b")', 'c("a")', "'a', 'b'"])(
    'of a list, %s, is not cut into values',
    async (tags) => {
      const { problems } = await refusalOf(rowOf({ tags }, runSettings({ list_separator: ',' })));
      expect(problems.listed[0].code).toBe('ambiguous_list');
    },
  );

  it.each(['(other)', '(a) first', "'s-Hertogenbosch", '#SALE!'])('leaves %s a value', async (tags) => {
    expect((await rowOf({ tags })).tags).toEqual([stated(tags)]);
  });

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

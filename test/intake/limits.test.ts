import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../src/limits.ts';
import { answerOf, expectProblem, many, nested, recordOf, rowOf, SET, withOutput } from './uploads.ts';

const { textLength, valuesPerOutput, nesting, keptFields } = LIMITS;
const inLists = (levels) => (levels === 0 ? 'x' : [inLists(levels - 1)]);

describe('a limit admits its own number, and not one more', () => {
  const holding = withOutput({ ...SET, rejected_field: 'held' });
  it.each([
    ['an id', textLength, 'text_too_long', (n) => recordOf({ id: ` ${'x'.repeat(n)}` })],
    ["a key's value", textLength, 'text_too_long', (n) => answerOf({ tags: ['é'.repeat(n)] })],
    ["a run's list", valuesPerOutput, 'too_many_values', (n) => recordOf({ tags: many(n) })],
    ["a run's cell", valuesPerOutput, 'too_many_values', (n) => rowOf({ tags: many(n).join('|') })],
    [
      'values with those set aside',
      valuesPerOutput,
      'too_many_values',
      (n) => recordOf({ tags: ['a'], held: many(n - 1) }, holding),
    ],
    ["a key's list", valuesPerOutput, 'too_many_values', (n) => answerOf({ tags: many(n) })],
    ["a key's cell", valuesPerOutput, 'too_many_values', (n) => answerOf({ tags: many(n).join('|') })],
    ['choices', valuesPerOutput, 'too_many_values', (n) => answerOf({ tags: { any_of: many(n) } })],
    ['traps', valuesPerOutput, 'too_many_values', (n) => answerOf({ trap: many(n) }, { trap_field: 'trap' })],
    ["a run's objects", nesting, 'nested_too_deep', (n) => recordOf(nested(n))],
    ["a run's lists", nesting, 'nested_too_deep', (n) => recordOf({ a: { b: inLists(n - 2) } })],
    ["a key's record", nesting, 'nested_too_deep', (n) => answerOf(nested(n), { input_field: 'a' })],
    [
      'an input in a cell',
      nesting,
      'nested_too_deep',
      (n) => answerOf({ a: JSON.stringify(nested(n)) }, { input_field: 'a' }),
    ],
  ])('%s', async (_, limit, code, read) => {
    await expect(read(limit)).resolves.toHaveProperty('id');
    await expectProblem(read(limit + 1), code, `${limit}`);
  });
});

describe('a run keeps', () => {
  it('other fields whose name and text are short', async () => {
    const [longest, over] = ['x'.repeat(textLength), 'x'.repeat(textLength + 1)];
    const { fields } = await recordOf({ a: longest, b: over, [longest]: 1, [over]: 1 });
    expect(fields).toEqual({ a: longest, [longest]: '1' });
  });

  it('the first of them by name, and always those that the config names', async () => {
    const config = { groups: { by: { field: 'zone', from: 'predictions' } } };
    const withOthers = (count) =>
      recordOf({ zone: 'z', tags: [], ...Object.fromEntries(many(count).map((name) => [name, 1])) }, config);
    expect((await withOthers(keptFields - 1)).notes).toEqual([]);
    const { fields, notes } = await withOthers(keptFields);
    expect([Object.keys(fields), notes]).toEqual([
      [...many(keptFields).sort().slice(0, -1), 'zone'],
      ['fields_dropped'],
    ]);
  });
});

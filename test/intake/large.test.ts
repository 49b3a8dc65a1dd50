import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../src/limits.ts';
import { expectRefusal } from './formats/reading.ts';
import { keyOf, keySettings, many, runOf } from './uploads.ts';

const { valuesPerOutput } = LIMITS;

describe('a large upload is read up to the limit on', () => {
  it('the values of a whole upload', async () => {
    const full = many(LIMITS.values / valuesPerOutput).map((id) => ({ id, tags: many(valuesPerOutput) }));
    expect((await keyOf(full)).key).toHaveLength(full.length);
    await expectRefusal(keyOf([...full, { id: 'z', tags: ['a'] }]), 413, 'too_many_values', `${LIMITS.values}`);
  });

  it.each([
    [
      'choices',
      {
        tags: many(valuesPerOutput).join('/'),
      },
    ],
    ['traps', { tags: '', traps: many(valuesPerOutput).join('|') }],
  ])("the %s in a key's cells, even when every record has the same cell", async (_, cells) => {
    const config = { trap_field: 'traps', ...keySettings({ text_cells: true, any_of_separator: '/' }) };
    const full = many(LIMITS.values / valuesPerOutput).map((id) => ({ id, ...cells }));
    expect((await keyOf(full, config)).key).toHaveLength(full.length);
    await expectRefusal(keyOf([...full, { id: 'z', ...cells }], config), 413, 'too_many_values');
  });

  it("but not a run's group label, of which all its records share one copy", async () => {
    const ids = many(LIMITS.values / valuesPerOutput - 1);
    const run = ids.map((id) => ({ id, route: 'SEND', tags: many(valuesPerOutput), model: 'm' }));
    const key = ids.map((id) => ({ id, tags: [] }));
    const read = await runOf(run, key, { groups: { model: { field: 'model', from: 'predictions' } } });
    expect(read.run.at(-1).fields).toEqual({ model: 'm' });
  });

  it('the objects and lists that cells spell', async () => {
    const lists = (count) => `[${'[],'.repeat(count - 1)}1]`;
    const read = (count) =>
      keyOf(
        [1, count - 1].map((n, id) => ({ id, tags: [], text: lists(n) })),
        { input_field: 'text' },
      );
    expect((await read(LIMITS.containers)).key).toHaveLength(2);
    await expectRefusal(read(LIMITS.containers + 1), 413, 'too_many_containers');
  });
});

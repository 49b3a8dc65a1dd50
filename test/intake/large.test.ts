import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../src/limits.ts';
import { expectRefusal } from './formats/reading.ts';
import { keyOf, many } from './uploads.ts';

const { valuesPerOutput } = LIMITS;

describe('a large upload is read up to the limit on', () => {
  it('the values of a whole upload', async () => {
    const full = many(LIMITS.values / valuesPerOutput).map((id) => ({ id, tags: Array(valuesPerOutput).fill('a') }));
    expect((await keyOf(full)).key).toHaveLength(full.length);
    await expectRefusal(keyOf([...full, { id: 'z', tags: ['a'] }]), 413, 'too_many_values', `${LIMITS.values}`);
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

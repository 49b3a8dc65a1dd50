import { describe, expect, it } from 'vitest';
import { LIMITS, TABLE_LIMITS } from '../../../src/limits.ts';
import { expectRefusal, rowsOf } from './reading.ts';
import { TYPES, toMultipart, toWorkbook, upload } from './writers.ts';

const csv = (text) => rowsOf(upload(text, TYPES.csv));
const names = (count, prefix = 'c') => Array.from({ length: count }, (_, i) => `${prefix}${i}`);

describe('a limit admits its own number, and not one more', () => {
  it.each([
    ['title rows', TABLE_LIMITS.titleRows, 422, 'no_id_column', (n) => csv(`${'Title\n'.repeat(n)}id\nA\n`)],
    [
      'title rows of a sheet among others',
      TABLE_LIMITS.titleRows,
      422,
      'no_id_column',
      (n) => rowsOf(toWorkbook({ Notes: [['x']], Run: [[''], ...Array(n).fill(['Title']), ['id'], ['A']] })),
    ],
    [
      'columns',
      TABLE_LIMITS.columns,
      413,
      'too_many_columns',
      (n) => csv(`id\nA\n`.replace('id', `id${','.repeat(n - 1)}`)),
    ],
    ['named columns', TABLE_LIMITS.fields, 413, 'too_many_columns', (n) => csv(`id,${names(n - 1)}\nA\n`)],
    [
      'parts of a flattened object',
      LIMITS.listIndex + 1,
      413,
      'too_many_columns',
      (n) => csv(`id,${names(n, 'topics.c')}\nA\n`),
    ],
    ['a list position', LIMITS.listIndex, 422, 'list_index_too_large', (n) => csv(`id,topics.${n}\nA\n`)],
    [
      'steps of a flattened name',
      LIMITS.nesting,
      422,
      'nested_too_deep',
      (n) => csv(`id,topics${'.0'.repeat(n)}\nA\n`),
    ],
  ])('%s', async (_, limit, status, code, read) => {
    expect((await read(limit))[0].id).toBe('A');
    await expectRefusal(read(limit + 1), status, code);
  });
});

it('refuses a flood of multipart fields before parsing them', async () => {
  const { contentType } = await toMultipart(['id', 'A']);
  const flood = `\n--${contentType.split('=')[1]}`.repeat(TABLE_LIMITS.columns + 1);
  await expectRefusal(rowsOf(upload(flood, contentType)), 413, 'too_many_columns');
});

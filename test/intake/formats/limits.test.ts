import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { LIMITS, TABLE_LIMITS } from '../../../src/limits.ts';
import { expectRefusal, rowsOf } from './reading.ts';
import { sheetXml, TYPES, toJson, toMultipart, toWorkbook, upload } from './writers.ts';

const csv = (text) => rowsOf(upload(text, TYPES.csv));
const names = (count, prefix = 'c') => Array.from({ length: count }, (_, i) => `${prefix}${i}`);
const GRID = [['id'], ['A']];

function withParts(more) {
  const parts = unzipSync(toWorkbook({ Run: GRID }).bytes);
  return rowsOf(upload(zipSync({ ...parts, ...more(Object.values(parts)) }, { level: 1 }), TYPES.xlsx));
}
const withCellAt = (column, row) =>
  rowsOf(
    toWorkbook({
      Run: sheetXml(GRID, { moreRows: `<row r="${row}"><c r="${column}${row}" t="str"><v> </v></c></row>` }),
    }),
  );

describe('a limit admits its own number, and not one more', () => {
  it.each([
    ['title rows', TABLE_LIMITS.titleRows, 422, 'no_id_column', (n) => csv(`${'Title\n'.repeat(n)}id\nA`)],
    [
      'title rows of a sheet among others',
      TABLE_LIMITS.titleRows,
      422,
      'no_id_column',
      (n) => rowsOf(toWorkbook({ Notes: [['x']], Run: [[''], ...Array(n).fill(['Title']), ...GRID] })),
    ],
    ['rows', TABLE_LIMITS.rows, 413, 'table_too_large', (n) => csv(`id${'\n'.repeat(n - 1)}A`)],
    ['rows of a sheet', TABLE_LIMITS.rows, 413, 'table_too_large', (n) => withCellAt('A', n)],
    ['cells of a sheet', TABLE_LIMITS.cells / 1000, 413, 'table_too_large', (n) => withCellAt('ALL', n)],
    ['records', LIMITS.records, 413, 'too_many_records', (n) => csv(`id${'\nA'.repeat(n)}`)],
    [
      'columns',
      TABLE_LIMITS.columns,
      413,
      'too_many_columns',
      (n) => csv(`id\nA\n`.replace('id', `id${','.repeat(n - 1)}`)),
    ],
    ['named columns', TABLE_LIMITS.fields, 413, 'too_many_columns', (n) => csv(`id,${names(n - 1)}\nA`)],
    [
      'fields of a form',
      TABLE_LIMITS.columns,
      413,
      'too_many_columns',
      (n) => rowsOf(upload(`id=A${'&a'.repeat(n - 1)}`, TYPES.form)),
    ],
    [
      'names in a record read as cells',
      TABLE_LIMITS.columns,
      413,
      'too_many_columns',
      (n) => rowsOf(toJson([{ id: 'A' }, Object.fromEntries(names(n).map((name) => [name, 1]))]), { textCells: true }),
    ],
    [
      'parts of a flattened object',
      LIMITS.listIndex + 1,
      413,
      'too_many_columns',
      (n) => csv(`id,${names(n, 'topics.c')}\nA`),
    ],
    ['a list position', LIMITS.listIndex, 422, 'list_index_too_large', (n) => csv(`id,topics.${n}\nA`)],
    ['steps of a flattened name', LIMITS.nesting, 422, 'nested_too_deep', (n) => csv(`id,topics${'.0'.repeat(n)}\nA`)],
    [
      'parts of a workbook',
      TABLE_LIMITS.workbookParts,
      413,
      'workbook_too_large',
      (n) => withParts((own) => Object.fromEntries(names(n - own.length).map((name) => [name, new Uint8Array()]))),
    ],
    [
      'tags outside the sheets',
      LIMITS.containers,
      413,
      'workbook_too_large',
      (n) => withParts(() => ({ 'xl/other.xml': strToU8(`<a>${'<b/>'.repeat(n - 1)}</a>`) })),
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

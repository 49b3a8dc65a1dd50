import { unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { LIMITS, TABLE_LIMITS } from '../../../src/limits.ts';
import { expectRefusal, read, rowsOf } from './reading.ts';
import { sheetXml, TYPES, toCsv, toJson, toJsonLines, toWorkbook, upload } from './writers.ts';

const csv = (text) => rowsOf(upload(text, TYPES.csv));
const names = (count, prefix = 'c') => Array.from({ length: count }, (_, i) => `${prefix}${i}`);
const RECORD = { id: 'B', route: 'ASK', topics: [] };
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

describe('a large limit admits its own number, and not one more', () => {
  it.each([
    ['rows', TABLE_LIMITS.rows, 413, 'table_too_large', (n) => csv(`id${'\n'.repeat(n - 1)}A`)],
    ['rows of a sheet', TABLE_LIMITS.rows, 413, 'table_too_large', (n) => withCellAt('A', n)],
    ['cells of a sheet', TABLE_LIMITS.cells / 1000, 413, 'table_too_large', (n) => withCellAt('ALL', n)],
    ['records', LIMITS.records, 413, 'too_many_records', (n) => csv(`id${'\nA'.repeat(n)}`)],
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
      'parts of a workbook',
      TABLE_LIMITS.workbookParts,
      413,
      'workbook_too_large',
      (n) => withParts((own) => Object.fromEntries(names(n - own.length).map((name) => [name, new Uint8Array()]))),
    ],
    [
      'shared texts',
      LIMITS.containers,
      413,
      'workbook_too_large',
      (n) => rowsOf(toWorkbook({ Run: GRID }, { sharedStrings: `<sst>${'<si/>'.repeat(n)}</sst>` })),
    ],
  ])('%s', async (_, limit, status, code, readWith) => {
    expect((await readWith(limit))[0].id).toBe('A');
    await expectRefusal(readWith(limit + 1), status, code);
  });
});

describe('a CSV file', () => {
  it('reads a long file the same wherever it is cut into chunks', async () => {
    const rows = Array.from({ length: 19_000 }, (_, i) => ({ id: `${i}`, note: `"\n${'é,'.repeat(i % 23)}"` }));
    const text = Buffer.from(toCsv(rows).bytes).toString().replaceAll('\n', '\r\n');
    const result = await read(upload(text, TYPES.csv));
    expect(result.rows).toEqual(rows);
    expect(result.lines).toEqual(rows.map((_, i) => 2 + 2 * i));
  });

  it('has a limit on its size, in which blank rows at the end do not count', async () => {
    expect(await csv(`id,route\nA,SEND${'\n,,,'.repeat(1_000_000)}`)).toHaveLength(1);
    await expectRefusal(csv(`id${'\n'.repeat(TABLE_LIMITS.rows)}A`), 413, 'table_too_large', 'rows');
    await expectRefusal(csv(`id\n${`${','.repeat(999)}\n`.repeat(2000)}A`), 413, 'table_too_large', '2000000 cells');
    await expectRefusal(csv(`id${','.repeat(TABLE_LIMITS.columns)}\nA`), 413, 'too_many_columns');
    await expectRefusal(csv(`id,${[...Array(TABLE_LIMITS.fields).keys()]}\nA`), 413, 'too_many_columns');
    await expectRefusal(csv(`id\n"${'x'.repeat(2 * TABLE_LIMITS.rowLength)}"`), 413, 'row_too_long', 'line 2');
    const header = ['id', ...Array(99).keys()].join();
    expect(await csv(`${header}\n${'A\n'.repeat(10_000)}`)).toHaveLength(10_000);
    await expectRefusal(
      csv(`${header}\n${'A\n'.repeat(10_001)}`),
      413,
      'table_too_large',
      '1000000 cells in its records',
    );
  });
});

describe('the size of a workbook', () => {
  it('is what it unzips to, whatever it claims', async () => {
    const bomb = zipSync({ 'xl/a.xml': new Uint8Array(LIMITS.workbookBytes + 1) }, { level: 1 });
    const statedSizeAt = 22;
    new DataView(bomb.buffer).setUint32(statedSizeAt, 100, true);
    await expectRefusal(read(upload(bomb, TYPES.xlsx)), 413, 'workbook_too_large', '16 MiB');
  });
});

describe('parsing JSON', () => {
  it('counts objects and lists, but not brackets in text', async () => {
    const withLists = (count) => upload(`{"id":"{{{","x":[${'[],'.repeat(count - 3)}[]]}`, TYPES.json);
    expect(await rowsOf(withLists(LIMITS.containers))).toHaveLength(1);
    await expectRefusal(read(withLists(LIMITS.containers + 1)), 413, 'too_many_containers');
  });

  it('takes records up to the limit', async () => {
    for (const write of [toJson, toJsonLines]) {
      expect(await rowsOf(write(Array(LIMITS.records).fill(RECORD)))).toHaveLength(LIMITS.records);
      await expectRefusal(read(write(Array(LIMITS.records + 1).fill(RECORD))), 413, 'too_many_records');
    }
  });
});

describe('a form', () => {
  it('has a limit on its fields', () =>
    expectRefusal(read(upload(`id=A${'&a'.repeat(20_000)}`, TYPES.form)), 413, 'too_many_columns'));
});

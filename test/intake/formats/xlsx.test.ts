import { unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { expectRefusal, read, rowsOf } from './reading.ts';
import { sheetXml, TYPES, toWorkbook, upload } from './writers.ts';

const gridWith = (cell, column = 'topics') => [
  ['id', column],
  ['A', cell],
];
const withCell = (cell, column = 'topics') => toWorkbook({ Run: gridWith(cell, column) });
const number = (stored) => ({ xml: `<v>${stored}</v>` });

describe('the cells of a workbook', () => {
  it.each([
    [number('0.85000000000000009'), '0.85'],
    [number('7.0000000000000007E-2'), '0.07'],
    [number('123456789012345'), '123456789012345'],
    [number('1234567890123456'), '1234567890123456'],
    [number('1234567890123450'), '1.23456789012345E+15'],
    [true, 'TRUE'],
    [' 007 ', ' 007 '],
    [{ xml: '<f>1+1</f><v>2</v>' }, '2'],
    [{ attributes: 't="str"', xml: '<f>""</f><v></v>' }, ''],
  ])('give %j as the text %j', async (cell, topics) =>
    expect(await read(withCell(cell))).toMatchObject({ format: 'xlsx', rows: [{ id: 'A', topics }], lines: [2] }),
  );

  it.each([
    ['date_cell', { attributes: 's="1"', xml: '<v>45352</v>' }, '2024-03-01'],
    ['cell_error', { attributes: 't="e"', xml: '<f>NA()</f><v>#N/A</v>' }, '#N/A'],
    ['cell_error', { attributes: 't="e"', xml: '<v>#BUSY!</v>' }, '#BUSY!'],
    ['formula_without_value', { xml: '<f>A2</f><v/>' }, ''],
    ['formula_without_value', { attributes: 't="str"', xml: '<f t="shared" si="0"/>' }, ''],
  ])('are refused as %s only where the config reads them', async (code, cell, note) => {
    await expectRefusal(read(withCell(cell)), 422, code, 'Row 2: "topics"');
    expect(await rowsOf(withCell(cell, 'note'))).toEqual([{ id: 'A', note }]);
  });

  it('are refused when merged down a column that the config reads', async () => {
    const after = '<mergeCells><mergeCell ref="B2:B3"/></mergeCells>';
    const merged = (column) => toWorkbook({ Run: sheetXml([...gridWith('x', column), ['B', '']], { after }) });
    await expectRefusal(read(merged('topics')), 422, 'merged_cell', 'Row 3');
    expect(await rowsOf(merged('note'))).toHaveLength(2);
  });
});

describe('a date cell', () => {
  const dated = (stored, more = {}) =>
    toWorkbook({ Run: gridWith({ attributes: 's="1"', xml: `<v>${stored}</v>` }) }, more);
  const textOf = async (workbook) => (await rowsOf(workbook, { dateFields: ['topics'] }))[0].topics;

  it.each([
    ['46085', '2026-03-04'],
    ['46085.3959375', '2026-03-04T09:30:09'],
    ['46085.39593892361', '2026-03-04T09:30:09.123'],
    ['46085.99999999999', '2026-03-05'],
    ['0.3959375', '09:30:09'],
  ])('stored as %s is %s where dates are welcome', async (stored, text) =>
    expect(await textOf(dated(stored))).toBe(text),
  );

  it('keeps every second of an hour', async () => {
    const seconds = Array.from({ length: 3600 }, (_, second) => 9 * 3600 + second);
    const cells = seconds.map((second) => [
      'A',
      { attributes: 's="1"', xml: `<v>${(46085 + second / 86400).toPrecision(15)}</v>` },
    ]);
    const rows = await rowsOf(toWorkbook({ Run: [['id', 'topics'], ...cells] }), { dateFields: ['topics'] });
    const expected = seconds.map((second) => new Date(Date.UTC(2026, 2, 4, 0, 0, second)).toISOString().slice(0, 19));
    expect(rows.map((row) => row.topics)).toEqual(expected);
  });

  it('may count from 1904, or be spelled out', async () => {
    expect(await textOf(dated(44623, { properties: '<workbookPr date1904="1"/>' }))).toBe('2026-03-04');
    expect(await textOf(withCell({ attributes: 't="d"', xml: '<v>2026-03-04T00:00:00</v>' }))).toBe('2026-03-04');
  });

  it.each([
    ['[$-409]d\\-mmm\\-yy;@', '2026-03-04'],
    ['yyyy&quot;年&quot;m&quot;月&quot;', '2026-03-04'],
    ['General', '46085'],
    ['0.00E+00', '46085'],
    ['#,##0 &quot;days&quot;;[Red]\\-0\\ \\m', '46085'],
    ['[$USD] #,##0.00_s', '46085'],
  ])('is told from a number by its format, %s', async (pattern, text) => {
    const formats = `<numFmts><numFmt numFmtId="164" formatCode="${pattern}"/></numFmts>`;
    const styles = `<styleSheet>${formats}<cellXfs><xf/><xf numFmtId="164"/></cellXfs></styleSheet>`;
    expect(await textOf(dated(46085, { styles }))).toBe(text);
  });
});

describe('the XML of a sheet', () => {
  it('may share its texts, in runs and with their pronunciation', async () => {
    const runs = '<r><t>caf</t></r><r><rPr><b/></rPr><t>&#233;_x000D_&#128512;</t></r><rPh><t>kafe</t></rPh>';
    const sharedStrings = `<sst><si><t/></si><si>${runs}</si></sst>`;
    const workbook = toWorkbook({ Run: gridWith({ attributes: 't="s"', xml: '<v>1</v>' }) }, { sharedStrings });
    expect(await rowsOf(workbook)).toEqual([{ id: 'A', topics: 'café\r😀' }]);
  });

  it('may leave out the places of rows and cells', async () => {
    const Run = sheetXml([['id', 'note', 'topics'], [], ['A', '', 'x']]).replace(/ r="\w+"/g, '');
    expect(await read(toWorkbook({ Run }))).toMatchObject({ rows: [{ id: 'A', note: '', topics: 'x' }], lines: [3] });
  });

  it.each([
    ['stops short', sheetXml(gridWith('x')).replace('</sheetData></worksheet>', '')],
    ['names a text that is not there', sheetXml(gridWith({ attributes: 't="s"', xml: '<v>4</v>' }))],
    ['nests without end', `${'<a>'.repeat(99)}${'</a>'.repeat(99)}`],
  ])('is refused if it %s', (_, Run) => expectRefusal(read(toWorkbook({ Run })), 400, 'invalid_workbook'));
});

describe.each([
  ['plain tags', (xml) => xml],
  [
    'tags in a named namespace',
    (xml) => xml.replace(/<(\/?)/g, '<$1ns:').replace('<ns:worksheet', '$& xmlns:ns="urn:x"'),
  ],
])('a sheet with %s', (_, respell) => {
  const sheet = (grid, more = {}) => read(toWorkbook({ Run: respell(sheetXml(grid, more)) }));

  it.each([
    ['cell_error', { attributes: 't="e" s="0"', xml: '<f>SUM(A1)</f><v>#BUSY!</v>' }],
    ['cell_error', { attributes: 't="e"', xml: '<f t="shared" si="0"/><v>#BUSY!</v>' }],
    ['formula_without_value', { xml: '<f>SUM(A1)</f><v></v>' }],
    ['formula_without_value', { xml: '<f>SUM(A1)</f><v />' }],
  ])('has %s found in it', (code, cell) => expectRefusal(sheet(gridWith(cell)), 422, code));

  it('has merged cells found anywhere, but not those merged along a row', async () => {
    const wide = (id, topics) => [id, ...Array(26).fill(''), topics];
    const grid = [wide('id', 'topics'), ...Array(10).fill(wide('A', 'x')), wide('B', { xml: '' })];
    await expectRefusal(sheet(grid, { after: '<mergeCell ref="AB11:AB12"/>' }), 422, 'merged_cell', 'Row 12');
    expect((await sheet(grid, { after: '<mergeCell ref="AB11:AC11"/>' })).rows).toHaveLength(11);
  });

  it.each(['C2:C3', 'B2:C3', 'B2:XFD3'])('has the merge %s found where the covered cells are left out', (ref) => {
    const grid = [['id', 'note', 'topics'], ['A', 'x', 'x'], ['B']];
    return expectRefusal(sheet(grid, { after: `<mergeCell ref="${ref}"/>` }), 422, 'merged_cell', 'Row 3');
  });

  it('reaches as far as its values, and not its formatting', async () => {
    const farOff = (cell) =>
      sheet(gridWith('x'), { moreRows: `<row r="999999" ht="9">${cell}</row><row r="1000000" ht="9"/>` });
    expect((await farOff('<c r="XFD999999" s="1"></c>')).rows).toHaveLength(1);
    await expectRefusal(farOff('<c r="A999999"><v>1</v></c>'), 413, 'table_too_large', '100000 rows');
  });
});

describe('the sheet of records', () => {
  const [notes, first, second] = [[['Read me']], gridWith('one'), gridWith('two')];
  const topicsOf = async (sheets, sheet) => (await rowsOf(toWorkbook(sheets), { settings: { sheet } }))[0].topics;

  it('is the one with the id column, or the one that the settings name', async () => {
    expect(await topicsOf({ notes, first, empty: [] })).toBe('one');
    expect(await topicsOf({ first, second }, 'Second')).toBe('two');
    expect(await topicsOf({ first }, 'second')).toBe('one');
  });

  it('is never guessed', async () => {
    await expectRefusal(topicsOf({ notes, first, second }), 422, 'several_sheets', '"first", "second"');
    await expectRefusal(topicsOf({ notes, first }, 'Run'), 422, 'unknown_sheet', '"Run"');
    await expectRefusal(topicsOf({ notes, more: notes }), 422, 'no_id_column', '"notes", "more"');
    await expectRefusal(topicsOf({ empty: [] }), 422, 'no_records');
  });
});

describe('the size of a workbook', () => {
  const withRows = (moreRows) => toWorkbook({ Run: sheetXml(gridWith('x'), { moreRows }) });

  it('counts a far-off value, but not far-off formatting', async () => {
    expect(await rowsOf(withRows('<row r="1048576"><c r="XFD1048576" s="1"/></row>'))).toHaveLength(1);
    await expectRefusal(read(withRows('<row r="999"><c r="XFD999"><v>1</v></c></row>')), 413, 'table_too_large');
    await expectRefusal(read(withRows('<row r="9e9"><c><v>1</v></c></row>')), 413, 'table_too_large');
  });

  it('cannot be multiplied by listing one sheet twice', async () => {
    const parts = unzipSync(toWorkbook({ first: gridWith('x'), second: [] }).bytes);
    parts['xl/workbook.xml'] = Buffer.from(Buffer.from(parts['xl/workbook.xml']).toString().replace('rId2', 'rId1'));
    await expectRefusal(read(upload(zipSync(parts), TYPES.xlsx)), 400, 'invalid_workbook');
  });
});

it('refuses what is not a whole workbook', async () => {
  for (const body of ['id,route\nA,SEND', withCell('x').bytes.subarray(0, 300)])
    await expectRefusal(read(upload(body, TYPES.xlsx)), 400, 'invalid_workbook', '.xlsx');
});

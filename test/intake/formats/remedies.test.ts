import { expect, it } from 'vitest';
import { expectRefusal, read } from './reading.ts';
import { sheetXml, TYPES, toJson, toMultipart, toN8nExecution, toWorkbook, upload } from './writers.ts';

const csv = (text) => upload(text, TYPES.csv);
const json = (text) => upload(text, TYPES.json);
const RECORD = { id: 'A', route: 'SEND' };
const gridWith = (cell) => [
  ['id', 'topics'],
  ['A', cell],
];
const withCell = (attributes, xml) => toWorkbook({ Run: gridWith({ attributes, xml }) });
const merged = sheetXml([...gridWith('x'), ['B', '']], { after: '<mergeCell ref="B2:B3"/>' });

it.each([
  ['unsupported_type', upload('x', ''), 'does not say what type', 'Set the Content-Type header to application/json'],
  ['unsupported_type', upload('x', 'image/png'), 'of type "image/png" cannot be read', 'text/csv'],
  ['bad_encoding', csv(new Uint8Array([0xe9])), 'cannot be read as "UTF-8"', 'charset=windows-1252'],
  ['no_records', csv('id'), 'holds no records', 'Check that the step before'],
  ['invalid_multipart', upload('x', 'multipart/form-data; boundary=b'), 'broken or cut short', 'sending tool'],
  ['form_without_id', upload('a=1&b=2', TYPES.form), 'has no "id" field, only "a", "b". If', 'Is it JSON or a file?'],
  ['form_without_id', upload('{"a":"&id=1"}', TYPES.form), 'has no "id" field. If it is one record', 'add its id'],
  ['form_without_id', upload('a\n&id=1', TYPES.form), 'has no "id" field. If', 'Content-Type'],
  [
    'invalid_json',
    json('[{"id":"A"},\n{"id":"B" "route":"SEND"}, {"id":"C"}]'),
    'near "id\\":\\"A\\"},\\n{\\"id\\":\\"B\\" \\"route\\":\\"SEND\\"}, {\\"i".',
    'Look for a missing quote',
  ],
  ['invalid_json', json('[\n\n}'), 'line 3', 'Look for a missing'],
  ['invalid_json', json('[{"id":"A", "tags": [1 ,\n ]}]'), 'line 2', 'Remove the comma'],
  ['invalid_json', json('[{"id":"A" "url":"//x" NaN}]'), 'line 1', 'Look for a missing'],
  ['invalid_json', json('[1,, ]'), 'line 1', 'Look for a missing'],
  ['invalid_json', upload('[\n{"id":"A"}\n]', TYPES.jsonLines), 'line 1', 'sent as application/json'],
  ['repeated_name', upload('{"id":1}\n\n{"id":2,"id":3}', TYPES.jsonLines), '"id" twice, on line 3', 'Keep one'],
  ['not_a_record', json('"A"'), 'something other than records. Row 1: This is a string', 'as an object'],
  [
    'several_lists',
    toJson({ a: { b: [RECORD] }, c: [RECORD] }),
    'several lists of records: "a.b", "c"',
    'Send one list',
  ],
  ['parallel_lists', toJson({ id: ['A'] }), '"id" is a list', 'All Item Data'],
  ['node_needed', toN8nExecution([RECORD]), 'a whole n8n execution', 'Set input.predictions.node'],
  ['node_needed', toJson({ data: { resultData: { runData: {} } } }), 'These ran: none', 'each finished record once'],
  ['unclosed_quote', csv('id\n"A"x'), 'line 2', 'quoted cell twice'],
  ['no_id_column', csv('ticket,urgent\nT1,yes\nT2,no\n'), 'seem to be "ticket", "urgent".', 'Rename the id'],
  ['no_id_column', csv('Title\na,b,,\nc,d\n'), 'id column "id". The columns seem to be "a", "b".', 'Rename the id'],
  ['header_changed', csv('id,route\nA,S\nid,route,topics'), 'Row 3 is a second header', 'under one header'],
  ['header_changed', csv('id,route\nid,topics\nA,S'), 'Row 2', 'under one header'],
  ['header_changed', csv('id,x\nA,S\nid,topics'), 'Row 3', 'under one header'],
  ['too_many_cells', csv('id\nA,b'), 'Row 2: It has 2 cells, and the header has 1', 'Put quotes around'],
  ['unnamed_column', csv('id,\nA,b'), 'Column 2 holds a value', 'Name it or clear it'],
  ['field_stated_twice', csv('id,topics,topics.value\nA,a,b'), '"topics" is filled in twice', 'Keep one'],
  ['repeated_column', csv('id,ID\nA,B'), 'name the same field', 'Rename or remove one'],
  ['invalid_workbook', upload('x', TYPES.xlsx), 'has a password', 'Save it again'],
  ['invalid_workbook', withCell('', '<v>many</v>'), 'damaged', 'Save it again'],
  [
    'several_sheets',
    toWorkbook({ a: gridWith(1), b: gridWith(2) }),
    'Several sheets have the id column "id"',
    'input.key.sheet',
  ],
  ['no_id_column', toWorkbook({ a: [['x']], b: [[1]] }), 'None of these sheets has the id column', 'id_field'],
  ['date_cell', withCell('s="1"', '<v>45352</v>'), 'stored as a date', 'Format the column as text'],
  ['cell_error', withCell('t="e"', '<v>#REF!</v>'), 'spreadsheet error "#REF!"', 'Mend its formula'],
  ['formula_without_value', withCell('', '<f>A1</f>'), 'no saved result', 'save it again'],
  ['merged_cell', toWorkbook({ merged }), 'merged with the cell above', 'Unmerge'],
])('%s names its cause and its remedy (%#)', async (code, sent, cause, remedy) => {
  const refusal = await read(sent).catch((error) => error);
  expect(refusal.code).toBe(code);
  expect(refusal.message).toContain(cause);
  expect(refusal.message).toContain(remedy);
});

it('a file of no known type is told which names would do', async () => {
  for (const type of ['', 'multipart/form-data'])
    await expectRefusal(
      read(await toMultipart(['f', new Blob(['id'], { type }), 'run'])),
      415,
      'unsupported_type',
      'name must end in',
    );
});

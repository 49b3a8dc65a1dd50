import { LIMITS } from '../../../../src/limits.ts';
import { itemsOf, sheetXml } from '../../../intake/formats/writers.ts';
import { file } from '../../../support/api.ts';
import { counted, errors, readAlike, refused, tidied } from '../checks.ts';
import { blank, csv, given, json, keyWith, MAP, plain, RUN, runWith, times, workbook } from '../scene.ts';

const HEADER = 'id,route,topics\n';
const [A, B] = ['A,SEND,x@0.9\n', 'B,ASK,y@0.6\n'];
const TABLE = HEADER + A + B;
const GRID = [
  ['id', 'route', 'topics'],
  ['A', 'SEND', 'x@0.9'],
  ['B', 'ASK', 'y@0.6'],
];

const table = (text) => plain.run(csv(text));
const reading = (predictions) => given({ input: { predictions } });
const passes = (...passes) => passes.map((main) => ({ data: { main } }));
const execution = (runData) => ({ id: '12', data: { resultData: { runData } } });
const fromNode = (node) => reading({ node }).run(execution({ Done: passes([itemsOf(RUN)]) }));
const form = (text) => file(text, 'application/x-www-form-urlencoded');

/** A workbook in which this is B's cell of topics. */
const withCell = (cell, more?) => plain.run(workbook({ Run: sheetXml(GRID.with(2, ['B', 'ASK', cell]), more) }));

function multipart(parts) {
  const body = new FormData();
  for (const [name, text] of Object.entries(parts))
    body.append(name, name.includes('.') ? new File([text], name) : text);
  return plain.run(body);
}

const PART = `--b\r\nContent-Disposition: form-data; name="run"; filename="run.csv"\r\n\r\n${TABLE}\r\n`;
const otherFields = (count) => Object.fromEntries(times(count, (i) => [`f${100 + i}`, 'text']));

export default {
  unsupported_type: refused(415, 'Content-Type', (type) => plain.run(file(TABLE, type)), 'application/pdf', 'text/csv'),
  bad_encoding: refused(
    400,
    'UTF-8',
    (type) => plain.run(file(Buffer.from(TABLE.replace('x', 'é'), 'latin1'), type)),
    'text/csv',
    'text/csv; charset=windows-1252',
  ),
  byte_order_mark: tidied(table, `\ufeff${TABLE}`, TABLE),
  no_records: refused(422, 'no records', table, HEADER, TABLE),
  invalid_json: refused(400, 'line 1', (end) => plain.run(json(JSON.stringify(RUN).slice(0, -1) + end)), ',]', ']'),
  repeated_name: refused(
    422,
    'route',
    (name) => plain.part(json(`{"id": "A", "route": "SEND", "${name}": "ASK"}`)),
    'route',
    'was',
  ),
  python_numbers_read: readAlike(
    (score) => plain.run(json(JSON.stringify(runWith({ score: 'SCORE' })).replace('"SCORE"', score))),
    'null',
    'NaN',
  ),
  json_in_string: tidied(plain.run, JSON.stringify(RUN), RUN),
  not_a_record: refused(422, 'Row 3', plain.run, [...RUN, null], RUN),
  several_lists: refused(
    422,
    'records_at',
    (settings) => reading(settings).run({ old: RUN, new: RUN }),
    {},
    { records_at: 'new' },
  ),
  parallel_lists: refused(
    422,
    'All Item Data',
    plain.run,
    { id: ['A', 'B'], route: ['SEND', 'ASK'], topics: [['x'], ['y']] },
    { data: RUN },
  ),
  wrapper_opened: [
    readAlike(plain.run, RUN, { data: RUN }, [{ data: RUN }], itemsOf(RUN)),
    counted(plain.part(RUN[0]), { received: 1, missing: ['B'] }),
  ],
  node_needed: refused(422, '2 items', fromNode, undefined, 'Done'),
  unknown_node: refused(422, 'Done', fromNode, 'Dnoe', 'Done'),
  node_did_not_run: tidied(fromNode, ['Done', 'Failed'], ['Done']),
  every_pass_read: readAlike(
    reading({ node: 'Done' }).run,
    RUN,
    execution({ Done: passes([itemsOf([RUN[0]]), null], [[], itemsOf([RUN[1]])]) }),
  ),
  form_without_id: refused(
    422,
    'Content-Type',
    (text) => plain.part(form(text)),
    JSON.stringify(RUN[0]),
    'id=A&route=SEND&topics=x',
  ),
  invalid_multipart: refused(
    400,
    'boundary',
    (type) => plain.run(file(`${PART}--b--\r\n`, type)),
    'multipart/form-data',
    'multipart/form-data; boundary=b',
  ),
  several_files: refused(422, 'b.csv', multipart, { 'a.csv': TABLE, 'b.csv': TABLE }, { 'a.csv': TABLE }),
  fields_beside_file: tidied(multipart, { 'a.csv': TABLE, name: 'monday' }, { 'a.csv': TABLE }),
  delimiter_found: readAlike(
    (delimiter) => table(TABLE.replace('x@0.9', 'u|v|w|x').replaceAll(',', delimiter)),
    ',',
    ';',
    '\t',
  ),
  line_ends_read: readAlike(
    (end) => table(['id,route,topics,remark', 'A,SEND,x,"one', 'two"', 'B,ASK,y,'].join(end)),
    '\n',
    '\r\n',
    '\r',
  ),
  blank_rows_skipped: readAlike(table, TABLE, `\n${HEADER}\n${A},,\n${B},,\n,,\n`),
  unclosed_quote: refused(400, 'line 2', (cell) => table(TABLE.replace('x@0.9', cell)), '"x', '"x"'),
  too_many_cells: refused(
    422,
    'Row 2',
    (cell) => table(`id,route,topics,remark\nA,SEND,x,${cell}\n${B}`),
    'a, b',
    '"a, b"',
  ),
  file_cut_off: refused(422, 'row 3', (end) => table(`${HEADER}${A}B,ASK${end}`), '', ','),
  short_rows: tidied((end) => table(`${HEADER}${A}B,ASK${end}\n`), '', ','),
  unnamed_column: refused(422, 'Column 4', (cell) => table(`id,route,topics,\nA,SEND,x,${cell}\n${B}`), 'z', ''),
  no_id_column: refused(422, 'ticket', (name) => table(TABLE.replace('id', name)), 'ticket', 'ID'),
  index_as_id: tidied((name) => table(TABLE.replace('id', name)), '', 'id'),
  title_rows: tidied(table, `Monday's run\n${TABLE}`, TABLE),
  header_repeated: tidied(table, HEADER + A + HEADER + B, TABLE),
  header_changed: refused(422, 'Row 3', (second) => table(HEADER + A + second + B), 'id,topics,route\n', HEADER),
  column_names_matched: readAlike(
    (name) =>
      given({ routing: { gold_field: 'expected_route', map: MAP } }, csv(`id,${name},topics\nA,SEND,x\nB,ASK,y`)),
    'expected_route',
    ' Expected Route',
  ),
  repeated_column: refused(422, 'Route', (name) => table(`id,route,topics,${name}\n${A}${B}`), 'Route', 'Router'),
  ambiguous_column: refused(
    422,
    'ROUTE',
    (name) => given({ routing: { gold_field: 'Route', map: MAP } }, csv(`id,${name},topics\nA,SEND,x\nB,ASK,y`)),
    'ROUTE',
    'Route',
  ),
  flattened_names_joined: readAlike(
    table,
    TABLE,
    ...[
      'topics.0.value,topics.0.confidence',
      'topics[0][value],topics[0][confidence]',
      'topics__0__value,topics__0__confidence',
    ].map((names) => `id,route,${names}\n${(A + B).replaceAll('@', ',')}`),
  ),
  field_stated_twice: refused(
    422,
    'topics',
    (whole) => table(`id,route,topics,topics.0\nA,SEND,${whole},x\n${B}`),
    'z',
    '',
  ),
  literal_name_wins: counted(
    given({ outputs: { topics: { type: 'set', field: 'out.topics', key_field: 'topics' } } }).run(
      runWith({ 'out.topics': ['x'], out: { topics: ['z'] } }),
    ),
    errors(0, 1),
  ),
  invalid_workbook: refused(400, '.xlsx', plain.run, file(TABLE, workbook({}).type), workbook({ Run: GRID })),
  several_sheets: refused(422, 'Old', (Old) => plain.run(workbook({ Old, New: GRID })), GRID, [['Notes']]),
  unknown_sheet: refused(
    422,
    'New',
    (sheet) => reading({ sheet }).run(workbook({ Old: GRID, New: GRID })),
    'Newer',
    'new',
  ),
  cell_error: refused(422, '#N/A', (cell) => table(TABLE.replace('x@0.9', cell)), '#N/A', '#sale'),
  formula_without_value: refused(
    422,
    'Row 3',
    (result) => withCell({ attributes: 't="str"', xml: `<f>D3</f>${result}` }),
    '',
    '<v>y</v>',
  ),
  merged_cell: refused(
    422,
    'Row 3',
    (after) => withCell('', { after }),
    '<mergeCells><mergeCell ref="C2:C3"/></mergeCells>',
    '',
  ),
  date_cell: refused(422, 'Row 3', withCell, { attributes: 's="1"', xml: '<v>45720</v>' }, '3-4'),
  field_missing: refused(422, 'tags', (name) => table(TABLE.replace('topics', name)), 'tags', 'Topics'),
  confidence_field_absent: tidied(
    (sure) =>
      blank
        .config({ outputs: { topics: { type: 'label', labels: ['x', 'y'], confidence_field: 'sure' } } })
        .key(keyWith({ topics: 'x' }, { topics: 'y' }))
        .run(runWith({ topics: 'x', sure }, { topics: 'y' })),
    undefined,
    null,
  ),
  rejected_field_absent: tidied(
    (aside) => given({ outputs: { topics: { type: 'set', rejected_field: 'aside' } } }).run(runWith({ aside })),
    undefined,
    [],
  ),
  failed_field_absent: tidied((fault) => given({ failed_field: 'fault' }).run(runWith({ fault })), undefined, null),
  fields_dropped: tidied((count) => plain.run(runWith(otherFields(count))), LIMITS.keptFields + 1, LIMITS.keptFields),
};

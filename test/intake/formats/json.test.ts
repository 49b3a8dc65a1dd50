import { describe, expect, it } from 'vitest';
import { parseJsonBody } from '../../../src/intake/formats/json.ts';
import { expectRefusal, read, rowsOf } from './reading.ts';
import { itemsOf, TYPES, toJson, toJsonLines, toN8nExecution, toN8nItems, upload } from './writers.ts';

const A = { id: 'A', route: 'SEND', topics: [{ value: 'x' }] };
const B = { id: 'B', route: 'ASK', topics: [] };
const json = (text) => upload(text, TYPES.json);

describe('finding the records in JSON', () => {
  it.each([
    ['a list', [A, B]],
    ['a wrapper', { data: [A, B] }],
    ['a wrapper with an id and other lists', { id: 'run-1', warnings: ['slow'], errors: [], data: [A, B] }],
    ['a wrapper that shares two field names', { id: 'run-1', route: '/tag', data: [A, B] }],
    ['a wrapper in a wrapper', { data: { count: 2, results: [A, B] } }],
    ['a list of one wrapper', [{ data: [A, B] }]],
    ['one aggregated n8n item', itemsOf([{ data: [A, B] }])],
    ['wrapped n8n items', { items: itemsOf([A, B]) }],
    ['JSON in a string', JSON.stringify([A, B])],
  ])('reads %s', async (_, body) => expect(await rowsOf(toJson(body))).toEqual([A, B]));

  it.each([
    ['alone', A],
    ['with lists of things that have ids', { ...A, files: [{ id: 'f1' }], similar: [B] }],
    ['without an id', { route: 'SEND', files: [{ id: 'f1' }] }],
    ['with a field called json', { ...A, json: B }],
    ['with a field called __proto__', JSON.parse('{"id":"A","__proto__":{"route":"SEND"}}')],
  ])('reads a record %s', async (_, record) => expect(await rowsOf(toJson(record))).toEqual([record]));

  it('names the format', async () => {
    expect(await read(toJson([A]))).toMatchObject({ format: 'json', tabular: false });
    expect(await read(toN8nItems([A, { error: 'x' }]))).toMatchObject({
      format: 'n8n_items',
      rows: [A, { error: 'x' }],
    });
  });

  it('applies a setting only where it fits', async () => {
    const settings = { records_at: 'out.list', unwrap: 'body', node: 'Result', sheet: 'Run', delimiter: '|' };
    const declared = { out: { list: [{ id: 1, body: A }] }, other: [B] };
    for (const body of [declared, { out: { list: A } }, A, [A], { data: [A] }])
      expect(await rowsOf(toJson(body), { settings })).toEqual([A]);
    expect(await rowsOf(toJson({ ...A, body: { text: 'hi' } }), { settings })).toMatchObject([A]);
  });

  it('gives the place of a flattened record that cannot be read', async () => {
    const rows = [B, { id: 'A', topics: 'x', 'topics.0': 'y' }];
    await expectRefusal(read(toJson(rows), { textCells: true }), 422, 'field_stated_twice', 'Row 2');
    const spaced = upload(rows.map((row) => `\n${JSON.stringify(row)}\n`).join(''), TYPES.jsonLines);
    await expectRefusal(read(spaced, { textCells: true }), 422, 'field_stated_twice', 'Row 4');
  });

  it('gives no lines to records that came in one wrapper', async () =>
    expect(await read(toJsonLines([{ data: [A, B] }]))).not.toHaveProperty('lines'));

  it('does not take the first of several items for a wrapper', async () =>
    expect(await rowsOf(toJson([{ data: [A] }, B]))).toEqual([{ data: [A] }, B]));

  it('parses a string again only when it opens as JSON', async () => {
    expect((await read(toJson(` ${JSON.stringify(A)}`))).notes).toEqual(['json_in_string']);
    await expectRefusal(read(toJson('see[1]')), 422, 'not_a_record');
  });

  it('leaves a record whole, though it has a field that records_at names', async () => {
    for (const data of [{ id: 'f1' }, [{ id: 'f1' }], { ...B }])
      expect(await rowsOf(toJson({ ...A, data }), { settings: { records_at: 'data' } })).toEqual([{ ...A, data }]);
  });

  it('takes what records_at names from a wrapper, even with none of the fields', async () => {
    const body = { route: '/tag', data: [{ other: 1 }] };
    expect(await rowsOf(toJson(body), { settings: { records_at: 'data' } })).toEqual(body.data);
  });

  it('looks for a list four levels down, and no further', async () => {
    const wrapped = { a: { b: { c: { d: [A] } } } };
    expect(await rowsOf(toJson(wrapped))).toEqual([A]);
    expect(await rowsOf(toJson({ wrapped }))).toEqual([{ wrapped }]);
  });

  it('refuses two lists of records', () =>
    expectRefusal(read(toJson({ sent: [A], held: [B] })), 422, 'several_lists', '"sent", "held"', 'records_at'));

  it('refuses lists aggregated by field', () =>
    expectRefusal(read(toJson([{ id: ['A', 'B'], route: ['SEND'] }])), 422, 'parallel_lists', 'All Item Data'));

  it('refuses what is not a record', () =>
    expectRefusal(read(toJson([A, null, [B]])), 422, 'not_a_record', 'Row 2: This is null', 'Row 3: This is a list'));

  it.each(['', ' \n', '[]', '{}', '{"data":[]}', '[{"data":[]}]'])('finds no records in %j', (text) =>
    expectRefusal(read(json(text)), 422, 'no_records'),
  );

  it('matches the names of records read as cells, and only of those', async () => {
    const sent = { data: [{ ID: 7, 'Expected Route': 'SEND', output__tags__0: 'x', row_number: 2 }, B] };
    const matched = { id: 7, expected_route: 'SEND', 'output.tags': ['x'], row_number: 2 };
    expect(await rowsOf(toJson(sent), { textCells: true })).toEqual([matched, B]);
    expect(await rowsOf(toJson(sent))).toEqual(sent.data);
  });
});

describe('an n8n execution', () => {
  const execution = toN8nExecution([A, B]);
  const from = (node, sent = execution) => read(sent, { settings: { node } });

  it('gives every pass and output of the node', async () =>
    expect(await from('Result')).toMatchObject({ format: 'n8n_execution', rows: [A, B] }));

  it('lists the nodes when none is named', () =>
    expectRefusal(read(execution), 422, 'node_needed', '"Start" (1 item), "Result" (2 items)'));

  it('tells a branch that nothing took from a misspelt node', async () => {
    expect(await from(['Result', 'Held'])).toMatchObject({ rows: [A, B], notes: ['node_did_not_run'] });
    await expectRefusal(from('Held'), 422, 'unknown_node', '"Held"');
    await expectRefusal(from(['Start', 'result']), 422, 'unknown_node', '"result"');
    const whole = { ...JSON.parse(Buffer.from(execution.bytes)), workflowData: { nodes: [{ name: 'Held' }] } };
    await expectRefusal(from(['Result', 'Hled'], toJson(whole)), 422, 'unknown_node', '"Hled"');
  });
});

describe('parsing', () => {
  it.each([
    ['[\n{"id":"A"},\n{"id":"B" "route":1}\n]', 'line 3'],
    ['[\n{"id":"A","route":"SEND"},\n{"id":"B","topics":[object Object]},\n{"id":"C"}]', 'line 3'],
    ['[\n{"id":"A"},\n\n', 'line 2'],
    ['[{"id":"A"}', 'stops short'],
    ['```json\n[{"id":"A"}]\n```', 'Remove the ```'],
    ['// exported today\n[{"id":"A"}]', 'Remove the comment'],
    ['[{"id":"A","confidence":None},{"id":"B"}]', 'Write a number'],
    ['[{"id":"A","confidence":NaN},\n{"id":"B', 'line 2'],
    ['[{"id":"A"},{"id":"B', 'stops short'],
    ['[{"id":"A","route":"SEND"},\n]', 'Remove the comma'],
    ['{"id":"A"}\n{"id":"B"}', 'application/x-ndjson'],
  ])('says where %j is broken', (text, words) => expectRefusal(read(json(text)), 400, 'invalid_json', words));

  it('refuses a name that a template repeats, however many records it wrote', async () => {
    const records = Array.from({ length: 5000 }, (_, i) => `{"id":"${i}","route":"ASK","route":"SEND"}`);
    await expectRefusal(read(json(`[${records}]`)), 422, 'repeated_name', '"route"');
    const lines = { ...json(records.join('\n')), contentType: 'application/jsonl' };
    await expectRefusal(read(lines), 422, 'repeated_name', '"route"');
  });

  it('refuses a name that only one late record of a large body repeats', async () => {
    const records = Array.from({ length: 9000 }, (_, i) => `{"id":"${i}","at":"09:30","route":"SEND"}`);
    const flawed = records.with(8500, '{"id":"x","score":NaN,"route":"ASK","route":"SEND"}');
    await expectRefusal(read(json(`[${flawed.join(',\n')}]`)), 422, 'repeated_name', '"route"', 'line 8501');
    await expectRefusal(read(upload(flawed.join('\n'), TYPES.jsonLines)), 422, 'repeated_name', 'line 8501');
  });

  it.each([TYPES.json, TYPES.jsonLines])("reads Python's numbers in %s, but not inside a text", async (type) => {
    const text = '{"id": "NaN", "a": NaN, "b": [Infinity,-Infinity], "c": "\\" NaN, Infinity"}';
    expect(await rowsOf(upload(text, type))).toEqual([
      { id: 'NaN', a: null, b: [Infinity, -Infinity], c: '" NaN, Infinity' },
    ]);
  });

  it('takes no NaN in a config, where it would pass for a setting left out', () =>
    expectRefusal((async () => parseJsonBody(json('{"floor": NaN}')))(), 400, 'invalid_json', 'Write a number'));

  it('finds a repeated name at any depth, and takes no colon in a text for one', async () => {
    await expectRefusal(read(json('[{"id":"A","x":[[{"y":{"z":1,"z":1}}]]}]')), 422, 'repeated_name', '"z"');
    expect((await read(json('[{"id":"A","at":"10:30","x":[{"at":":"}]}]'))).rows).toHaveLength(1);
  });

  it('refuses a name stated twice in one object', async () => {
    await expectRefusal(read(json('{"id":"A",\n"\\u0069d":"B"}')), 422, 'repeated_name', '"id"', 'line 2');
    expect(await rowsOf(json('{"a":{"id":"\\"id\\":"},"id":"id"}'))).toHaveLength(1);
  });

  it('keeps the lines of JSON Lines', async () => {
    const lines = (text) => read(upload(text, TYPES.jsonLines));
    expect(await lines('\ufeff{"id":1}\r\n\r\n {"id":2}\r{"id":3}')).toMatchObject({
      format: 'json_lines',
      lines: [1, 3, 4],
      notes: ['byte_order_mark'],
    });
    await expectRefusal(lines('{"id":1}\n\n{"id":'), 400, 'invalid_json', 'line 3');
    await expectRefusal(lines('{"id":1}\n\n5'), 422, 'not_a_record', 'Row 3');
  });

  it('limits the nesting of other bodies', async () => {
    const nested = async (depth) => parseJsonBody(json('['.repeat(depth) + ']'.repeat(depth)));
    expect(await nested(128)).toHaveLength(1);
    await expectRefusal(nested(129), 422, 'nested_too_deep', '128');
    await expectRefusal(
      (async () => parseJsonBody(json(`${'{"a":'.repeat(129)}1${'}'.repeat(129)}`)))(),
      422,
      'nested_too_deep',
    );
    const shallow = [...Array(200).fill([{}]), `"${'['.repeat(200)}`];
    expect(parseJsonBody(json(`\ufeff${JSON.stringify(shallow)}`))).toEqual(shallow);
  });
});

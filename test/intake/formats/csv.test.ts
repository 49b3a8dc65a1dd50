import { describe, expect, it } from 'vitest';
import { expectRefusal, read, rowsOf } from './reading.ts';
import { TYPES, upload } from './writers.ts';

const csv = (text) => upload(text, TYPES.csv);
const refused = (text, ...refusal) => expectRefusal(read(csv(text)), ...refusal);
const ROWS = [
  { id: '007', route: 'SEND', topics: 'a|b' },
  { id: 'ID', route: 'ASK', topics: '' },
];

describe('a CSV file', () => {
  it.each([
    ['commas', 'id,route,topics\n007,SEND,a|b\nID,ASK,', []],
    ['tabs and a short row', 'id\troute\ttopics\n007\tSEND\ta|b\nID\tASK\n', ['short_rows']],
    ['mixed line ends', 'id,route,topics\r007,SEND,a|b\r\nID,ASK,\n', []],
    ['a mark and a sep line', '\ufeffsep=;\r\nid;route;topics\r\n007;SEND;a|b\r\nID;ASK;', ['byte_order_mark']],
    ['a title full of commas', 'Run, id, March, by, us\n\nid;route;topics\n007;SEND;a|b\nID;ASK;', ['title_rows']],
    ['a title that names the id', 'ID,run-4\nid,route,topics\n007,SEND,a|b\nID,ASK,', ['title_rows']],
    ['blank rows and columns', ',,,,\n,id,route,topics,\n0,007,SEND,a|b,\n, ,,,\n1,ID,ASK,,\n,,,,', []],
    ['spaces around quotes', '"ID", "Route" , "TOPICS"\n"007", "SEND", "a|b" \nID,ASK,""', []],
    ['its header twice', 'id,route,topics\n007,SEND,a|b\n\ufeffid,route,topics\nID,ASK,', ['header_repeated']],
  ])('is read with %s', async (_, text, notes) => {
    const result = await read(csv(text));
    expect([result.rows, result.notes, result.format, result.tabular]).toEqual([ROWS, notes, 'csv', true]);
  });

  it('keeps cells as they are, and counts the lines inside them', async () => {
    const { rows, lines } = await read(csv('sep=,\nid,note\n A ,"one,\n""two"""\n\nB,5" disk'));
    expect(rows).toEqual([
      { id: ' A ', note: 'one,\n"two"' },
      { id: 'B', note: '5" disk' },
    ]);
    expect(lines).toEqual([3, 6]);
  });

  it('is parted by the mark that brings out its fields, however many commas it has', async () => {
    expect(await rowsOf(csv('\nTitle\nid;topics\nA;a,b,c,d,e,f'))).toEqual([{ id: 'A', topics: 'a,b,c,d,e,f' }]);
    await refused('"ticket";"state"\n"A";"SEND"', 422, 'no_id_column', '"ticket", "state"');
  });

  it.each(['sep=|', '"sep=|"', 'SEP=|,,'])('may name its delimiter as %s', async (line) => {
    const { rows, notes } = await read(csv(`${line}\nid|route\nA|sep=;\n`));
    expect([rows, notes]).toEqual([[{ id: 'A', route: 'sep=;' }], []]);
  });

  it('drops the spaces after a closing quote, and no empty cell of the last record', async () => {
    expect(await rowsOf(csv('id,route\n"A"  ,"SEND" '))).toEqual([{ id: 'A', route: 'SEND' }]);
    await refused('id,route\nA,SEND,\n,,\n', 422, 'too_many_cells');
    await refused('"id,route\nA,SEND', 400, 'unclosed_quote', 'line 1');
  });

  it('takes another delimiter from the settings, where it fits', async () => {
    await refused('id|route\nA|SEND', 422, 'no_id_column', 'delimiter');
    for (const text of ['id|route\nA|SEND', 'id,route\nA,SEND'])
      expect(await rowsOf(csv(text), { settings: { delimiter: '|' } })).toEqual([{ id: 'A', route: 'SEND' }]);
  });

  it.each([
    ['Title\nticket;state\nA;SEND', 422, 'no_id_column', 'id_field'],
    ['ticket;route\nA;SEND', 422, 'no_id_column', '"ticket", "route"'],
    ['id,route\n,\n', 422, 'no_records', 'no records'],
    ['id,route\nA,SEND\nB,"ASK\nC,SEND', 400, 'unclosed_quote', 'line 3'],
    ['id,route\nA,"SEND\nB,"ASK"', 400, 'unclosed_quote', 'line 2'],
    ['id,topics,route\nA,a, b,\nB,a,SEND,x', 422, 'too_many_cells', 'Row 2, Row 3'],
    ['id,topics,,route\nA,a,b,SEND', 422, 'unnamed_column', 'Column 3'],
    ['id,route\nA,SEND\nid,topics\nB,x', 422, 'header_changed', 'Row 3'],
    ['id,topics\nA,#N/A', 422, 'cell_error', '#N/A'],
  ])('is refused: %j', refused);

  it.each([
    ['id,route,topics\nA,SEND,x\nB,ASK', 'row 3 ("B")', '"topics"'],
    ['id,route,topics\r\nA,SEND\r\nB', 'row 3 ("B")', '"route"'],
    ['id,topics,note\nA,billing,\nB,bill', 'row 3 ("B")', '"note"'],
    [',id,route\n0,A,SEND\n1', 'row 3 ("1")', '"id"'],
  ])('is refused when it is cut off: %j', (text, ...words) => refused(text, 422, 'file_cut_off', ...words));

  it('is whole without a last line end, and without the cells of unnamed columns', async () =>
    expect(await rowsOf(csv('id,route,,\nA,SEND'))).toEqual([{ id: 'A', route: 'SEND' }]));

  it.each(['', '""', 'Unnamed: 0'])('takes its ids from an index headed %j', async (heading) => {
    const { rows, notes } = await read(csv(`${heading},route,topics\n007,SEND,a|b\nID,ASK,`));
    expect([rows, notes]).toEqual([ROWS, ['index_as_id']]);
  });

  it('never takes an index for the id where a real one may be', async () => {
    await refused(',ticket_id,route\n0,A,SEND', 422, 'no_id_column', 'ticket_id');
    await refused(',ticket,route\n,A,SEND', 422, 'no_id_column', '"ticket", "route"');
    const { rows, notes } = await read(csv(',Route,\nid,route,topics\n007,SEND,a|b\nID,ASK,'));
    expect([rows, notes]).toEqual([ROWS, ['title_rows']]);
  });

  it('may hold an error in a column that the config does not read', async () =>
    expect(await rowsOf(csv('id,topics,note\nA,#sale,#N/A'))).toEqual([{ id: 'A', topics: '#sale', note: '#N/A' }]));
});

describe('column names', () => {
  const rowOf = async (text, layout = {}) => (await rowsOf(csv(text), layout))[0];

  it('match in any case and spacing, and others keep their own', async () =>
    expect(await rowOf(' Id ,expected route,_id, Cost [EUR] ,meta[lang],route,route.why\nA,S,1,2,en,R,w')).toEqual({
      id: 'A',
      expected_route: 'S',
      _id: '1',
      'Cost [EUR]': '2',
      'meta.lang': 'en',
      route: 'R',
      'route.why': 'w',
    }));

  it.each(['output.tags.0.value', 'output[tags][0][value]', 'Output__Tags__0__VALUE'])('unflatten %s', async (name) =>
    expect(await rowOf(`id,${name}\nA,x`)).toEqual({ id: 'A', 'output.tags': [{ value: 'x' }] }),
  );

  it('put list items in order and drop the blank ones', async () => {
    const header = 'id,topics,topics.10.Label,topics.2.Label,topics.2.any_of.0,topics.0.Label';
    const rows = await rowsOf(csv(`${header}\nA,,c,b,d, \nB,,,,,\nC,[],c,,,\nD,x|y,,,,`), { valueKeys: ['label'] });
    const topics = [[{ label: 'b', any_of: ['d'] }, { label: 'c' }], [], [{ label: 'c' }], 'x|y'];
    expect(rows.map((row) => row.topics)).toEqual(topics);
  });

  it('go to the field that they spell exactly', async () => {
    const layout = { fields: ['id', 'Topics', 'topics', 'topics__0__value'] };
    const row = { id: 'A', topics: 'a', Topics: 'b', topics__0__value: 'c' };
    expect(await rowOf('id,topics,Topics,topics__0__value\nA,a,b,c', layout)).toEqual(row);
    await expectRefusal(read(csv('id,TOPICS\nA,a'), layout), 422, 'ambiguous_column', '"Topics" or "topics"');
  });

  it('go to the field that they spell exactly, when flattened too', async () => {
    const layout = { fields: ['out.Tags', 'out.tags'] };
    expect(await rowOf('id,out[Tags][0],out__tags\nA,a,b', layout)).toEqual({
      id: 'A',
      'out.Tags': ['a'],
      'out.tags': 'b',
    });
  });

  it('are tidied inside a value, where only a whole number is a list position', async () => {
    const header =
      'id,topics.0.Confidence,topics.0.Inherited From,topics.0.AnyOf,topics.0. why ,topics.0.2nd,route.why';
    expect(await rowOf(`${header}\nA,1,2,3,4,5,`)).toEqual({
      id: 'A',
      topics: [{ confidence: '1', inherited_from: '2', any_of: '3', why: '4', '2nd': '5' }],
      route: '',
    });
  });

  it('make a list in order of position', async () =>
    expect((await rowOf('id,topics.1,topics.3,topics.4,topics.5,topics.2,topics.0\nA,b,d,e,f,c,a')).topics).toEqual([
      ...'abcdef',
    ]));

  it('are prose past a certain length', async () => {
    const padded = (length) => `rou${' '.repeat(length - 5)}te`;
    expect(await rowOf(`id,${padded(400)}\nA,x`)).toEqual({ id: 'A', route: 'x' });
    expect(await rowOf(`id,${padded(401)}\nA,x`)).toEqual({ id: 'A', [padded(401)]: 'x' });
  });

  it('do not find the id in a part of it', () => refused('id.kind,route\nA,SEND', 422, 'no_id_column'));

  it('never reach a prototype', async () => {
    const row = await rowOf('id,__proto__,topics[__proto__][x],topics.constructor.prototype.x\nA,1,2,3');
    expect([{}.x, row.topics.x, Object.getPrototypeOf(row)]).toEqual([undefined, undefined, Object.prototype]);
  });

  it('may hold a large number outside the fields', async () =>
    expect(await rowOf('id,topics.200,sales.2024\nA,a,5')).toEqual({ id: 'A', topics: ['a'], 'sales.2024': '5' }));

  it.each([
    ['id,note,note\nA,,', 422, 'repeated_column', '"note" is there twice'],
    ['id,route,Route\nA,,', 422, 'repeated_column', '"route" and "Route"'],
    ['id,topics.0,topics[0]\nA,,', 422, 'repeated_column', 'topics[0]'],
    ['id,topics,topics.0.value\nA,a,b', 422, 'field_stated_twice', 'Row 2'],
    ['id,topics.201\nA,a', 422, 'list_index_too_large', '200'],
    [`id,topics${'.0'.repeat(33)}\nA,a`, 422, 'nested_too_deep', '32'],
  ])('are refused: %j', refused);
});

import { describe, expect, it } from 'vitest';
import { looksLikeAnId } from '../../src/intake/formats/names.ts';
import { surveyColumns } from '../../src/intake/survey.ts';
import { expectRefusal } from './formats/reading.ts';
import { TYPES, toJson, toWorkbook, upload } from './formats/writers.ts';
import { many } from './uploads.ts';

const csv = (text) => ({ upload: upload(text, TYPES.csv), settings: {} });
const json = (rows) => ({ upload: toJson(rows), settings: {} });
const plain = (name, ...cells) => ({ name, cells, isList: false, parts: [] });
const named = (...names) => names.map((name) => ({ name }));
const namesOf = async (source) => (await surveyColumns(source)).map((column) => column.name);

describe('the columns of a file with no config', () => {
  it('are its fields by their paths, with lists and value objects as one each', async () => {
    const rows = [
      { id: 1, out: { tags: [{ label: 'a', score: 1 }, 'b'], size: { value: ' e\u0301 ', confidence: 1 } } },
      { id: 2, out: { tags: [{ any_of: ['c', 'd'] }, {}] }, note: null },
    ];
    expect(await surveyColumns(json(rows))).toMatchObject([
      plain('id', '1', '2'),
      { name: 'out.tags', cells: ['a | b', 'c'], isList: true, parts: named('label', 'score', 'any_of') },
      { ...plain('out.size', 'é', ''), parts: named('value', 'confidence') },
      plain('note', '', ''),
    ]);
  });

  it('include lists that were flattened', async () =>
    expect(await surveyColumns(csv('id,tags.0.value,tags.10.value,to.0,v1.2b\nA,a,b,c,d'))).toMatchObject([
      plain('id', 'A'),
      { name: 'tags', cells: ['a | b'], isList: true, parts: named('value') },
      { name: 'to', cells: ['c'], isList: true, parts: [] },
      plain('v1.2b', 'd'),
    ]));

  it('include what is inside a cell of JSON, and inside a list that only ever has one object', async () => {
    const reply = '{""choices"": [{""text"": ""a""}], ""tags"": [""x"", ""y""]}';
    expect(await surveyColumns(csv(`id,reply\nA,"${reply}"`))).toMatchObject([
      plain('id', 'A'),
      { name: 'reply.choices', isList: true },
      plain('reply.choices.0.text', 'a'),
      { name: 'reply.tags', cells: ['x | y'] },
    ]);
  });

  it('are found under a title, whatever the id is called', async () => {
    expect(await namesOf(csv('Export;;\nstate;Ticket No ;text\nSEND;1;Hi'))).toEqual(['state', 'Ticket No', 'text']);
    expect(await surveyColumns(csv('name\tstate\nA\tSEND'))).toMatchObject([
      plain('name', 'A'),
      plain('state', 'SEND'),
    ]);
  });

  it.each([
    ['an index that pandas saved', ',ticket_id,state\n0,T1,SEND\n1,T2,ASK'],
    ["Excel's line that names the delimiter", 'sep=;\nticket_id;state\nT1;SEND\nT2;ASK'],
  ])('are found beside %s', async (_, text) =>
    expect(await surveyColumns(csv(text))).toMatchObject([
      plain('ticket_id', 'T1', 'T2'),
      plain('state', 'SEND', 'ASK'),
    ]),
  );

  it("are those of the workbook's widest sheet, or of the one named", async () => {
    const sheets = {
      Wide: [
        ['sku', 'a', 'b'],
        ['1', '', ''],
      ],
      Narrow: [
        ['ref', 'c'],
        ['1', ''],
      ],
    };
    expect(await namesOf({ upload: toWorkbook(sheets), settings: {} })).toEqual(['sku', 'a', 'b']);
    expect(await namesOf({ upload: toWorkbook(sheets), settings: { sheet: 'NARROW' } })).toEqual(['ref', 'c']);
  });

  it('are bounded in number and in the length of their names', async () => {
    const wide = Object.fromEntries(['x'.repeat(201), 'x'.repeat(200), ...many(100)].map((name) => [name, 1]));
    const columns = await surveyColumns(json(Array(201).fill(wide)));
    expect([columns.length, columns[0].name.length, columns[0].cells.length]).toEqual([99, 200, 201]);
  });

  it('are not guessed at in a broken file', () => expectRefusal(surveyColumns(csv('id\n"A')), 400, 'unclosed_quote'));
});

it('knows the usual names of an id', () => {
  const ids = ['ID', 'ticket_id', 'Order number', 'ticketId', 'ticketID', 'meta.ref'];
  expect([...ids, 'paid', 'identity', 'PAID', 'newIdea'].filter(looksLikeAnId)).toEqual(ids);
});

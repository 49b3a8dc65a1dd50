import { describe, expect, it } from 'vitest';
import { contentTypeOfFile } from '../../../src/intake/formats/content-type.ts';
import { expectRefusal, read, rowsOf } from './reading.ts';
import { TYPES, toMultipart, toXlsx, upload } from './writers.ts';

const form = (text) => upload(text, TYPES.form);
const ROW = { id: 'A', route: 'é' };
const CSV = 'id,route\nA,é';

describe('a form', () => {
  it.each([
    ['ID=007&route=d%C3%A9j%C3%A0+vu&&note=100%&flag', { id: '007', route: 'déjà vu', note: '100%', flag: '' }],
    ['id=A&topics=a&topics=&topics=b', { id: 'A', topics: ['a', 'b'] }],
    ['id=A&topics%5B%5D=a', { id: 'A', topics: ['a'] }],
    ['id=A&topics[0][value]=a=b', { id: 'A', topics: [{ value: 'a=b' }] }],
  ])('reads %s', async (text, row) => expect(await rowsOf(form(text))).toEqual([row]));

  it.each([CSV, '[{"id":"A","url":"/?a=1&id=2"}]', 'route=SEND', toXlsx([ROW]).bytes])(
    'is not what curl sent under its default type (%#)',
    (body) => expectRefusal(read(form(body)), 422, 'form_without_id', 'Content-Type'),
  );

  it('is decoded strictly, in its declared charset', async () => {
    await expectRefusal(read(form('id=A&route=%E9')), 400, 'bad_encoding', 'UTF-8');
    expect(await rowsOf(upload('id=A&route=%E9', `${TYPES.form}; charset=ISO-8859-1`))).toEqual([ROW]);
  });
});

describe('a multipart upload', () => {
  const file = (name, type = '', body = CSV) => ['file', new Blob([body], { type }), name];
  const send = async (...parts) => read(await toMultipart(...parts));

  it("is read by its file's name, or else the file's type", async () => {
    expect((await send(file('Run.CSV', TYPES.json))).rows).toEqual([ROW]);
    expect((await send(file('blob', TYPES.csv))).rows).toEqual([ROW]);
    expect((await send(file('run.xlsx', '', toXlsx([ROW]).bytes))).rows).toEqual([ROW]);
    expect((await send(file('a.csv', 'text/csv; charset=latin1', Buffer.from(CSV, 'latin1')))).rows).toEqual([ROW]);
    expect((await send(['name', 'x'], file('a.csv'))).notes).toEqual(['fields_beside_file']);
  });

  it('passes over a file input that was left unused', async () => {
    const part = (name, body) =>
      `--b\r\nContent-Disposition: form-data; name="f"; filename="${name}"\r\n\r\n${body}\r\n`;
    const sent = upload(`${part('', '')}${part('a.csv', CSV)}--b--`, 'multipart/form-data; boundary=b');
    expect(await read(sent)).toMatchObject({ rows: [ROW], notes: [] });
    await expectRefusal(send(file('a.csv', '', '')), 422, 'no_records');
  });

  it.each([
    ['run.ndjson', JSON.stringify(ROW)],
    ['run.txt', CSV.replaceAll(',', '\t')],
  ])('may be called %s', async (name, body) =>
    expect((await send(file(name, 'text/plain', body))).rows).toEqual([ROW]),
  );

  it('is one record when it has no file', async () =>
    expect(await send(['id', 'A'], ['route', 'é'])).toMatchObject({ format: 'form', rows: [ROW], tabular: true }));

  it('is refused with two files, an unknown file, or no boundary', async () => {
    await expectRefusal(send(file('a.csv'), file('b.csv')), 422, 'several_files', '"a.csv", "b.csv"');
    await expectRefusal(send(file('a.dat')), 415, 'unsupported_type', '.csv');
    await expectRefusal(read(upload('id=A', 'multipart/form-data')), 400, 'invalid_multipart', 'boundary');
  });
});

describe('the type of an upload', () => {
  it.each([
    ['application/vnd.ms-excel', CSV],
    ['TEXT/CSV; charset="utf-8"', CSV],
    ['text/csv; charset=utf-16le', Buffer.from(`\ufeff${CSV}`, 'utf16le')],
    ['text/csv', Buffer.from(`\ufeff${CSV}`, 'utf16le')],
    ['application/json', Buffer.from(`\ufeff${JSON.stringify(ROW)}`, 'utf16le').swap16()],
    ['application/csv', CSV],
    ['text/tab-separated-values', CSV.replaceAll(',', '\t')],
    ...['text/json', 'application/ndjson', 'application/jsonl', 'application/x-jsonlines'].map((type) => [
      type,
      JSON.stringify(ROW),
    ]),
    ['application/vnd.api+json', JSON.stringify(ROW)],
  ])('may be %s', async (type, body) => expect(await rowsOf(upload(body, type))).toEqual([ROW]));

  it.each(['', 'text/plain', 'application/pdf', 'application/octet-stream'])('may not be %j', (type) =>
    expectRefusal(read(upload(CSV, type)), 415, 'unsupported_type', 'Content-Type'),
  );

  it('must name the charset that the bytes are in', async () => {
    await expectRefusal(read(upload(Buffer.from(CSV, 'latin1'), TYPES.csv)), 400, 'bad_encoding', 'UTF-8');
    await expectRefusal(read(upload(CSV, 'text/csv; charset=unheard-of')), 400, 'bad_encoding', 'unheard-of');
  });

  it('follows from the end of a file name', () =>
    expect(['a.b.JSONL', 'csv', 'a.constructor'].map(contentTypeOfFile)).toEqual([
      TYPES.jsonLines,
      undefined,
      undefined,
    ]));
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Refusal } from '../../../src/refusal.ts';
import { read, rowsOf } from './reading.ts';
import * as write from './writers.ts';

const SEEDED = { seed: 3, numRuns: 60 };
const settings = { node: 'Result' };

const text = fc
  .string({ unit: fc.constantFrom(...'ab07 ,;\t\n"\'|@&=+%<>[]{}\\é日😀'), minLength: 1 })
  .filter((cell) => cell.trim() !== '');
const recordOf = (fields) => fc.record(fields, { noNullPrototype: true });
const topics = fc.array(fc.oneof(text, recordOf({ value: text, confidence: text })), { minLength: 1, maxLength: 3 });
const records = fc.array(recordOf({ id: text, route: text, topics, note: text }), { minLength: 1, maxLength: 5 });

const WRITERS = {
  JSON: write.toJson,
  'JSON Lines': write.toJsonLines,
  'n8n items': write.toN8nItems,
  'an n8n execution': write.toN8nExecution,
  XLSX: write.toXlsx,
  'CSV with dots': write.toFlattenedCsv,
  'CSV with brackets': (rows) => write.toFlattenedCsv(rows, write.SPELLINGS.brackets),
  'CSV with underscores': (rows) => write.toFlattenedCsv(rows, write.SPELLINGS.underscores),
  'CSV with semicolons': (rows) => write.toCsv(flat(rows), { delimiter: ';', newline: '\r\n' }),
  TSV: (rows) => write.toCsv(flat(rows), { delimiter: '\t' }),
  'flattened JSON': (rows) => write.toJson(flat(rows)),
};
const FORMS = {
  'a form': ([row]) => write.toForm(row),
  'a multipart file': (rows) => write.toMultipart(['file', new Blob([write.toJson(rows[0]).bytes]), 'run.json']),
};
const flat = (rows) => rows.map((row) => write.flatten(row));

describe('writing rows and reading them back changes nothing', () => {
  it.each(Object.entries({ ...WRITERS, ...FORMS }))('as %s', (name, writer) =>
    fc.assert(
      fc.asyncProperty(records, async (rows) => {
        const expected = name in FORMS ? rows.slice(0, 1) : rows;
        expect(await rowsOf(await writer(rows), { settings, textCells: true })).toEqual(expected);
      }),
      SEEDED,
    ),
  );
});

describe('a reader gives rows or a refusal', () => {
  async function expectRowsOrRefusal(upload, layout) {
    const outcome = await read(upload, layout).catch((error) => error);
    if (outcome instanceof Error) expect(outcome).toBeInstanceOf(Refusal);
    else expect(outcome.rows.length).toBeGreaterThan(0);
  }

  const layouts = fc.record({
    textCells: fc.boolean(),
    settings: fc.constantFrom({}, settings, { records_at: 'data', unwrap: 'json.data', delimiter: '"' }),
  });

  it.each(Object.entries({ ...WRITERS, ...FORMS }))('for damaged %s', (_, writer) => {
    const damage = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 10, 34, 44, 46, 48, 91, 123, 255)), { maxLength: 4 });
    return fc.assert(
      fc.asyncProperty(records, damage, layouts, async (rows, edits, layout) => {
        const upload = await writer(rows);
        for (const [at, byte] of edits) upload.bytes[at % upload.bytes.length] = byte;
        await expectRowsOrRefusal(upload, layout);
      }),
      SEEDED,
    );
  });

  it('for JSON of any shape', () => {
    const name = fc.constantFrom('id', 'ID', 'json', 'data', 'main', 'Result', 'topics', 'topics.0', '', '__proto__');
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 5 },
        fc.constantFrom(null, 1, '', '[', true),
        fc.array(tie('value'), { maxLength: 2 }),
        fc.dictionary(name, tie('value'), { maxKeys: 3 }),
        tie('value').map((runData) => ({ data: { resultData: { runData } } })),
      ),
    }));
    return fc.assert(
      fc.asyncProperty(value, layouts, (body, layout) => expectRowsOrRefusal(write.toJson(body), layout)),
      { ...SEEDED, numRuns: 1000 },
    );
  });
});

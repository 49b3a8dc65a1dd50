import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { byId, compareText, tidySlots } from '../../src/engine/records.ts';
import { readLive } from '../../src/intake/read-live.ts';
import * as write from './formats/writers.ts';
import { keyOf, LABEL, ROUTING, SET, setupOf, stated } from './uploads.ts';

const SEEDED = { seed: 5, numRuns: 30 };
const CONFIG = {
  input_field: 'text',
  trap_field: 'traps',
  outputs: { size: LABEL, tags: SET },
  routing: { ...ROUTING, gold_field: 'gold' },
  input: { key: { node: 'Result' }, predictions: { node: 'Result' } },
};

const asCells = (rows) =>
  rows.map((row) =>
    Object.fromEntries(
      Object.entries(row).map(([name, part]) => [name, typeof part === 'object' ? JSON.stringify(part) : part]),
    ),
  );
const WRITERS = Object.entries({
  JSON: write.toJson,
  'JSON Lines': write.toJsonLines,
  'n8n items': write.toN8nItems,
  'an n8n execution': write.toN8nExecution,
  'CSV with JSON in its cells': (rows) => write.toCsv(asCells(rows)),
  'TSV with JSON in its cells': (rows) => write.toCsv(asCells(rows), { delimiter: '\t', newline: '\r\n' }),
  'flattened CSV': write.toFlattenedCsv,
  XLSX: write.toXlsx,
});

const text = fc.string({ unit: fc.constantFrom(...'ab07 ,;"\'|&<\\é日😀') }).map((inner) => `x${inner}`.trim());
const route = fc.constantFrom('SEND', 'ASK');
const size = fc.constantFrom(...LABEL.labels);
const confidence = fc.option(fc.integer({ min: 0, max: 1000 }).map((n) => n / 1000));
const texts = (minLength) => fc.uniqueArray(text, { minLength, maxLength: 3 }).map((list) => list.sort(compareText));
const recordsOf = (fields) =>
  fc
    .uniqueArray(fc.record({ id: text, ...fields }), { minLength: 2, maxLength: 4, selector: ({ id }) => id })
    .map((records) => records.sort(byId));

describe('writing clean records out and reading them back changes nothing', () => {
  const slots = fc.array(fc.oneof(text, texts(2)), { minLength: 1, maxLength: 3 }).map(tidySlots);
  const answers = recordsOf({ route, size, slots, traps: texts(0), input: fc.record({ body: text, to: texts(0) }) });

  it.each(WRITERS)('a key as %s', (_, writer) =>
    fc.assert(
      fc.asyncProperty(answers, async (records) => {
        const rows = records.map(({ id, route, size, slots, traps, input }) => {
          const tags = slots.map((slot) => (Array.isArray(slot) ? { any_of: slot } : slot));
          return { id, gold: route, size, tags, traps, text: input };
        });
        const { key } = await keyOf(writer(rows), CONFIG);
        expect(key).toMatchObject(
          records.map(({ id, route, size, slots, traps }) => ({ id, route, traps, slots: [[size], slots] })),
        );
        expect(key).toEqual((await keyOf(rows, CONFIG)).key);
      }),
      SEEDED,
    ),
  );

  const value = fc.record({ value: text, confidence, applied: fc.boolean(), inherited: fc.boolean() });
  const values = fc
    .uniqueArray(value, { maxLength: 3, selector: (one) => one.value })
    .map((list) =>
      list.sort((a, b) => compareText(a.value, b.value)).map((one) => stated(one.value, one.confidence, one)),
    );
  const label = fc.tuple(size, confidence).map(([name, sure]) => [stated(name, sure)]);
  const runs = recordsOf({
    route,
    failed: fc.boolean(),
    values: fc.tuple(label, values),
    fields: fc.record({ note: text }),
  });
  const asSent = ({ value, confidence, applied, inherited }) => ({
    value,
    confidence: confidence ?? '',
    applied,
    inherited_from: inherited ? 'x' : '',
  });

  it.each([...WRITERS, ['a form', ([row]) => write.toForm(row)]])('a run as %s', (name, writer) =>
    fc.assert(
      fc.asyncProperty(runs, async (records) => {
        const rows = records.map(({ id, route, failed, values: [[size], tags], fields }) => {
          return { id, route, scored: !failed, size: asSent(size), tags: tags.map(asSent), ...fields };
        });
        const read = await readLive(setupOf(CONFIG), writer(rows));
        expect(read.records.map(({ record }) => record)).toEqual(name === 'a form' ? records.slice(0, 1) : records);
      }),
      SEEDED,
    ),
  );
});

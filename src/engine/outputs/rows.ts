import * as z from 'zod/mini';
import { LIMITS } from '../../limits.ts';
import { lowerIfFlag } from '../../spelling/flags.ts';
import { wholeNumberIn } from '../../spelling/numbers.ts';
import { asText } from '../../spelling/text.ts';
import { compareText, describeSlot } from '../records.ts';
import type { Config } from '../schemas/config.ts';
import { field, listOf, name, value } from '../schemas/settings.ts';
import { bestPairing } from './best-pairing.ts';
import { DateComparison, dateReader } from './date.ts';
import { missingValue, wrongValue } from './faults.ts';
import { AS_SPELLED, type Reader, unreadable } from './meaning.ts';
import { NumberComparison, numberReader } from './number.ts';
import type { Output, OutputType, RowField, Side } from './output.ts';
import { cellsIn } from './row-text.ts';
import { countValues, pool, scoresOf, shareAllRight } from './scores.ts';
import { checkNoVocabulary } from './single-value.ts';
import { TextComparison, textReader } from './text.ts';

const WHERE = { field: z.optional(field), key_field: z.optional(field) };
const IN_A_ROW = { ...WHERE, value_key: z.optional(name) };

const FieldSettings = z.discriminatedUnion('type', [
  z.extend(NumberComparison, IN_A_ROW),
  z.extend(DateComparison, IN_A_ROW),
  z.extend(TextComparison, IN_A_ROW),
  z.strictObject({ type: z.literal('label'), ...IN_A_ROW, labels: z.optional(listOf(value)) }),
]);

export const RowsSettings = z.strictObject({
  type: z.literal('rows'),
  ...WHERE,
  fields: z.record(name, FieldSettings),
});

/** This has the meaning of each of a row's fields. A blank one is null, and one that cannot be read is undefined. */
type Meanings = readonly (string | null | undefined)[];

/** Rows are a table within a record, such as an invoice's lines. The run's rows must pair one to one with the key's. */
export const ROWS: OutputType<z.infer<typeof RowsSettings>> = {
  title: 'A list of rows, such as invoice lines',
  holds: 'list',
  holdsNames: false,
  figures: ['precision', 'recall', 'f1'],
  spellingRemedy: 'Check that each field of the rows is named and typed as the run sends it.',
  example: ({ fields }) => [Object.fromEntries(fields.map(({ field, reader }) => [field, reader.example ?? '1']))],

  compile(output, settings, config) {
    const fields = Object.entries(settings.fields)
      .sort(([a], [b]) => compareText(a, b))
      .map(([name, own]) => ({
        name,
        type: own.type,
        field: own.field ?? name,
        keyField: own.key_field ?? own.field ?? name,
        valueKey: own.value_key ?? output.valueKey,
        reader: readerFor(own, config),
      }));
    const readAs = (side: Side): string =>
      JSON.stringify([
        output.decimal[side],
        fields.map(({ name, type, field, keyField, valueKey }) => [
          name,
          type,
          side === 'key' ? keyField : field,
          valueKey,
        ]),
      ]);
    return { ...output, hasConfidence: false, fields, readAs: { key: readAs('key'), run: readAs('run') } };
  },

  *badSettings(output) {
    const { name, fields, equivalents } = output;
    yield* checkNoVocabulary(output);
    if (fields.length === 0 || fields.length > LIMITS.rowFields)
      yield [`outputs.${name}.fields`, `name from 1 to ${LIMITS.rowFields} fields of a row.`];
    if (equivalents.size > 0) yield [`equivalents.${name}`, 'rows have no names to join. Remove it.'];
  },

  cells({ fields }, row) {
    const cells = cellsIn(row, fields);
    return fields.flatMap((rowField, i) => {
      const text = cells?.[i];
      return text === undefined ? [] : { text, reader: rowField.reader, rowField };
    });
  },

  knows: isReadableRow,

  match({ fields }, values, slots) {
    const partners = bestPairing(
      slots.map((slot) => meaningsIn(fields, describeSlot(slot), 'key')),
      values.map((stated) => meaningsIn(fields, stated.value, 'run')),
      (expected, stated) => fields.every(({ reader }, i) => cellsAgree(reader, expected[i], stated[i])),
    );
    const paired = new Set(partners);
    return {
      wrong: values.filter((_, i) => partners[i] === undefined),
      missing: slots.filter((_, i) => !paired.has(i)),
    };
  },

  faults: (output, { wrong, missing }) => [
    ...wrong.map((row) =>
      wrongValue(output, row, [isReadableRow(output, row.value) ? 'SP-WRONG' : 'SP-INVALID'], null),
    ),
    ...missing.map((row) => missingValue(output, describeSlot(row), 'SP-MISSING')),
  ],

  quality: (_, records) => ({
    ...scoresOf(pool(records.map(countValues))),
    per_value: {},
    exact_match: shareAllRight(records),
  }),
};

function readerFor(settings: z.infer<typeof FieldSettings>, config: Config): Reader {
  switch (settings.type) {
    case 'number':
      return numberReader(settings, config);
    case 'date':
      return dateReader(settings);
    case 'text':
      return textReader(settings);
    case 'label':
      return labelReader(settings.labels && new Set(settings.labels.map(asText)));
  }
}

/** A spreadsheet's TRUE and 7.0 have to meet JSON's true and 7, unless the labels tell them apart. */
function labelReader(labels: ReadonlySet<string> | undefined): Reader {
  const unlisted = unreadable("is not among the field's labels. Correct it, or add it there.");
  return {
    ...AS_SPELLED,
    read(label) {
      const meaning = labels?.has(label) ? label : lowerIfFlag(wholeNumberIn(label));
      return !labels || labels.has(meaning) ? { meaning } : unlisted;
    },
  };
}

function meaningsIn(fields: readonly RowField[], row: string, side: Side): Meanings {
  const cells = cellsIn(row, fields);
  return fields.map(({ reader }, i) => {
    const cell = cells?.[i];
    return cells && (cell === undefined ? null : reader.read(cell, side).meaning);
  });
}

function cellsAgree(reader: Reader, expected: Meanings[number], stated: Meanings[number]): boolean {
  if (typeof expected === 'string' && typeof stated === 'string') return reader.agree(expected, stated);
  return expected === null && stated === null;
}

function isReadableRow({ fields }: Output, row: string): boolean {
  return !meaningsIn(fields, row, 'run').includes(undefined);
}

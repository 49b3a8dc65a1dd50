import * as z from 'zod';
import { LIMITS } from '../../limits.ts';
import { FINDING_CODES, ROUTE_CLASSES, SEVERITIES } from '../codes.ts';

const name = z.string().min(1).max(LIMITS.textLength);
const field = name.describe('A field name or a dotted path.');
const value = z.union([name, z.number(), z.boolean()]);
const share = z.number().min(0).max(1);
const separator = z.string().min(1).max(10);
const severity = z.enum(SEVERITIES);

const inputSettings = z.strictObject({
  records_at: field.optional(),
  unwrap: field.optional(),
  node: z.union([name, z.array(name).min(1)]).optional(),
  sheet: name.optional(),
  delimiter: separator.optional(),
  list_separator: separator.optional(),
  confidence_separator: separator.optional(),
  any_of_separator: separator.optional(),
  decimal: z.enum(['.', ',']).optional(),
  text_cells: z.boolean().optional(),
});

const everyOutput = {
  field: field.optional(),
  key_field: field.optional(),
  value_key: name.optional(),
  confidence_key: name.optional(),
};
const oneOfLabels = { ...everyOutput, labels: z.array(value).min(1), confidence_field: field.optional() };

const output = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('set'), ...everyOutput, rejected_field: field.optional() }),
  z.strictObject({
    type: z.literal('label'),
    ...oneOfLabels,
    decline: z.strictObject({ values: z.array(value).optional(), field: field.optional() }).optional(),
  }),
  z.strictObject({ type: z.literal('ordinal'), ...oneOfLabels, near_miss_steps: z.int().min(0).optional() }),
]);

export const Config = z
  .strictObject({
    id_field: field.optional(),
    input_field: z.union([field, z.array(field).min(1).max(LIMITS.inputFields)]).optional(),
    failed_field: field.nullable().optional(),
    input: z.strictObject({ key: inputSettings.optional(), predictions: inputSettings.optional() }).optional(),
    outputs: z.record(name, output),
    routing: z.strictObject({
      field: field.optional(),
      gold_field: field.optional(),
      map: z.record(name, z.enum(ROUTE_CLASSES)),
    }),
    wrong_when: z.enum(['either', 'gold_route', 'any_mismatch']).optional(),
    thresholds: z
      .strictObject({
        auto_publish: z.record(name, z.union([share, field])).optional(),
        gate_uses: z.enum(['lead', 'weakest']).optional(),
        floor: share.optional(),
        provisional_below: share.optional(),
      })
      .optional(),
    whatif: z.strictObject({ movable_field: field, movable_values: z.array(value).min(1) }).optional(),
    trap_field: field.optional(),
    min_per_trap: z.int().min(0).optional(),
    groups: z.record(name, z.strictObject({ field, from: z.enum(['key', 'predictions']).optional() })).optional(),
    duplicate_of_field: field.optional(),
    allowed_values: z
      .record(name, z.array(value, 'must be a list: paste the values in, as no file is read'))
      .optional(),
    equivalents: z.record(name, z.array(z.array(value).min(2))).optional(),
    severity: z.partialRecord(z.enum(FINDING_CODES), severity).optional(),
    calibration: z
      .strictObject({ buckets: z.union([z.enum(['auto', 'distinct']), z.number().min(0.001).max(1)]).optional() })
      .optional(),
    release: z
      .strictObject({
        max_silent_error_rate: z.number().gt(0).max(1).optional(),
        min_straight_through: share.optional(),
        fail_on: severity.optional(),
      })
      .optional(),
  })
  .meta({
    id: 'Config',
    description: 'Where each field is, what each route means, and how records are judged.',
    example: {
      outputs: { topics: { type: 'set' } },
      routing: { gold_field: 'expected_route', map: { SEND: 'auto', ASK: 'review' } },
    },
  });

export type Config = z.infer<typeof Config>;
export type OutputConfig = z.infer<typeof output>;
export type InputSettings = z.infer<typeof inputSettings>;

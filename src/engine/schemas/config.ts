import { pipe, unknown, type ZodType } from 'zod';
import * as z from 'zod/mini';
import { LIMITS } from '../../limits.ts';
import { FINDING_CODES, ROUTE_CLASSES, SEVERITIES } from '../codes.ts';
import { OutputConfig } from '../outputs/types.ts';
import { count, field, listOf, name, share, text, value } from './settings.ts';

const allOptional = <Shape extends z.core.$ZodShape>(shape: Shape) => z.partial(z.strictObject(shape));

const separator = text(10);
const severity = z.enum(SEVERITIES);

const idField = z.union(
  [field, listOf(field).check(z.maxLength(LIMITS.inputFields))],
  'give a field, or a list of fields',
);

const eitherSide = {
  id_field: idField,
  records_at: field,
  unwrap: field,
  node: z.union([name, listOf(name)]),
  sheet: name,
  delimiter: separator,
  list_separator: separator,
  confidence_separator: separator,
  any_of_separator: separator,
  decimal: z.enum(['.', ',']),
  text_cells: z.boolean(),
};
const keySettings = allOptional({ ...eitherSide, blank_rows: z.enum(['answers', 'unlabelled']) });
const runSettings = allOptional({ ...eitherSide, confidence_scale: z.number().check(z.gte(1)) });

const listOfLists = (message: string) => z.array(z.array(value, message).check(z.minLength(2, message)), message);

const routing = z.strictObject({
  by: z.optional(z.enum(['field', 'gate', 'all_auto'])),
  field: z.optional(field),
  gold_field: z.optional(field),
  map: z.optional(z.record(name, z.enum(ROUTE_CLASSES))),
  same: z.optional(listOfLists('same takes a list of lists, each of two or more routes: [["sales", "leads"]]')),
});
const thresholds = allOptional({
  auto_publish: z.record(name, z.union([share, field])),
  gate_uses: z.enum(['lead', 'weakest']),
  floor: share,
  provisional_below: share,
});
const group = z.strictObject({ field, from: z.optional(z.enum(['key', 'predictions'])) });
const allowedValues = z.array(value, 'must be a list: paste the values in, as no file is read');
const equivalents = listOfLists(
  'equivalents takes a list of lists, each of two or more names: [["refund", "repayment"]]',
);
const buckets = z.union([z.enum(['auto', 'distinct']), z.number().check(z.gte(0.001), z.lte(1))]);
const release = allOptional({
  max_silent_error_rate: z.number().check(z.gt(0), z.lte(1)),
  min_straight_through: share,
  max_straight_through_drop: share,
  fail_on: severity,
});

const live = allOptional({
  max_silent_error_rate: z.number().check(z.gt(0), z.lte(1)),
  checks_per_week: z.int().check(z.gte(1), z.lte(LIMITS.roundSize)),
  time_field: field,
  date_order: z.enum(['DMY', 'MDY']),
  suspect_if: z
    .array(z.record(z.string(), z.unknown()))
    .check(z.describe("What-if conditions. A record that meets any is drawn at twice the others' rate.")),
  keep_inputs_days: z.int().check(z.gte(1), z.lte(36_500)),
});

export const Settings = z.strictObject({
  id_field: z.optional(idField),
  input_field: z.optional(z.union([field, listOf(field).check(z.maxLength(LIMITS.inputFields))])),
  failed_field: z.nullish(field),
  input: z.optional(allOptional({ key: keySettings, predictions: runSettings })),
  outputs: z.record(name, OutputConfig),
  routing: routing.check(
    z.refine(({ by = 'field', map }) => by !== 'field' || map !== undefined, {
      path: ['map'],
      error: 'this is required. If the runs do not say where each record went, set routing.by to "gate" or "all_auto"',
    }),
  ),
  wrong_when: z.optional(z.enum(['either', 'gold_route', 'any_mismatch'])),
  thresholds: z.optional(thresholds),
  whatif: z.optional(z.strictObject({ movable_field: field, movable_values: listOf(value) })),
  trap_field: z.optional(field),
  min_per_trap: z.optional(count),
  groups: z.optional(z.record(name, group)),
  duplicate_of_field: z.optional(field),
  allowed_values: z.optional(z.record(name, allowedValues)),
  equivalents: z.optional(z.record(name, equivalents)),
  severity: z.optional(z.partialRecord(z.enum(FINDING_CODES), severity)),
  calibration: z.optional(allOptional({ buckets })),
  release: z.optional(release),
  live: z.optional(live),
});

export type Config = z.infer<typeof Settings>;
export type { OutputConfig };
export type InputSettings = z.infer<typeof keySettings> & z.infer<typeof runSettings>;

/** The API's contracts use this form. It is marked pure, so that a bundle with no contracts leaves it out. */
export const Config: ZodType<Config> = /* @__PURE__ */ documented();

/** The OpenAPI generator cannot read the mini form, so it is handed the finished JSON Schema. */
function documented(): ZodType<Config> {
  const { $schema: _, ...schema } = z.toJSONSchema(Settings);
  return pipe(unknown(), Settings).meta({
    ...schema,
    id: 'Config',
    description: 'Where each field is, what each route means, and how records are judged.',
    example: {
      outputs: { topics: { type: 'set' } },
      routing: { gold_field: 'expected_route', map: { SEND: 'auto', ASK: 'review' } },
    },
  });
}

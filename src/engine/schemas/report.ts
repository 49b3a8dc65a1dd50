import * as z from 'zod';
import { FINDING_CODES, OUTCOMES, ROUTE_CLASSES, SEVERITIES } from '../codes.ts';
import { TYPE_NAMES } from '../outputs/types.ts';
import { Count, Headline, Message, Rate, Release, Scores } from './figures.ts';

const Code = z.enum(FINDING_CODES).meta({ id: 'FindingCode' });
const Kind = z.enum(['missing', 'wrong']);

export const Fault = z
  .object({
    output: z.string(),
    kind: Kind,
    value: z.string().describe("The value wrongly applied, or the key's value that is missing."),
    expected: z.string().nullable().describe("For a wrong label, the key's."),
    confidence: z.number().nullable(),
    set_aside: z.boolean().describe('The missing value was stated, and not applied.'),
    types: z.array(Code),
  })
  .meta({ id: 'Fault' });
export type Fault = z.infer<typeof Fault>;

export const Judgment = z
  .object({
    id: z.string(),
    route: z.string(),
    route_class: z.enum(ROUTE_CLASSES),
    expected_route: z.string().nullable(),
    expected_class: z.enum(ROUTE_CLASSES).nullable(),
    outcome: z.enum(OUTCOMES),
    types: z.array(Code).describe('Why it is a silent error or omission. Empty for other outcomes.'),
    severity: z.enum(SEVERITIES).nullable(),
    safeguards: z.array(Code),
    failed_call: z.boolean(),
    traps: z.array(z.string()),
    faults: z.array(Fault),
  })
  .meta({ id: 'Judgment' });
export type Judgment = z.infer<typeof Judgment>;

export const Findings = z
  .object({
    count: Count,
    by_type: z.record(z.string(), Count),
    by_severity: z.record(z.string(), Count),
    records: z.array(Judgment).describe('The worst 50.'),
  })
  .meta({ id: 'Findings' });
export type Findings = z.infer<typeof Findings>;

export const Patterns = z
  .object({
    silent_errors: z.array(
      z.object({
        output: z.string(),
        value: z.string(),
        kind: Kind,
        records: Count,
        set_aside: Count,
        confidence: z.object({ min: z.number(), median: z.number(), max: z.number() }).nullable(),
      }),
    ),
    needless_reviews: z.object({
      from_rule: Count.nullable().describe('Records with a value from a rule. Null when the run has no confidences.'),
      values: z.array(z.object({ output: z.string(), value: z.string(), records: Count })),
    }),
  })
  .meta({ id: 'Patterns' });
export type Patterns = z.infer<typeof Patterns>;

export const Quality = z
  .object({
    type: z.enum(TYPE_NAMES),
    ...Scores.shape,
    per_value: z.record(z.string(), Scores),
    exact_match: Rate.optional().describe('Sets: records with nothing wrong and nothing missing.'),
    accuracy: Rate.optional().describe('Labels and ordinals: right answers, of those given.'),
    confusion: z
      .record(z.string(), z.record(z.string(), Count))
      .optional()
      .describe("By the key's label, then the run's."),
    within_one_step: Rate.optional(),
    mean_distance: z.number().nullable().optional(),
    lean: z.number().nullable().optional().describe('Mean steps above the key. Negative when the run grades low.'),
    coverage: Rate.optional().describe('Labels that can decline: records answered.'),
    needless_declines: Rate.optional(),
    should_have_declined: Rate.optional(),
  })
  .meta({ id: 'Quality' });
export type Quality = z.infer<typeof Quality>;

export const Calibration = z
  .object({
    claims: Count,
    right: Count,
    average_gap: z.number().nullable(),
    buckets: z.array(z.object({ from: z.number(), to: z.number(), stated: z.number(), accuracy: Rate })),
    thresholds: z.array(
      z.object({
        name: z.enum(['floor', 'provisional_below', 'gate']),
        output: z.string().nullable(),
        threshold: z.union([z.number(), z.string()]).describe("A number, or the field that holds each record's own."),
        at_or_above: Rate,
        below: Rate,
      }),
    ),
  })
  .meta({ id: 'Calibration' });
export type Calibration = z.infer<typeof Calibration>;

export const Slice = z.object({ name: z.string(), records: Count, headline: Headline }).meta({ id: 'Slice' });
export type Slice = z.infer<typeof Slice>;

export const Report = z
  .object({
    run: z.string(),
    key: z.string(),
    config: z.string(),
    headline: Headline,
    one_record_moves: z.number().nullable().describe('How far one record moves the silent error rate.'),
    release: Release.nullable().describe('Null when the config sets no release check.'),
    not_measured: z.record(z.string(), z.string()).describe('Why each null figure is null.'),
    inputs_checked: z.boolean().describe('Every record carried its input, and it matched the frozen one.'),
    caveat: z.string(),
    warnings: z.array(Message),
    silent_errors: Findings,
    silent_omissions: Findings,
    safeguard_failures: Findings,
    patterns: Patterns,
    outputs: z.record(z.string(), Quality),
    overall: Scores.describe('The set outputs, pooled.'),
    traps: z.array(Slice),
    groups: z.record(z.string(), z.array(Slice)),
    calibration: Calibration,
  })
  .meta({ id: 'Report' });
export type Report = z.infer<typeof Report>;

export const LaterRows = z
  .object({
    ...Report.pick({ patterns: true, traps: true, groups: true }).shape,
    outputs: z.record(z.string(), z.object({ per_value: Quality.shape.per_value })),
    next_from: Count.nullable().describe('The `from` of the next rows. Null when no list can go on.'),
  })
  .meta({ id: 'LaterRows' });
export type LaterRows = z.infer<typeof LaterRows>;

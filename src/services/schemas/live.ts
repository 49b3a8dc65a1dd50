import * as z from 'zod';
import { Count, Message } from '../../engine/schemas/figures.ts';
import { Verdict } from '../../engine/schemas/live.ts';
import { LIMITS } from '../../limits.ts';
import { Authored, Remark, Time } from './common.ts';

const ROUTES = ['auto', 'all'] as const;
const DEFAULT_ROUND_SIZE = 50;

export const LiveReceipt = z
  .object({
    received: Count.describe('The records that were new.'),
    repeated: Count.describe('Those that were stored already, and changed nothing.'),
    notes: z.array(Message),
    warnings: z.array(Message),
  })
  .meta({ id: 'LiveReceipt' });
export type LiveReceipt = z.infer<typeof LiveReceipt>;

export const RoundRequest = z
  .strictObject({
    size: z
      .int()
      .min(1)
      .max(LIMITS.roundSize)
      .optional()
      .describe(`How many to draw. By default \`live.checks_per_week\`, or ${DEFAULT_ROUND_SIZE}.`),
    routes: z
      .enum(ROUTES)
      .optional()
      .describe(
        '`all` also draws records that went to a person or were dropped, for a key. They stay out of the rate.',
      ),
  })
  .meta({ id: 'RoundRequest', example: { size: DEFAULT_ROUND_SIZE } });
export type RoundRequest = z.infer<typeof RoundRequest>;

export function roundSizeFor({ size }: RoundRequest, checksPerWeek: number | undefined): number {
  return size ?? checksPerWeek ?? DEFAULT_ROUND_SIZE;
}

export const Round = z
  .object({
    number: Count,
    covers: Count.describe('The records that went out and that it was drawn from.'),
    size: Count,
    routes: z.enum(ROUTES),
    checked: Count,
    closed: z.boolean().describe('Every drawn record has been checked, or a later round has been drawn.'),
    ...Authored,
  })
  .meta({ id: 'Round' });
export type Round = z.infer<typeof Round>;

export const NewRound = Round.extend({ warnings: z.array(Message) }).meta({ id: 'NewRound' });
export type NewRound = z.infer<typeof NewRound>;

const shown = {
  id: z.string(),
  input: z.unknown().describe('The input field, or an object of several. It is null once it has been erased.'),
  outputs: z.record(z.string(), z.unknown()).describe('What the workflow gave, with no confidences.'),
};

export const DrawnRecord = z
  .object({
    ...shown,
    dropped_as: z
      .string()
      .optional()
      .describe('The route of a dropped record. `fine` then says that dropping was right.'),
  })
  .meta({ id: 'DrawnRecord' });
export type DrawnRecord = z.infer<typeof DrawnRecord>;

export const LiveRecord = z
  .object({
    ...shown,
    route: z.string(),
    failed_call: z.boolean(),
    at: Time,
    version: z.string().nullable(),
    round: Count.nullable().describe('The round that drew it, if one did.'),
  })
  .meta({ id: 'LiveRecord' });
export type LiveRecord = z.infer<typeof LiveRecord>;

export const NextCheck = z
  .object({
    round: Count.nullable().describe('Null if none has been drawn.'),
    size: Count,
    unchecked: Count.describe('This record included, and those that others hold.'),
    record: DrawnRecord.or(z.null()).describe('Null when every record is checked, or held by someone else.'),
  })
  .meta({ id: 'NextCheck' });
export type NextCheck = z.infer<typeof NextCheck>;

export const CheckRequest = z.strictObject({
  id: z.union([z.string(), z.number()]),
  verdict: Verdict,
  outputs: z.record(z.string(), z.unknown()).nullish().describe('The right values of the outputs that were wrong.'),
  route: z.string().nullish().describe('Where the record should have gone.'),
  note: Remark.nullish(),
});
export type CheckRequest = z.infer<typeof CheckRequest>;

export const CheckBatch = z
  .strictObject({ checks: z.array(CheckRequest).min(1).max(LIMITS.roundSize) })
  .meta({ id: 'CheckBatch', example: { checks: [{ id: 'T-2001', verdict: 'fine' }] } });

export const ChecksRecorded = z
  .object({ recorded: Count, not_drawn: Count.describe('These are kept, and never counted in the rate.') })
  .meta({ id: 'ChecksRecorded' });
export type ChecksRecorded = z.infer<typeof ChecksRecorded>;

export const Check = z
  .object({
    id: z.string(),
    round: Count.nullable().describe('Null if the record had not been drawn.'),
    verdict: Verdict,
    outputs: z.record(z.string(), z.unknown()).nullable(),
    route: z.string().nullable(),
    note: z.string().nullable(),
    ...Authored,
  })
  .meta({ id: 'Check' });
export type Check = z.infer<typeof Check>;

export const LiveStatus = z
  .object({
    records: Count,
    last_received_at: Time.nullable(),
    versions: z.array(z.string()).describe('The latest first.'),
    undrawn: Count.describe('The records that went out and that no round covers yet.'),
    latest_round: Round.or(z.null()),
    next_draw_at: Time.nullable().describe('With `live.checks_per_week`. The draw comes within the hour after it.'),
    refused: z.array(z.object({ ...Message.shape, at: Time })).describe('The latest posts that were refused.'),
  })
  .meta({ id: 'LiveStatus' });
export type LiveStatus = z.infer<typeof LiveStatus>;

import * as z from 'zod';
import { LIMITS } from '../../limits.ts';
import { Count } from './figures.ts';

/** These rulings decide on a value that runs state and the key lacks. */
export const GapRuling = z.enum(['add', 'reject', 'pending']);
export type GapRuling = z.infer<typeof GapRuling>;

export const RulingKind = z.enum([...GapRuling.options, 'remove', 'set', 'set_route']);
export type RulingKind = z.infer<typeof RulingKind>;

/** The API shows an answer as one value or null, or as a list if the output holds a list. */
export const ShownAnswer = z.union([
  z.string(),
  z.array(z.union([z.string(), z.object({ any_of: z.array(z.string()) }), z.record(z.string(), z.string())])),
  z.null(),
]);
export type ShownAnswer = z.infer<typeof ShownAnswer>;

export const Gap = z
  .object({
    id: z.string(),
    output: z.string(),
    value: z
      .string()
      .describe('What the runs say: a value, `(nothing)` or `(without VALUE)`. Rule `reject` or `pending` on this.'),
    expected: ShownAnswer.describe("The key's answer."),
    accept: z
      .object({ ruling: z.enum(['add', 'remove', 'set']), value: ShownAnswer })
      .describe('With `id` and `output`, the ruling that makes the key agree with the runs.'),
    stated_in: Count,
    applied_in: Count,
    every_run: z.boolean(),
    confidence: z.number().nullable().describe('The mean of those stated.'),
    clears_silent_error: z.boolean().describe("Accepting all of this record's applied gaps would clear one."),
    input: z.unknown().describe("A long input is cut short, and comes only with its record's first gap in a page."),
    input_url: z.string().nullable().describe('Where the whole of a long input is.'),
    ruling: GapRuling.nullable(),
  })
  .meta({ id: 'Gap', description: 'An answer that runs give against the key.' });
export type Gap = z.infer<typeof Gap>;

/** A text output's value can be this long. */
export const LONGEST_RULED_VALUE = 10_000;

const shortText = z.string().min(1).max(LIMITS.textLength);

const EVERY_RULING = {
  id: z.union([shortText, z.int()]),
  note: z.string().max(2000).nullish(),
  by: shortText.nullish(),
  on: shortText.nullish(),
};

const OnValue = z.strictObject({
  ...EVERY_RULING,
  ruling: z.enum([...GapRuling.options, 'remove']),
  output: shortText,
  value: z.union([z.string().min(1).max(LONGEST_RULED_VALUE), z.number(), z.boolean()]),
});

const OnAnswer = z.strictObject({
  ...EVERY_RULING,
  ruling: z.literal('set'),
  output: shortText,
  value: z
    .union([z.string(), z.number(), z.boolean(), z.array(z.unknown()), z.null()])
    .describe("The whole answer, as JSON or as its cell in the key's sheet."),
});

const OnRoute = z.strictObject({
  ...EVERY_RULING,
  ruling: z.literal('set_route'),
  value: z.union([shortText, z.number(), z.boolean()]),
});

export const NewRuling = z.discriminatedUnion('ruling', [OnValue, OnAnswer, OnRoute]).meta({ id: 'NewRuling' });
export type NewRuling = z.infer<typeof NewRuling>;

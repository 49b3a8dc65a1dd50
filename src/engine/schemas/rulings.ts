import * as z from 'zod';
import { LIMITS } from '../../limits.ts';
import { Count } from './figures.ts';

/** What can be decided about a value that runs state and the key lacks. */
export const Decision = z.enum(['add', 'reject', 'pending']);
export type Decision = z.infer<typeof Decision>;

export const RulingKind = z.enum([...Decision.options, 'set', 'set_route']);
export type RulingKind = z.infer<typeof RulingKind>;

export const Gap = z
  .object({
    id: z.string(),
    output: z.string(),
    value: z.string(),
    stated_in: Count,
    applied_in: Count,
    every_run: z.boolean(),
    clears_silent_error: z.boolean(),
    input: z.unknown(),
    ruling: Decision.nullable(),
  })
  .meta({ id: 'Gap', description: "A value that runs state and the record's key lacks." });
export type Gap = z.infer<typeof Gap>;

/** A text output's value can be this long. */
const LONGEST_VALUE = 10_000;

const shortText = z.string().min(1).max(LIMITS.textLength);

const EVERY_RULING = {
  id: z.union([shortText, z.int()]),
  note: z.string().max(2000).nullish(),
  by: shortText.nullish(),
  on: shortText.nullish(),
};

const OnValue = z.strictObject({
  ...EVERY_RULING,
  ruling: Decision,
  output: shortText,
  value: z.union([z.string().min(1).max(LONGEST_VALUE), z.number(), z.boolean()]),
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

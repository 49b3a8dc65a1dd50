import * as z from 'zod';
import { Count, Message } from '../../engine/schemas/figures.ts';

/** A dry run stores nothing, and answers with what it understood. */
export const Understood = z.object({
  dry_run: z.literal(true),
  format: z.string(),
  records: Count,
  routes: z.record(z.string(), Count).describe('How many records have each route.'),
  outputs: z
    .record(z.string(), z.object({ records: Count, values: Count }))
    .describe('How many records have values, and how many in all.'),
  notes: z.array(Message).describe('What was tidied.'),
  sample: z.array(z.record(z.string(), z.unknown())).describe('The first few records, as read.'),
});
export type Understood = z.infer<typeof Understood>;

export const UnderstoodRun = Understood.extend({
  kept_fields: z
    .array(z.string())
    .describe("The records' other fields that would be stored. The first 1,000, by name."),
});
export type UnderstoodRun = z.infer<typeof UnderstoodRun>;

import * as z from 'zod';
import { LIMITS } from '../../limits.ts';
import { Count } from './figures.ts';

const Decision = z.enum(['add', 'reject', 'pending']);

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

const shortText = z.string().min(1).max(LIMITS.textLength);

export const NewRuling = z
  .strictObject({
    id: z.union([shortText, z.int()]),
    output: shortText,
    value: z.union([shortText, z.number()]),
    ruling: Decision,
    note: z.string().max(2000).nullish(),
    by: shortText.nullish(),
    on: shortText.nullish(),
  })
  .meta({ id: 'NewRuling' });
export type NewRuling = z.infer<typeof NewRuling>;

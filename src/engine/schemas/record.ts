import * as z from 'zod';
import { LIMITS } from '../../limits.ts';
import { FINDING_CODES, OUTCOMES } from '../codes.ts';
import { MISTAKES } from '../mistakes.ts';

const text = z.string().max(LIMITS.textLength);

/** Which of a run's records to list, and in what order. A record must meet every condition that is given. */
export const RecordFilter = z
  .object({
    q: text.describe('Part of an id, in any case.'),
    outcome: z.enum(OUTCOMES),
    mistake: z.enum(Object.keys(MISTAKES) as (keyof typeof MISTAKES)[]).describe('As a comparison counts them.'),
    not_in: text.describe('With `mistake`: leaves out the records that have it in this other run too.'),
    type: z.enum(FINDING_CODES),
    failed_call: z.enum(['true', 'false']),
    trap: text,
    group: z.string().describe('A group and one of its values, as `NAME:value`.'),
    output: text.describe('The output that `value` is looked for in. Without it, every output.'),
    value: text.describe('A value that the run states or the key expects.'),
    value_is: z.enum(['applied', 'wrong', 'missing']).describe('Narrows `output` and `value` to such values.'),
    order: z.enum(['id', 'worst']).describe('By id, which is the default, or the most severe first.'),
  })
  .partial();
export type RecordFilter = z.infer<typeof RecordFilter>;

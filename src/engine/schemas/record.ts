import * as z from 'zod';
import { FINDING_CODES, OUTCOMES } from '../codes.ts';
import { MISTAKES } from '../mistakes.ts';
import { Judgment } from './report.ts';

/** A record is listed only if it meets every condition that is given. */
export const RecordFilter = z
  .object({
    q: z.string().describe('Part of an id, in any case.'),
    outcome: z.enum(OUTCOMES),
    mistake: z.enum(Object.keys(MISTAKES) as (keyof typeof MISTAKES)[]).describe('As a comparison counts them.'),
    not_in: z.string().describe('With `mistake`: leaves out the records that have it in this other run too.'),
    type: z.enum(FINDING_CODES),
    failed_call: z.enum(['true', 'false']),
    trap: z.string(),
    group: z.string().describe('A group and one of its values, as `NAME:value`.'),
    output: z.string().describe('The output that `value` is looked for in. Without it, every output.'),
    value: z.string().describe('A value that the run states or the key expects.'),
    value_is: z.enum(['applied', 'wrong', 'missing']).describe('Narrows `output` and `value` to such values.'),
    order: z.enum(['id', 'worst']).describe('By id, which is the default, or the most severe first.'),
  })
  .partial();
export type RecordFilter = z.infer<typeof RecordFilter>;

export const ListedRecord = z
  .object({
    ...Judgment.shape,
    groups: z.record(z.string(), z.array(z.string())).describe('Its labels in each group.'),
  })
  .meta({ id: 'ListedRecord' });
export type ListedRecord = z.infer<typeof ListedRecord>;

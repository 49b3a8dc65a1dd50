import * as z from 'zod';
import { OUTCOMES } from '../../engine/codes.ts';
import { Count } from '../../engine/schemas/figures.ts';
import { ListedRecord } from '../../engine/schemas/record.ts';
import { DescribedKeyRecord } from './keys.ts';

export const RecordPage = z.object({
  data: z.array(ListedRecord),
  next_cursor: z.string().nullable(),
  total: Count.describe('How many records match, on all pages together.'),
});
export type RecordPage = z.infer<typeof RecordPage>;

const StatedValue = z.object({
  value: z.string(),
  confidence: z.number().nullable(),
  applied: z.boolean().describe('False for a value that was set aside or declined.'),
  declined: z.boolean(),
});

const OtherRun = z.object({
  run: z.string(),
  version: z.string().nullable(),
  route: z.string(),
  outcome: z.enum(OUTCOMES),
});
export type OtherRun = z.infer<typeof OtherRun>;

export const OpenedRecord = z
  .object({
    ...ListedRecord.shape,
    input: z.unknown().describe('As it was frozen with the key. Null when the key has no inputs.'),
    stated: z.record(z.string(), z.array(StatedValue)).describe('What the run said, by output.'),
    expected: DescribedKeyRecord.shape.expected.describe('What the key says, by output.'),
    other_runs: z
      .array(OtherRun)
      .describe('The same record in the latest ten other runs, newest first, graded on the same key and config.'),
  })
  .meta({ id: 'Record' });
export type OpenedRecord = z.infer<typeof OpenedRecord>;

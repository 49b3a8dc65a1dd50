import * as z from 'zod';
import { Count, Headline, Message, Release } from '../../engine/schemas/figures.ts';
import { RUN_STATUSES } from '../../store/runs.ts';
import { Authored, Fingerprint, LastUsed, Name, Remark } from './common.ts';
import { UnderstoodRun } from './understood.ts';

export const RunStatus = z.enum(RUN_STATUSES);

const WITHHELD = 'Null while collecting, and for a token that may not read.';

const figures = {
  headline: Headline.nullable().describe(WITHHELD),
  release: Release.nullable().describe(`${WITHHELD} Also null when the config sets no release check.`),
  summary: z.string().nullable().describe(`One sentence, for a chat message. ${WITHHELD}`),
  warnings: z.array(Message),
};

const Refused = z
  .object({
    ...Message.shape,
    at: z.iso.datetime().nullable(),
    records: z.array(z.string()).describe('The ids that it is about, if there are at most 20.'),
    resolved: z.boolean().describe('All of those records have arrived since.'),
  })
  .meta({ id: 'Refused' });

export const DescribedRun = z
  .object({
    name: z.string(),
    version: z.string().nullable(),
    status: RunStatus,
    fingerprint: Fingerprint.nullable(),
    key: Fingerprint.nullable().describe('Null for a token that may not read.'),
    config: Fingerprint,
    received: Count,
    expected: Count,
    missing: z.array(z.string()).describe('The first 100 ids that have not arrived.'),
    refused: z
      .array(Refused)
      .describe("A collecting run's latest 20 refusals, newest first. Empty for a token that may not read."),
    completed: z.boolean().describe('True in the one answer that graded the run.'),
    ...figures,
    notes: z.array(Message),
    note: z.string().nullable(),
    discarded: z.string().nullable().describe('Why it was discarded.'),
    ...Authored,
  })
  .meta({ id: 'Run' });
export type DescribedRun = z.infer<typeof DescribedRun>;
export type Figures = Pick<DescribedRun, keyof typeof figures>;

export const RunDryRun = z.object({ ...UnderstoodRun.shape, ...figures }).meta({ id: 'RunDryRun' });
export type RunDryRun = z.infer<typeof RunDryRun>;

export const RunChanges = z
  .strictObject({
    version: Name.nullable().optional(),
    note: Remark.nullable().optional(),
    discarded: Remark.min(1, 'give the reason').nullable().optional().describe('A reason, or null to restore the run.'),
  })
  .meta({ id: 'RunChanges', example: { discarded: 'Ran against the wrong model' } });
export type RunChanges = z.infer<typeof RunChanges>;

/** A workflow's own number for a run or a version often arrives as a number. */
const NameOrNumber = z.union([Name, z.int().min(0)]);

export const BaselineRequest = z
  .strictObject({ run: NameOrNumber.optional(), version: NameOrNumber.optional() })
  .refine(({ run, version }) => (run === undefined) !== (version === undefined), 'give either run or version')
  .meta({ id: 'Baseline', example: { version: 'v1' } });

export const NewShare = z
  .object({ id: z.uuid(), label: z.string().nullable(), url: z.string().describe('Shown this once.') })
  .meta({ id: 'NewShare' });
export type NewShare = z.infer<typeof NewShare>;

export const Share = z
  .object({ id: z.uuid(), label: z.string().nullable(), last_used_at: LastUsed, ...Authored })
  .meta({ id: 'Share' });
export type Share = z.infer<typeof Share>;

import * as z from 'zod';
import { Config } from '../../engine/schemas/config.ts';
import { ACTIONS } from '../../store/schema.ts';
import { Authored, Fingerprint } from './common.ts';
import { Run } from './runs.ts';

const identity = {
  name: z.string(),
  config_fingerprint: Fingerprint,
  key: Fingerprint.nullable().describe('The current key.'),
};

export const Workflow = z
  .object({
    ...identity,
    config: Config,
    baseline: z.string().nullable().describe('The released run, if the baseline is one run.'),
    baseline_version: z.string().nullable().describe('The released version, if the baseline is a version.'),
  })
  .meta({ id: 'Workflow' });
export type Workflow = z.infer<typeof Workflow>;

export const ListedWorkflow = z.object({ ...identity, latest_run: Run.or(z.null()) }).meta({ id: 'ListedWorkflow' });
export type ListedWorkflow = z.infer<typeof ListedWorkflow>;

export const Activity = z
  .object({
    action: z.enum(ACTIONS),
    subject: z.string().describe('The name of a run or version, or the fingerprint of a key or config.'),
    detail: z.string().nullable().describe('The reason given, or what was ruled.'),
    ...Authored,
  })
  .meta({ id: 'Activity' });
export type Activity = z.infer<typeof Activity>;

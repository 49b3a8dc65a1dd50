import * as z from 'zod';
import { Config } from '../../engine/schemas/config.ts';
import { Alert } from '../../engine/schemas/live.ts';
import { Fingerprint } from './common.ts';
import { DescribedRun } from './runs.ts';

const identity = {
  name: z.string(),
  config_fingerprint: Fingerprint,
  key: Fingerprint.nullable().describe('The current key.'),
};

export const Workflow = z
  .object({
    ...identity,
    config: Config,
    key_needs_freezing: z
      .boolean()
      .describe('The config reads the key otherwise than it was frozen, so runs are refused until it is posted again.'),
    baseline: z.string().nullable().describe('The released run, if the baseline is one run.'),
    baseline_version: z.string().nullable().describe('The released version, if the baseline is a version.'),
  })
  .meta({ id: 'Workflow' });
export type Workflow = z.infer<typeof Workflow>;

export const ListedWorkflow = z
  .object({
    ...identity,
    latest_run: DescribedRun.or(z.null()),
    alerts: z.array(Alert).describe('The open alerts about its live traffic.'),
  })
  .meta({ id: 'ListedWorkflow' });
export type ListedWorkflow = z.infer<typeof ListedWorkflow>;

import * as z from 'zod';
import { collectRecords, tryRecords } from '../services/runs/collect.ts';
import { postRun, tryRun } from '../services/runs/post-run.ts';
import { Name } from '../services/schemas/common.ts';
import { DescribedRun, RunDryRun } from '../services/schemas/runs.ts';
import { holdsKey, holdsRunIfLast } from './admission/weights.ts';
import { readUpload } from './bodies.ts';
import type { App } from './env.ts';
import { contextOf } from './middleware/access.ts';
import { createRouter, json, operation } from './operation.ts';
import { dryRun, flag, InRun, InWorkflow, RUN, version, WORKFLOW } from './parameters.ts';

export const uploadRoutes: App = createRouter();

const common = { method: 'post' as const, tags: ['Runs'], needs: 'ingest' as const, body: 'file' as const };
const RunOrDryRun = z.union([DescribedRun, RunDryRun]);

const onlyKeyed = flag('Leave out the records that the key lacks, in place of refusing them. A note says how many.');

const whole = operation({
  ...common,
  path: `${WORKFLOW}/runs`,
  operationId: 'postRun',
  holds: holdsKey,
  summary: 'Post a whole run',
  description: 'Grades it on the current key and config. A token that may not read gets a receipt, with no figures.',
  request: {
    params: InWorkflow,
    query: z.object({
      name: Name.optional().describe('Without one, the run is named from its content, key, config and version.'),
      version,
      only_keyed: onlyKeyed,
      dry_run: dryRun,
    }),
  },
  responses: {
    200: json(RunOrDryRun, 'It was already stored under this name, or this was a dry run.'),
    201: json(DescribedRun, 'Graded and stored.'),
  },
});

uploadRoutes.openapi(whole, async (c) => {
  const context = contextOf(c);
  const { dry_run, name, version, only_keyed } = c.req.valid('query');
  const posting = { name, version, onlyKeyed: only_keyed };
  const upload = await readUpload(c);
  if (dry_run) return c.json(await tryRun(context, upload, posting), 200);
  const { run, created } = await postRun(context, upload, posting);
  return c.json(run, created ? 201 : 200);
});

const inParts = operation({
  ...common,
  path: `${RUN}/records`,
  operationId: 'postRecords',
  holds: holdsRunIfLast,
  summary: 'Post one record of a run, or many',
  description:
    "The first opens the run, and it grades itself when the key's last record arrives. A repeated record changes nothing; the same id with a change in any field that the config reads is a 409.",
  request: { params: InRun, query: z.object({ version, only_keyed: onlyKeyed, dry_run: dryRun }) },
  responses: { 200: json(RunOrDryRun, 'The run as it now stands, or what a dry run understood.') },
});

uploadRoutes.openapi(inParts, async (c) => {
  const context = contextOf(c);
  const { dry_run, version, only_keyed } = c.req.valid('query');
  const to = { name: c.req.valid('param').run, version, run: c.var.access.run, onlyKeyed: only_keyed };
  return c.json(await (dry_run ? tryRecords : collectRecords)(context, to, () => readUpload(c)), 200);
});

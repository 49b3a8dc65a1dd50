import * as z from 'zod';
import { setBaselineRun, setBaselineVersion } from '../services/runs/baseline.ts';
import { changeRun, deleteRun, getRun, historyOf } from '../services/runs/runs.ts';
import { BaselineRequest, DescribedRun, RunChanges, RunStatus } from '../services/schemas/runs.ts';
import { readValid } from './bodies.ts';
import type { App } from './env.ts';
import { contextOf, runOf } from './middleware/access.ts';
import { createRouter, json, jsonPage, operation } from './operation.ts';
import { InRun, InWorkflow, paging, RUN, regrade, version, WORKFLOW } from './parameters.ts';

export const runRoutes: App = createRouter();

const tags = ['Runs'];

const history = operation({
  method: 'get',
  path: `${WORKFLOW}/runs`,
  operationId: 'listRuns',
  tags,
  summary: 'List the runs',
  description:
    'The history, newest first, each with its headline on its own key and config. Just after an upgrade, a page can have fewer than `limit`: follow `next_cursor` until it is null.',
  needs: 'read',
  request: { params: InWorkflow, query: z.object({ version, status: RunStatus.optional(), ...paging }) },
  responses: { 200: jsonPage(DescribedRun, 'A page of runs.') },
});

runRoutes.openapi(history, async (c) => c.json(await historyOf(contextOf(c), c.req.valid('query')), 200));

const get = operation({
  method: 'get',
  path: RUN,
  operationId: 'getRun',
  tags,
  summary: 'Get a run',
  description: 'Its headline or, while it is collecting, what is missing and what was refused.',
  needs: 'read',
  request: { params: InRun, query: z.object(regrade) },
  responses: { 200: json(DescribedRun, 'The run.') },
});

runRoutes.openapi(get, async (c) => c.json(await getRun(contextOf(c), await runOf(c), c.req.valid('query')), 200));

const change = operation({
  method: 'patch',
  path: RUN,
  operationId: 'changeRun',
  tags,
  summary: 'Relabel, discard or restore a run',
  description: 'A discarded run stays in the history with its reason, and no longer counts toward its version.',
  needs: 'edit',
  request: { params: InRun },
  body: RunChanges,
  responses: { 200: json(DescribedRun, 'The run as changed.') },
});

runRoutes.openapi(change, async (c) => {
  const run = await runOf(c);
  return c.json(await changeRun(contextOf(c), run, readValid(c, RunChanges, 'change')), 200);
});

const remove = operation({
  method: 'delete',
  path: RUN,
  operationId: 'deleteRun',
  tags,
  summary: 'Delete a run',
  description: 'Its content and share links go with it. Only an admin may delete one that has been graded.',
  needs: 'edit',
  request: { params: InRun },
  responses: { 204: { description: 'Deleted.' } },
});

runRoutes.openapi(remove, async (c) => {
  await deleteRun(contextOf(c), await runOf(c));
  return c.body(null, 204);
});

const baseline = operation({
  method: 'put',
  path: `${WORKFLOW}/baseline`,
  operationId: 'setBaseline',
  tags,
  summary: 'Mark the released run or version',
  description: 'Comparisons are made against it unless they name another.',
  needs: 'edit',
  request: { params: InWorkflow },
  body: BaselineRequest,
  responses: { 200: json(z.object({ run: z.string().optional(), version: z.string().optional() }), 'The baseline.') },
});

runRoutes.openapi(baseline, async (c) => {
  const { run, version } = readValid(c, BaselineRequest, 'baseline');
  const saved = await (run === undefined
    ? setBaselineVersion(contextOf(c), String(version))
    : setBaselineRun(contextOf(c), String(run)));
  return c.json(saved, 200);
});

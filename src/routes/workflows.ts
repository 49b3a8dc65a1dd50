import * as z from 'zod';
import { Config } from '../engine/schemas/config.ts';
import { parseJsonBody } from '../intake/formats/json.ts';
import { Activity, activityOf } from '../services/activity.ts';
import { ListedWorkflow, Workflow } from '../services/schemas/workflows.ts';
import {
  deleteWorkflow,
  describeWorkflow,
  listWorkflows,
  putWorkflow,
  requireStorageForConfig,
} from '../services/workflows.ts';
import { readSettings } from './bodies.ts';
import type { App } from './env.ts';
import { contextOf, sessionOf } from './middleware/access.ts';
import { createRouter, json, jsonPage, operation } from './operation.ts';
import { InWorkflow, paging, WORKFLOW } from './parameters.ts';

export const workflowRoutes: App = createRouter();

const tags = ['Workflows'];

const all = operation({
  method: 'get',
  path: '/v1/workflows',
  operationId: 'listWorkflows',
  tags,
  summary: 'List the workflows',
  description: "The team's workflows by name, each with its latest run.",
  needs: 'read',
  request: { query: z.object(paging) },
  responses: { 200: jsonPage(ListedWorkflow, 'A page of workflows.') },
});

workflowRoutes.openapi(all, async (c) => c.json(await listWorkflows(sessionOf(c), c.req.valid('query')), 200));

const replaces = z
  .string()
  .optional()
  .describe('The `config_fingerprint` that you last saw. If the config has changed since, the answer is a 409.');

const put = operation({
  method: 'put',
  path: WORKFLOW,
  operationId: 'putWorkflow',
  tags,
  summary: 'Make a workflow, or change its config',
  description: 'Earlier runs keep the config that graded them. Ask for `config=current` to regrade one.',
  needs: 'edit',
  request: { params: InWorkflow, query: z.object({ replaces }) },
  body: Config,
  responses: { 200: json(Workflow, 'It existed, and has this config now.'), 201: json(Workflow, 'Made.') },
});

workflowRoutes.openapi(put, async (c) => {
  const name = c.req.valid('param').workflow;
  const { replaces } = c.req.valid('query');
  const config = parseJsonBody(readSettings(c));
  await requireStorageForConfig(sessionOf(c), c.var.access.workflow, config);
  const { workflow, created } = await putWorkflow(sessionOf(c), name, c.var.access.workflow, config, replaces);
  return c.json(workflow, created ? 201 : 200);
});

const get = operation({
  method: 'get',
  path: WORKFLOW,
  operationId: 'getWorkflow',
  tags,
  summary: 'Get a workflow',
  description: 'Its config, its current key and its baseline.',
  needs: 'read',
  request: { params: InWorkflow },
  responses: { 200: json(Workflow, 'The workflow.') },
});

workflowRoutes.openapi(get, (c) => c.json(describeWorkflow(contextOf(c).workflow), 200));

const remove = operation({
  method: 'delete',
  path: WORKFLOW,
  operationId: 'deleteWorkflow',
  tags,
  summary: 'Delete a workflow',
  description: 'Its keys, runs, rulings and share links go with it. This cannot be undone.',
  needs: 'admin',
  request: { params: InWorkflow },
  responses: { 204: { description: 'Deleted.' } },
});

workflowRoutes.openapi(remove, async (c) => {
  await deleteWorkflow(contextOf(c));
  return c.body(null, 204);
});

const activity = operation({
  method: 'get',
  path: `${WORKFLOW}/activity`,
  operationId: 'listActivity',
  tags,
  summary: 'See who did what',
  description:
    'Everything that could change a figure, newest first: configs, keys, each ruling, the baseline, and runs that were posted, moved to another version, discarded, restored or deleted.',
  needs: 'read',
  request: { params: InWorkflow, query: z.object(paging) },
  responses: { 200: jsonPage(Activity, 'A page of events.') },
});

workflowRoutes.openapi(activity, async (c) => c.json(await activityOf(contextOf(c), c.req.valid('query')), 200));

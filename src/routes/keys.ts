import * as z from 'zod';
import { LIMITS } from '../limits.ts';
import { freezeKey, tryKey } from '../services/keys/freeze.ts';
import { getKey, listKeys } from '../services/keys/keys.ts';
import { listAnswers, listInputs } from '../services/keys/records.ts';
import { Reference, Remark } from '../services/schemas/common.ts';
import { Answer, Input, KeyDryRun, KeyVersion } from '../services/schemas/keys.ts';
import { readUpload } from './bodies.ts';
import type { App } from './env.ts';
import { contextOf } from './middleware/access.ts';
import { json, list, operation } from './operation.ts';
import { dryRun, InWorkflow, Limit, paging, WORKFLOW } from './parameters.ts';

const tags = ['Keys'];
const InKey = InWorkflow.extend({
  key: Reference.meta({ description: 'A fingerprint, or `current`.', example: 'current' }),
});

const freeze = operation({
  method: 'post',
  path: `${WORKFLOW}/keys`,
  operationId: 'freezeKey',
  tags,
  summary: 'Freeze an answer key',
  description: 'The key is posted whole, and becomes the current one. Records can be added freely.',
  needs: 'edit',
  request: {
    params: InWorkflow,
    query: z.object({
      reason: Remark.optional().describe('Needed to change or remove a frozen record.'),
      dry_run: dryRun,
    }),
  },
  body: 'file',
  responses: {
    200: json(z.union([KeyVersion, KeyDryRun]), 'It already was the current key, or this was a dry run.'),
    201: json(KeyVersion, 'Frozen.'),
  },
});

const all = operation({
  method: 'get',
  path: `${WORKFLOW}/keys`,
  operationId: 'listKeys',
  tags,
  summary: "List the key's versions",
  description:
    'Newest first, each with its parent, its reason and what it changed. Where the changes are large, a page has fewer than `limit`: follow `next_cursor` until it is null.',
  needs: 'read',
  request: { params: InWorkflow, query: z.object(paging) },
  responses: { 200: list(KeyVersion, 'A page of versions.') },
});

const get = operation({
  method: 'get',
  path: `${WORKFLOW}/keys/{key}`,
  operationId: 'getKey',
  tags,
  summary: 'Get a version of the key',
  description: 'If this key was made current more than once, the latest time.',
  needs: 'read',
  request: { params: InKey },
  responses: { 200: json(KeyVersion, 'The version.') },
});

const answers = operation({
  method: 'get',
  path: `${WORKFLOW}/keys/{key}/records`,
  operationId: 'listKeyRecords',
  tags,
  summary: "List a key's records",
  description: 'In id order, each with its answers, its input and its own fingerprint.',
  needs: 'read',
  request: { params: InKey, query: z.object(paging) },
  responses: { 200: list(Answer, 'A page of records.') },
});

const inputs = operation({
  method: 'get',
  path: `${WORKFLOW}/inputs`,
  operationId: 'listInputs',
  tags,
  summary: "Fetch the workflow's to-do list",
  description: "The current key's ids and inputs, with no answers. All of them, unless `limit` is given.",
  needs: 'any',
  request: { params: InWorkflow, query: z.object({ ...paging, limit: Limit.optional() }) },
  responses: { 200: list(Input, 'The inputs, in id order.') },
});

export function keyRoutes(app: App): void {
  app.openapi(freeze, async (c) => {
    const context = contextOf(c);
    const { reason, dry_run } = c.req.valid('query');
    const upload = await readUpload(c);
    if (dry_run) return c.json(await tryKey(context, upload, reason), 200);
    const { key, created } = await freezeKey(context, upload, reason);
    return created ? c.json(key, 201) : c.json(key, 200);
  });

  app.openapi(all, async (c) => c.json(await listKeys(contextOf(c), c.req.valid('query')), 200));
  app.openapi(get, async (c) => c.json(await getKey(contextOf(c), c.req.valid('param').key), 200));
  app.openapi(answers, async (c) =>
    c.json(await listAnswers(contextOf(c), c.req.valid('param').key, c.req.valid('query')), 200),
  );

  app.openapi(inputs, async (c) => {
    const { limit = LIMITS.records, cursor } = c.req.valid('query');
    return c.json(await listInputs(contextOf(c), { limit, cursor }), 200);
  });
}

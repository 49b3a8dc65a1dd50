import * as z from 'zod';
import { listChanges } from '../services/keys/changes.ts';
import { freezeKey } from '../services/keys/freeze.ts';
import { getKey, listKeys } from '../services/keys/keys.ts';
import { tryKey } from '../services/keys/preview.ts';
import { restoreKey } from '../services/keys/restore.ts';
import { Remark } from '../services/schemas/common.ts';
import { BasedOn, KeyChange, KeyDryRun, KeyVersion } from '../services/schemas/keys.ts';
import { changesKey } from './admission/weights.ts';
import { readUpload } from './bodies.ts';
import type { App } from './env.ts';
import { contextOf } from './middleware/access.ts';
import { createRouter, json, jsonPage, operation } from './operation.ts';
import { dryRun, flag, InKey, InWorkflow, paging, WORKFLOW } from './parameters.ts';

export const keyRoutes: App = createRouter();

const tags = ['Keys'];
const edit = {
  reason: Remark.optional().describe('Needed to change or remove a frozen record.'),
  based_on: BasedOn.optional(),
};

const freeze = operation({
  method: 'post',
  path: `${WORKFLOW}/keys`,
  operationId: 'freezeKey',
  tags,
  summary: 'Freeze an answer key',
  description:
    'The sheet becomes the current key. Records can be added freely. A ruling stands unless the sheet itself changed that answer.',
  needs: 'edit',
  holds: changesKey,
  request: {
    params: InWorkflow,
    query: z.object({
      ...edit,
      add: flag('The file is only part of the key: records that it lacks stay.'),
      dry_run: dryRun,
    }),
  },
  body: 'file',
  responses: {
    200: json(z.union([KeyVersion, KeyDryRun]), 'It already was the current key, or this was a dry run.'),
    201: json(KeyVersion, 'Frozen.'),
  },
});

keyRoutes.openapi(freeze, async (c) => {
  const context = contextOf(c);
  const { dry_run, ...options } = c.req.valid('query');
  const upload = await readUpload(c);
  if (dry_run) return c.json(await tryKey(context, upload, options), 200);
  const { key, created } = await freezeKey(context, upload, options);
  return c.json(key, created ? 201 : 200);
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
  responses: { 200: jsonPage(KeyVersion, 'A page of versions.') },
});

keyRoutes.openapi(all, async (c) => c.json(await listKeys(contextOf(c), c.req.valid('query')), 200));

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

keyRoutes.openapi(get, async (c) => c.json(await getKey(contextOf(c), c.req.valid('param').key), 200));

const changes = operation({
  method: 'get',
  path: `${WORKFLOW}/keys/{key}/changes`,
  operationId: 'listKeyChanges',
  tags,
  summary: 'List what a version changed',
  description: 'In id order, each part that differs from the version before, with its old and its new value.',
  needs: 'read',
  request: { params: InKey, query: z.object(paging) },
  responses: { 200: jsonPage(KeyChange, 'A page of changes.') },
});

keyRoutes.openapi(changes, async (c) =>
  c.json(await listChanges(contextOf(c), c.req.valid('param').key, c.req.valid('query')), 200),
);

const restore = operation({
  method: 'post',
  path: `${WORKFLOW}/keys/{key}/restore`,
  operationId: 'restoreKey',
  tags,
  summary: 'Make a version current again',
  description: 'It comes back as a new version, with the rulings that it had. Records that were erased stay out.',
  needs: 'edit',
  holds: changesKey,
  request: { params: InKey, query: z.object(edit) },
  responses: { 200: json(KeyVersion, 'It already was the current key.'), 201: json(KeyVersion, 'Restored.') },
});

keyRoutes.openapi(restore, async (c) => {
  const { key, created } = await restoreKey(contextOf(c), c.req.valid('param').key, c.req.valid('query'));
  return c.json(key, created ? 201 : 200);
});

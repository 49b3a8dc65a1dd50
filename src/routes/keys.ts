import * as z from 'zod';
import { listChanges } from '../services/keys/changes.ts';
import { allInputsAsJson, keyAsCsv } from '../services/keys/download.ts';
import { eraseRecord } from '../services/keys/erase.ts';
import { freezeKey } from '../services/keys/freeze.ts';
import { getKey, listKeys } from '../services/keys/keys.ts';
import { tryKey } from '../services/keys/preview.ts';
import { getAnswer, listAnswers, listInputs } from '../services/keys/records.ts';
import { restoreKey } from '../services/keys/restore.ts';
import { Reference, Remark } from '../services/schemas/common.ts';
import { Answer, BasedOn, Input, KeyChange, KeyDryRun, KeyVersion, RecordId } from '../services/schemas/keys.ts';
import { changesKey } from './admission/weights.ts';
import { readUpload } from './bodies.ts';
import type { App } from './env.ts';
import { contextOf } from './middleware/access.ts';
import { json, list, operation } from './operation.ts';
import { dryRun, flag, InWorkflow, Limit, paging, WORKFLOW } from './parameters.ts';
import { alsoAs, formats, rendered, streamOf } from './renderings.ts';

const tags = ['Keys'];
const InKey = InWorkflow.extend({
  key: Reference.meta({ description: 'A fingerprint, or `current`.', example: 'current' }),
});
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
  description:
    'In id order, each with its answers, its input and its own fingerprint. Where inputs are large, a page has fewer than `limit`. As CSV, the whole key, which has the same fingerprint when it is posted again.',
  needs: 'read',
  request: { params: InKey, query: z.object({ format: formats(['csv']), ...paging }) },
  responses: { 200: alsoAs(list(Answer, 'A page of records.'), ['csv']) },
});

const answer = operation({
  method: 'get',
  path: `${WORKFLOW}/keys/{key}/records/{record}`,
  operationId: 'getKeyRecord',
  tags,
  summary: "Get one of a key's records",
  description: 'Its answers, and the whole of its input.',
  needs: 'read',
  request: { params: InKey.extend({ record: RecordId }) },
  responses: { 200: json(Answer, 'The record.') },
});

const changes = operation({
  method: 'get',
  path: `${WORKFLOW}/keys/{key}/changes`,
  operationId: 'listKeyChanges',
  tags,
  summary: 'List what a version changed',
  description: 'In id order, each part that differs from the version before, with its old and its new value.',
  needs: 'read',
  request: { params: InKey, query: z.object(paging) },
  responses: { 200: list(KeyChange, 'A page of changes.') },
});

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

const erase = operation({
  method: 'delete',
  path: `${WORKFLOW}/keys/current/records/{record}`,
  operationId: 'eraseKeyRecord',
  tags,
  summary: 'Erase a record',
  description:
    'For a privacy request. The record leaves the current key, and its input leaves every version and the live record of the same id, for good. Its digest, answers and groups stay in the earlier versions, so their fingerprints and figures do.',
  needs: 'admin',
  holds: changesKey,
  request: { params: InWorkflow.extend({ record: RecordId }) },
  responses: { 200: json(KeyVersion, 'The current key, which lacks the record.') },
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
    const { dry_run, ...options } = c.req.valid('query');
    const upload = await readUpload(c);
    if (dry_run) return c.json(await tryKey(context, upload, options), 200);
    const { key, created } = await freezeKey(context, upload, options);
    return created ? c.json(key, 201) : c.json(key, 200);
  });

  app.openapi(all, async (c) => c.json(await listKeys(contextOf(c), c.req.valid('query')), 200));
  app.openapi(get, async (c) => c.json(await getKey(contextOf(c), c.req.valid('param').key), 200));
  app.openapi(answers, async (c) => {
    const [context, { key }, { format, ...page }] = [contextOf(c), c.req.valid('param'), c.req.valid('query')];
    if (format === 'json') return c.json(await listAnswers(context, key, page), 200);
    return rendered(c, format, await streamOf(keyAsCsv(context, key)));
  });

  app.openapi(answer, async (c) => {
    const { key, record } = c.req.valid('param');
    return c.json(await getAnswer(contextOf(c), key, record), 200);
  });

  app.openapi(changes, async (c) =>
    c.json(await listChanges(contextOf(c), c.req.valid('param').key, c.req.valid('query')), 200),
  );

  app.openapi(restore, async (c) => {
    const { key, created } = await restoreKey(contextOf(c), c.req.valid('param').key, c.req.valid('query'));
    return created ? c.json(key, 201) : c.json(key, 200);
  });

  app.openapi(erase, async (c) => c.json(await eraseRecord(contextOf(c), c.req.valid('param').record), 200));

  app.openapi(inputs, async (c) => {
    const { limit, cursor } = c.req.valid('query');
    if (limit !== undefined) return c.json(await listInputs(contextOf(c), { limit, cursor }), 200);
    const all = await streamOf(allInputsAsJson(contextOf(c), cursor));
    return c.body(all, 200, { 'Content-Type': 'application/json' }) as never;
  });
}

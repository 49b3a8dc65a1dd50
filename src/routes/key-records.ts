import * as z from 'zod';
import { allInputsAsJson, keyAsCsv } from '../services/keys/download.ts';
import { eraseRecord } from '../services/keys/erase.ts';
import { getKeyRecord, listInputs, listKeyRecords } from '../services/keys/records.ts';
import { DescribedKeyRecord, Input, KeyVersion, RecordId } from '../services/schemas/keys.ts';
import { changesKey } from './admission/weights.ts';
import type { App } from './env.ts';
import { contextOf } from './middleware/access.ts';
import { createRouter, json, jsonPage, operation } from './operation.ts';
import { InKey, InWorkflow, PageLimit, paging, WORKFLOW } from './parameters.ts';
import { alsoAs, formats, rendered, streamOf } from './renderings.ts';

export const keyRecordRoutes: App = createRouter();

const tags = ['Keys'];

const all = operation({
  method: 'get',
  path: `${WORKFLOW}/keys/{key}/records`,
  operationId: 'listKeyRecords',
  tags,
  summary: "List a key's records",
  description:
    'In id order, each with its answers, its input and its own fingerprint. Where inputs are large, a page has fewer than `limit`. As CSV, the whole key, which has the same fingerprint when it is posted again.',
  needs: 'read',
  request: { params: InKey, query: z.object({ format: formats(['csv']), ...paging }) },
  responses: { 200: alsoAs(jsonPage(DescribedKeyRecord, 'A page of records.'), ['csv']) },
});

keyRecordRoutes.openapi(all, async (c) => {
  const [context, { key }, { format, ...page }] = [contextOf(c), c.req.valid('param'), c.req.valid('query')];
  if (format === 'json') return c.json(await listKeyRecords(context, key, page), 200);
  return rendered(c, format, await streamOf(keyAsCsv(context, key)));
});

const one = operation({
  method: 'get',
  path: `${WORKFLOW}/keys/{key}/records/{record}`,
  operationId: 'getKeyRecord',
  tags,
  summary: "Get one of a key's records",
  description: 'Its answers, and the whole of its input.',
  needs: 'read',
  request: { params: InKey.extend({ record: RecordId }) },
  responses: { 200: json(DescribedKeyRecord, 'The record.') },
});

keyRecordRoutes.openapi(one, async (c) => {
  const { key, record } = c.req.valid('param');
  return c.json(await getKeyRecord(contextOf(c), key, record), 200);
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

keyRecordRoutes.openapi(erase, async (c) => c.json(await eraseRecord(contextOf(c), c.req.valid('param').record), 200));

const inputs = operation({
  method: 'get',
  path: `${WORKFLOW}/inputs`,
  operationId: 'listInputs',
  tags,
  summary: "Fetch the workflow's to-do list",
  description: "The current key's ids and inputs, with no answers. All of them, unless `limit` is given.",
  needs: 'any',
  request: { params: InWorkflow, query: z.object({ ...paging, limit: PageLimit.optional() }) },
  responses: { 200: jsonPage(Input, 'The inputs, in id order.') },
});

keyRecordRoutes.openapi(inputs, async (c) => {
  const { limit, cursor } = c.req.valid('query');
  if (limit !== undefined) return c.json(await listInputs(contextOf(c), { limit, cursor }), 200);
  const pieces = await streamOf(allInputsAsJson(contextOf(c), cursor));
  return c.body(pieces, 200, { 'Content-Type': 'application/json' }) as never;
});

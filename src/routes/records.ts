import * as z from 'zod';
import { RecordFilter } from '../engine/schemas/record.ts';
import { getRecord } from '../services/reporting/record.ts';
import { allRecords, openList, pageOfRecords } from '../services/reporting/record-list.ts';
import { listMissing } from '../services/runs/missing.ts';
import { OpenedRecord, RecordPage } from '../services/schemas/records.ts';
import { renderRecordsCsv } from '../views/records-csv.ts';
import type { App } from './env.ts';
import { contextOf, runOf } from './middleware/access.ts';
import { createRouter, json, jsonPage, operation } from './operation.ts';
import { InRun, paging, RUN, regrade } from './parameters.ts';
import { alsoAs, formats, rendered } from './renderings.ts';

export const recordRoutes: App = createRouter();

const common = { method: 'get' as const, tags: ['Reports'], needs: 'read' as const };

const all = operation({
  ...common,
  path: `${RUN}/records`,
  operationId: 'listJudgments',
  summary: "List a run's records",
  description: 'The judgment of each record that meets every filter given. As CSV, all that match, with no paging.',
  request: {
    params: InRun,
    query: z.object({ ...RecordFilter.shape, format: formats(['csv']), ...regrade, ...paging }),
  },
  responses: { 200: alsoAs(json(RecordPage, 'A page of judgments.'), ['csv']) },
});

recordRoutes.openapi(all, async (c) => {
  const { format, ...request } = c.req.valid('query');
  const records = await openList(contextOf(c), await runOf(c), request);
  if (format === 'json') return c.json(pageOfRecords(records, request), 200);
  return rendered(c, format, renderRecordsCsv(records.setup, allRecords(records)));
});

const one = operation({
  ...common,
  path: `${RUN}/records/{record}`,
  operationId: 'getRecord',
  summary: 'Open one record',
  description: 'Its judgment, with its input, what the run stated, what the key expects, and how other runs did on it.',
  request: {
    params: InRun.extend({ record: z.string().meta({ example: '105', description: 'Its id.' }) }),
    query: z.object(regrade),
  },
  responses: { 200: json(OpenedRecord, 'The record.') },
});

recordRoutes.openapi(one, async (c) => {
  const { record: id } = c.req.valid('param');
  return c.json(await getRecord(contextOf(c), await runOf(c), id, c.req.valid('query')), 200);
});

const missing = operation({
  ...common,
  path: `${RUN}/missing`,
  operationId: 'listMissing',
  summary: 'List the records that a collecting run still lacks',
  description: 'All of them, in id order. A graded run lacks none.',
  request: { params: InRun, query: z.object(paging) },
  responses: { 200: jsonPage(z.object({ id: z.string() }), 'A page of ids.') },
});

recordRoutes.openapi(missing, async (c) =>
  c.json(await listMissing(contextOf(c), await runOf(c), c.req.valid('query')), 200),
);

import * as z from 'zod';
import { LIMITS } from '../../limits.ts';
import { checksInSheet, listChecks, recordChecks } from '../../services/live/checks.ts';
import { keyFromChecks } from '../../services/live/key-from-checks.ts';
import { nextToCheck } from '../../services/live/rounds.ts';
import { Label, Remark } from '../../services/schemas/common.ts';
import { KeyVersion } from '../../services/schemas/keys.ts';
import { Check, CheckBatch, ChecksRecorded, NextCheck } from '../../services/schemas/live.ts';
import { holdsNothing } from '../admission/weights.ts';
import { readUpload, readValid } from '../bodies.ts';
import type { App } from '../env.ts';
import { contextOf } from '../middleware/access.ts';
import { createRouter, json, jsonPage, operation } from '../operation.ts';
import { InWorkflow, paging, WORKFLOW } from '../parameters.ts';
import { holdsChecksAndKey, holdsLivePage, LIVE, liveOf, RoundNumber, tags } from './parameters.ts';

export const liveCheckRoutes: App = createRouter();

/** Any other body is taken for JSON, whatever its sender calls it. */
const SHEET = /csv|tab-separated|excel|spreadsheet|multipart/i;

const next = operation({
  method: 'post',
  path: `${LIVE}/checks/next`,
  operationId: 'takeNextCheck',
  tags,
  summary: 'Take the next record to check',
  description: `Nobody else is handed it for ${LIMITS.checkHoldMinutes} minutes. Asking again gives the same record, until it is checked.`,
  needs: 'check',
  holds: holdsLivePage,
  request: {
    params: InWorkflow,
    query: z.object({
      round: RoundNumber.optional().describe('By default, the latest.'),
      checker: Label.optional().describe('Any name that tells apart the people who share a token.'),
    }),
  },
  responses: { 200: json(NextCheck, 'The record, if one is free.') },
});

liveCheckRoutes.openapi(next, async (c) => c.json(await nextToCheck(liveOf(c), c.req.valid('query')), 200));

const record = operation({
  method: 'post',
  path: `${LIVE}/checks`,
  operationId: 'postChecks',
  tags,
  summary: 'Record checks',
  description:
    "As JSON, or as a round's sheet with its verdicts filled in (CSV or XLSX). A record's latest check stands. An editor can also check a record that was not drawn, which is kept and never counted in the rate.",
  needs: 'check',
  holds: holdsNothing,
  request: { params: InWorkflow },
  body: CheckBatch,
  responses: { 201: json(ChecksRecorded, 'Recorded.') },
});

liveCheckRoutes.openapi(record, async (c) => {
  const context = contextOf(c);
  const checks = SHEET.test(c.req.header('content-type') ?? '')
    ? await checksInSheet(context, await readUpload(c))
    : readValid(c, CheckBatch, 'batch').checks;
  return c.json(await recordChecks(context, checks), 201);
});

const all = operation({
  method: 'get',
  path: `${LIVE}/checks`,
  operationId: 'listChecks',
  tags,
  summary: 'List the checks',
  description: 'Newest first, each with its author.',
  needs: 'read',
  holds: holdsLivePage,
  request: {
    params: InWorkflow,
    query: z.object({ record: z.string().optional().describe("Only this record's."), ...paging }),
  },
  responses: { 200: jsonPage(Check, 'A page of checks.') },
});

liveCheckRoutes.openapi(all, async (c) => c.json(await listChecks(liveOf(c), c.req.valid('query')), 200));

const fromChecks = operation({
  method: 'post',
  path: `${WORKFLOW}/keys/from-checks`,
  operationId: 'addChecksToKey',
  tags,
  summary: 'Add checked records to the key',
  description:
    'Adds each checked record that has a whole answer, which is `fine` or a correction. With no key yet, it freezes the first. The warnings name what was left out.',
  needs: 'edit',
  holds: holdsChecksAndKey,
  request: {
    params: InWorkflow,
    query: z.object({
      reason: Remark.optional().describe('With a reason, a check also replaces a different answer that the key has.'),
    }),
  },
  responses: { 200: json(KeyVersion, 'There was nothing to add.'), 201: json(KeyVersion, 'The new key.') },
});

liveCheckRoutes.openapi(fromChecks, async (c) => {
  const { key, created } = await keyFromChecks(contextOf(c), c.req.valid('query').reason);
  return c.json(key, created ? 201 : 200);
});

import * as z from 'zod';
import { listShares, revokeShare, shareReport } from '../services/reporting/shares.ts';
import { Label } from '../services/schemas/common.ts';
import { NewShare, Share } from '../services/schemas/runs.ts';
import type { App } from './env.ts';
import { contextOf, runOf } from './middleware/access.ts';
import { createRouter, json, jsonPage, operation } from './operation.ts';
import { Id, InRun, originOf, paging, RUN, regrade } from './parameters.ts';

export const shareRoutes: App = createRouter();

const tags = ['Share links'];

const share = operation({
  method: 'post',
  path: `${RUN}/shares`,
  operationId: 'shareReport',
  tags,
  summary: 'Share a report',
  description:
    'Makes a link to a read-only page of this one report, on this key and config. It needs no token and shows no inputs. It says if the report is a regrade, or the run has been discarded.',
  needs: 'edit',
  request: {
    params: InRun,
    query: z.object({ ...regrade, label: Label.optional().describe('Who or what the link is for.') }),
  },
  responses: { 201: json(NewShare, 'The link.') },
});

shareRoutes.openapi(share, async (c) =>
  c.json(await shareReport(contextOf(c), await runOf(c), c.req.valid('query'), originOf(c)), 201),
);

const all = operation({
  method: 'get',
  path: `${RUN}/shares`,
  operationId: 'listShares',
  tags,
  summary: "List a run's share links",
  description: 'Oldest first. Their addresses are not kept, so they cannot be shown again.',
  needs: 'read',
  request: { params: InRun, query: z.object(paging) },
  responses: { 200: jsonPage(Share, 'A page of links.') },
});

shareRoutes.openapi(all, async (c) =>
  c.json(await listShares(contextOf(c), await runOf(c), c.req.valid('query')), 200),
);

const revoke = operation({
  method: 'delete',
  path: `${RUN}/shares/{id}`,
  operationId: 'revokeShare',
  tags,
  summary: 'Revoke a share link',
  description: 'In force at once.',
  needs: 'edit',
  request: { params: InRun.extend({ id: Id }) },
  responses: { 204: { description: 'Revoked.' } },
});

shareRoutes.openapi(revoke, async (c) => {
  await revokeShare(contextOf(c), await runOf(c), c.req.valid('param').id);
  return c.body(null, 204);
});

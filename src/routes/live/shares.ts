import * as z from 'zod';
import { listStatementShares, revokeStatementShare, shareStatement } from '../../services/live/shares.ts';
import { Label } from '../../services/schemas/common.ts';
import { NewShare, Share } from '../../services/schemas/runs.ts';
import { holdsNothing } from '../admission/weights.ts';
import type { App } from '../env.ts';
import { contextOf } from '../middleware/access.ts';
import { createRouter, json, jsonPage, operation } from '../operation.ts';
import { Id, InWorkflow, originOf, paging } from '../parameters.ts';
import { holdsLivePage, LIVE, period, tags } from './parameters.ts';

export const statementShareRoutes: App = createRouter();

const SHARES = `${LIVE}/statement/shares` as const;

const share = operation({
  method: 'post',
  path: SHARES,
  operationId: 'shareStatement',
  tags,
  summary: 'Share a statement',
  description:
    'Makes a link to a read-only page of the statement as it is now. It needs no token, and shows no record.',
  needs: 'edit',
  holds: holdsLivePage,
  request: { params: InWorkflow, query: z.object({ ...period, label: Label.optional().describe('Whom it is for.') }) },
  responses: { 201: json(NewShare, 'The link.') },
});

statementShareRoutes.openapi(share, async (c) =>
  c.json(await shareStatement(contextOf(c), c.req.valid('query'), originOf(c)), 201),
);

const all = operation({
  method: 'get',
  path: SHARES,
  operationId: 'listStatementShares',
  tags,
  summary: 'List the shared statements',
  description: 'Oldest first. Their addresses are not kept, so they cannot be shown again.',
  needs: 'read',
  holds: holdsNothing,
  request: { params: InWorkflow, query: z.object(paging) },
  responses: { 200: jsonPage(Share, 'A page of links.') },
});

statementShareRoutes.openapi(all, async (c) =>
  c.json(await listStatementShares(contextOf(c), c.req.valid('query')), 200),
);

const revoke = operation({
  method: 'delete',
  path: `${SHARES}/{id}`,
  operationId: 'revokeStatementShare',
  tags,
  summary: 'Revoke a shared statement',
  description: 'In force at once.',
  needs: 'edit',
  holds: holdsNothing,
  request: { params: InWorkflow.extend({ id: Id }) },
  responses: { 204: { description: 'Revoked.' } },
});

statementShareRoutes.openapi(revoke, async (c) => {
  await revokeStatementShare(contextOf(c), c.req.valid('param').id);
  return c.body(null, 204);
});

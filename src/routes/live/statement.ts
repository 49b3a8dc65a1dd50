import * as z from 'zod';
import { Alert, Statement } from '../../engine/schemas/live.ts';
import { currentAlerts } from '../../services/live/alerts.ts';
import { statementOf } from '../../services/live/statement.ts';
import { renderStatement } from '../../views/live/statement.ts';
import type { App } from '../env.ts';
import { contextOf } from '../middleware/access.ts';
import { createRouter, json, operation } from '../operation.ts';
import { InWorkflow } from '../parameters.ts';
import { alsoAs, formats, READABLE, rendered } from '../renderings.ts';
import { holdsLivePage, LIVE, liveOf, period, tags } from './parameters.ts';

export const statementRoutes: App = createRouter();

const statement = operation({
  method: 'get',
  path: `${LIVE}/statement`,
  operationId: 'getStatement',
  tags,
  summary: 'Get the live silent error rate',
  description: 'What went out unseen in a period, what the checks found in it, and what they do not cover.',
  needs: 'read',
  holds: holdsLivePage,
  request: { params: InWorkflow, query: z.object({ ...period, format: formats(READABLE) }) },
  responses: { 200: alsoAs(json(Statement, 'The statement.'), READABLE) },
});

statementRoutes.openapi(statement, async (c) => {
  const { format, ...asked } = c.req.valid('query');
  const stated = await statementOf(contextOf(c), asked);
  return format === 'json' ? c.json(stated, 200) : rendered(c, format, renderStatement(stated, format));
});

const alerts = operation({
  method: 'get',
  path: `${LIVE}/alerts`,
  operationId: 'listAlerts',
  tags,
  summary: 'List the open alerts',
  description: 'Oldest first, as of this moment. Activity has the ones that have closed.',
  needs: 'read',
  holds: holdsLivePage,
  request: { params: InWorkflow },
  responses: { 200: json(z.object({ data: z.array(Alert), next_cursor: z.null() }), 'All of them, as there are few.') },
});

statementRoutes.openapi(alerts, async (c) => c.json({ data: await currentAlerts(liveOf(c)), next_cursor: null }, 200));

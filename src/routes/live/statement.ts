import * as z from 'zod';
import { Alert, Statement } from '../../engine/schemas/live.ts';
import { currentAlerts } from '../../services/live/alerts.ts';
import { liveIn } from '../../services/live/context.ts';
import { statementOf } from '../../services/live/statement.ts';
import { renderStatement } from '../../views/live/statement.ts';
import type { App } from '../env.ts';
import { contextOf } from '../middleware/access.ts';
import { json, operation } from '../operation.ts';
import { InWorkflow } from '../parameters.ts';
import { alsoAs, formats, READABLE, rendered } from '../renderings.ts';
import { holdsLivePage, LIVE, period, tags } from './parameters.ts';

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

export function statementRoutes(app: App): void {
  app.openapi(statement, async (c) => {
    const { format, ...asked } = c.req.valid('query');
    const stated = await statementOf(contextOf(c), asked);
    return format === 'json' ? c.json(stated, 200) : rendered(c, format, renderStatement(stated, format));
  });

  app.openapi(alerts, async (c) => c.json({ data: await currentAlerts(liveIn(contextOf(c))), next_cursor: null }, 200));
}

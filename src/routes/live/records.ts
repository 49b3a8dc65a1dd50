import type { MiddlewareHandler } from 'hono';
import * as z from 'zod';
import { Refusal } from '../../refusal.ts';
import { liveIn } from '../../services/live/context.ts';
import { keepLiveRefusal, postLive } from '../../services/live/post.ts';
import { eraseLiveInput, getLiveRecord } from '../../services/live/records.ts';
import { liveStatus } from '../../services/live/status.ts';
import { may } from '../../services/permissions.ts';
import { Name } from '../../services/schemas/common.ts';
import { LiveReceipt, LiveRecord, LiveStatus } from '../../services/schemas/live.ts';
import { changesKey, holdsNothing } from '../admission/weights.ts';
import { readUpload } from '../bodies.ts';
import type { App, Env } from '../env.ts';
import { contextOf } from '../middleware/access.ts';
import { json, operation } from '../operation.ts';
import { InWorkflow } from '../parameters.ts';
import { holdsLivePage, LIVE, tags } from './parameters.ts';

const InRecord = InWorkflow.extend({ record: z.string().meta({ example: 'T-2001', description: 'Its id.' }) });

const post = operation({
  method: 'post',
  path: LIVE,
  operationId: 'postLive',
  tags,
  summary: 'Post live records',
  description:
    'One record or many, in any format, with no key. A repeat changes nothing, and the same id with other content is a 409. A route that the config does not know is stored, and flagged.',
  needs: 'ingest',
  holds: holdsNothing,
  body: 'file',
  request: {
    params: InWorkflow,
    query: z.object({ version: Name.optional().describe('The version of the workflow that handled them.') }),
  },
  responses: { 200: json(LiveReceipt, 'Stored.') },
});

const status = operation({
  method: 'get',
  path: LIVE,
  operationId: 'getLive',
  tags,
  summary: 'See whether live records are arriving',
  description: 'With the latest round, and the latest posts that were refused.',
  needs: 'read',
  holds: holdsNothing,
  request: { params: InWorkflow },
  responses: { 200: json(LiveStatus, 'How things stand.') },
});

const one = operation({
  method: 'get',
  path: `${LIVE}/records/{record}`,
  operationId: 'getLiveRecord',
  tags,
  summary: 'Open a live record',
  description: 'Any record by its id, drawn or not, as when someone complains of one.',
  needs: 'read',
  holds: holdsLivePage,
  request: { params: InRecord },
  responses: { 200: json(LiveRecord, 'The record.') },
});

const erase = operation({
  method: 'delete',
  path: `${LIVE}/records/{record}/input`,
  operationId: 'eraseLiveInput',
  tags,
  summary: "Erase a live record's input",
  description:
    'For a privacy request. Its other fields go too. Its outputs, its checks and every live figure stay. If its check was added to the key, it is erased from the key too.',
  needs: 'admin',
  holds: changesKey,
  request: { params: InRecord },
  responses: { 204: { description: 'Erased.' } },
});

/** Refusals that say nothing of the post itself. Keeping one would add work for a server that has too much. */
const PASSING = new Set([429, 500, 503]);

/** It wraps the whole route, so that a bad `version` is kept as well as a bad record. */
const keepRefusal: MiddlewareHandler<Env> = async (c, next) => {
  await next();
  const { error } = c;
  const isFromSender = c.var.access?.workflow && may(c.var.access.caller, 'ingest');
  if (isFromSender && error instanceof Refusal && !PASSING.has(error.status))
    await keepLiveRefusal(liveIn(contextOf(c)), error);
};

export function liveRecordRoutes(app: App): void {
  app.post('/v1/workflows/:workflow/live', keepRefusal);
  app.openapi(post, async (c) =>
    c.json(await postLive(liveIn(contextOf(c)), await readUpload(c), c.req.valid('query').version), 200),
  );
  app.openapi(status, async (c) => c.json(await liveStatus(liveIn(contextOf(c))), 200));
  app.openapi(one, async (c) => c.json(await getLiveRecord(liveIn(contextOf(c)), c.req.valid('param').record), 200));
  app.openapi(erase, async (c) => {
    await eraseLiveInput(contextOf(c), c.req.valid('param').record);
    return c.body(null, 204);
  });
}

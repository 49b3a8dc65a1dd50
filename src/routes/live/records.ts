import * as z from 'zod';
import { Refusal } from '../../refusal.ts';
import { keepLiveRefusal, postLive } from '../../services/live/post.ts';
import { eraseLiveInput, getLiveRecord } from '../../services/live/records.ts';
import { liveStatus } from '../../services/live/status.ts';
import { may } from '../../services/permissions.ts';
import { Name } from '../../services/schemas/common.ts';
import { LiveReceipt, LiveRecord, LiveStatus } from '../../services/schemas/live.ts';
import { changesKey, holdsNothing } from '../admission/weights.ts';
import { readUpload } from '../bodies.ts';
import type { App } from '../env.ts';
import { contextOf } from '../middleware/access.ts';
import { createRouter, json, operation } from '../operation.ts';
import { InWorkflow } from '../parameters.ts';
import { holdsLivePage, LIVE, liveOf, tags } from './parameters.ts';

export const liveRecordRoutes: App = createRouter();

const InRecord = InWorkflow.extend({ record: z.string().meta({ example: 'T-2001', description: 'Its id.' }) });

/** These statuses say that the server is in trouble, and storing such a refusal would only add to its work. */
const SERVER_TROUBLE = new Set([429, 500, 503]);

// A refused post is kept for the Live page. This wraps the whole route, so that a bad `version` is kept too.
liveRecordRoutes.post('/v1/workflows/:workflow/live', async (c, next) => {
  await next();
  const { error } = c;
  const isFromSender = c.var.access?.workflow && may(c.var.access.caller, 'ingest');
  if (isFromSender && error instanceof Refusal && !SERVER_TROUBLE.has(error.status))
    await keepLiveRefusal(liveOf(c), error);
});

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

liveRecordRoutes.openapi(post, async (c) =>
  c.json(await postLive(liveOf(c), await readUpload(c), c.req.valid('query').version), 200),
);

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

liveRecordRoutes.openapi(status, async (c) => c.json(await liveStatus(liveOf(c)), 200));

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

liveRecordRoutes.openapi(one, async (c) => c.json(await getLiveRecord(liveOf(c), c.req.valid('param').record), 200));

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

liveRecordRoutes.openapi(erase, async (c) => {
  await eraseLiveInput(contextOf(c), c.req.valid('param').record);
  return c.body(null, 204);
});

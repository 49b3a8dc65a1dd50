import * as z from 'zod';
import { Gap } from '../engine/schemas/rulings.ts';
import { LeftOut } from '../engine/schemas/variance.ts';
import { findKeyGaps, pageOfGaps } from '../services/keys/key-gaps.ts';
import { listRulings, recordRulings } from '../services/keys/rulings.ts';
import { Ruling, RulingBatch, RulingsRecorded } from '../services/schemas/keys.ts';
import { changesKey } from './admission/weights.ts';
import { readValid } from './bodies.ts';
import type { App } from './env.ts';
import { contextOf } from './middleware/access.ts';
import { createRouter, json, jsonPage, operation, pageSchema } from './operation.ts';
import { flag, InWorkflow, paging, regrade, versionOrRuns, WORKFLOW } from './parameters.ts';

export const rulingRoutes: App = createRouter();

const tags = ['Key gaps'];

const GapPage = pageSchema(Gap).extend({
  total: z.int(),
  key: z.string().describe('The key that was looked at. Give it as `based_on` with your rulings.'),
  left_out: z.array(LeftOut).describe("The version's runs that were not looked in, and why."),
});

const gaps = operation({
  method: 'get',
  path: `${WORKFLOW}/key-gaps`,
  operationId: 'listKeyGaps',
  tags,
  summary: "Find the key's own mistakes",
  description:
    'Answers that runs give against the current key, for every type of output: those in the most runs first, then the most confident. Rejected ones are left out.',
  needs: 'read',
  request: {
    params: InWorkflow,
    query: z.object({
      ...versionOrRuns,
      unstated: flag("Also list a set's values that the key has and runs do not state."),
      ...regrade,
      ...paging,
    }),
  },
  responses: { 200: json(GapPage, 'A page of gaps.') },
});

rulingRoutes.openapi(gaps, async (c) => {
  const [context, request] = [contextOf(c), c.req.valid('query')];
  return c.json(await pageOfGaps(context, await findKeyGaps(context, request), request), 200);
});

const rule = operation({
  method: 'post',
  path: `${WORKFLOW}/rulings`,
  operationId: 'postRulings',
  tags,
  summary: 'Correct answers, or rule on key gaps',
  description:
    '`set` replaces an answer and `set_route` the route. `add` and `remove` change one value of a set. `reject` and `pending` decide on a value that runs state. A batch that changes the key freezes a new version; earlier reports stay as they were.',
  needs: 'edit',
  holds: changesKey,
  request: { params: InWorkflow },
  body: RulingBatch,
  responses: { 201: json(RulingsRecorded, 'Recorded.') },
});

rulingRoutes.openapi(rule, async (c) => {
  const { rulings, based_on } = readValid(c, RulingBatch, 'batch');
  return c.json(await recordRulings(contextOf(c), rulings, based_on ?? undefined), 201);
});

const all = operation({
  method: 'get',
  path: `${WORKFLOW}/rulings`,
  operationId: 'listRulings',
  tags,
  summary: 'List the rulings',
  description: 'Newest first, each with its author.',
  needs: 'read',
  request: { params: InWorkflow, query: z.object(paging) },
  responses: { 200: jsonPage(Ruling, 'A page of rulings.') },
});

rulingRoutes.openapi(all, async (c) => c.json(await listRulings(contextOf(c), c.req.valid('query')), 200));

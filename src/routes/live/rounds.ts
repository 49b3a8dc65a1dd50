import * as z from 'zod';
import { drawRound } from '../../services/live/draw.ts';
import { findRound, listDrawn, listRounds } from '../../services/live/rounds.ts';
import { roundAsCsv } from '../../services/live/sheet.ts';
import { DrawnRecord, NewRound, Round, RoundRequest } from '../../services/schemas/live.ts';
import { holdsNothing } from '../admission/weights.ts';
import { readSettings, readValid } from '../bodies.ts';
import type { App } from '../env.ts';
import { createRouter, json, jsonPage, operation } from '../operation.ts';
import { InWorkflow, paging } from '../parameters.ts';
import { alsoAs, formats, rendered, streamOf } from '../renderings.ts';
import { holdsLivePage, LIVE, liveOf, RoundNumber, tags } from './parameters.ts';

export const roundRoutes: App = createRouter();

const draw = operation({
  method: 'post',
  path: `${LIVE}/rounds`,
  operationId: 'drawRound',
  tags,
  summary: 'Draw records to check',
  description:
    'Draws at random from the records that went out and that no round covers yet, and closes the round before. With none, it is a 422.',
  needs: 'edit',
  holds: holdsLivePage,
  request: { params: InWorkflow },
  body: RoundRequest,
  responses: { 201: json(NewRound, 'Drawn.') },
});

roundRoutes.openapi(draw, async (c) => {
  const request = readSettings(c).bytes.length === 0 ? {} : readValid(c, RoundRequest, 'round');
  return c.json(await drawRound(liveOf(c), request), 201);
});

const all = operation({
  method: 'get',
  path: `${LIVE}/rounds`,
  operationId: 'listRounds',
  tags,
  summary: 'List the rounds',
  description: 'Newest first.',
  needs: 'seeDrawn',
  holds: holdsNothing,
  request: { params: InWorkflow, query: z.object(paging) },
  responses: { 200: jsonPage(Round, 'A page of rounds.') },
});

roundRoutes.openapi(all, async (c) => c.json(await listRounds(liveOf(c), c.req.valid('query')), 200));

const records = operation({
  method: 'get',
  path: `${LIVE}/rounds/{number}/records`,
  operationId: 'listDrawnRecords',
  tags,
  summary: "List a round's records",
  description:
    'In the order to check them, with no flag or confidence. As CSV it is the whole round, with columns to fill in and post back.',
  needs: 'seeDrawn',
  holds: holdsLivePage,
  request: {
    params: InWorkflow.extend({ number: RoundNumber }),
    query: z.object({ ...paging, format: formats(['csv']) }),
  },
  responses: { 200: alsoAs(jsonPage(DrawnRecord, 'A page of records.'), ['csv']) },
});

roundRoutes.openapi(records, async (c) => {
  const live = liveOf(c);
  const { format, ...page } = c.req.valid('query');
  const round = await findRound(live, c.req.valid('param').number);
  if (format === 'json') return c.json(await listDrawn(live, round, page), 200);
  return rendered(c, format, await streamOf(roundAsCsv(live, round)));
});

import * as z from 'zod';
import { Rate, Target } from '../engine/schemas/figures.ts';
import { assessTarget } from '../engine/statistics/target.ts';
import { wilson } from '../engine/statistics/wilson.ts';
import { Refusal } from '../refusal.ts';
import { hasRoom, isMigrated } from '../store/health.ts';
import { databaseRefusal } from './database-refusals.ts';
import type { App } from './env.ts';
import { createRouter, json, operation } from './operation.ts';
import { numeric } from './parameters.ts';

export const serviceRoutes: App = createRouter();

const WholeNumber = numeric(z.int().min(0).max(1e12));

const health = operation({
  method: 'get',
  path: '/health',
  operationId: 'getHealth',
  tags: ['Service'],
  summary: 'Check the service',
  description: 'Answers 200 when the database answers, is migrated and has room. Otherwise the error names the cause.',
  needs: 'nothing',
  responses: { 200: json(z.object({ status: z.literal('ok') }), 'Ready.') },
});

serviceRoutes.openapi(health, async (c) => {
  if (!(await isMigrated(c.var.db))) throw databaseRefusal('not_migrated');
  if (!(await hasRoom(c.var.db))) throw databaseRefusal('full');
  return c.json({ status: 'ok' as const }, 200);
});

const rate = operation({
  method: 'get',
  path: '/v1/rate',
  operationId: 'getRate',
  tags: ['Service'],
  summary: 'Put a range on any count',
  description: 'The 95% Wilson range of a count and, given a target, how many records would show a rate under it.',
  needs: 'any',
  request: {
    query: z.object({
      count: WholeNumber.meta({ example: 1 }),
      of: WholeNumber.meta({ example: 5 }),
      target: numeric(z.number().min(1e-9).lt(1)).optional(),
    }),
  },
  responses: { 200: json(z.object({ ...Rate.shape, target: Target.or(z.null()) }), 'The rate.') },
});

serviceRoutes.openapi(rate, (c) => {
  const { count, of, target } = c.req.valid('query');
  if (count > of) throw new Refusal(400, 'bad_parameter', `count: ${count} is more than its base, ${of}.`);
  const seen = wilson(count, of);
  return c.json({ ...seen, target: target === undefined ? null : assessTarget(seen, target) }, 200);
});

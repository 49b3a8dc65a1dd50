import * as z from 'zod';
import { Storage, StorageRequest } from '../services/schemas/teams.ts';
import { storageOf } from '../services/storage.ts';
import { limitStorage, storageOfTeam } from '../services/teams.ts';
import { readValid } from './bodies.ts';
import type { App } from './env.ts';
import { createRouter, json, operation } from './operation.ts';
import { Id } from './parameters.ts';

export const storageRoutes: App = createRouter();

const common = { tags: ['Teams'], responses: { 200: json(Storage, 'What is stored, and the limit.') } };
const ofTeam = {
  path: '/v1/teams/{id}/storage',
  needs: 'operator' as const,
  request: { params: z.object({ id: Id }) },
};

const own = operation({
  ...common,
  method: 'get',
  path: '/v1/storage',
  operationId: 'getStorage',
  summary: 'See what your team stores',
  description: "Measures each workflow's keys, runs, records and everything else, as the database holds them.",
  needs: 'read',
});

storageRoutes.openapi(own, async (c) => c.json(await storageOf(c.var.db, c.var.access.caller), 200));

const get = operation({
  ...common,
  ...ofTeam,
  method: 'get',
  operationId: 'getTeamStorage',
  summary: 'See what a team stores',
  description: 'The same figures that the team sees.',
});

storageRoutes.openapi(get, async (c) => c.json(await storageOfTeam(c.var.db, c.req.valid('param').id), 200));

const limit = operation({
  ...common,
  ...ofTeam,
  method: 'put',
  operationId: 'limitStorage',
  summary: "Set a team's storage limit",
  description: 'A team at its limit can read and delete, but add no keys, runs, records or configs.',
  body: StorageRequest,
});

storageRoutes.openapi(limit, async (c) => {
  const { limit_bytes } = readValid(c, StorageRequest, 'limit');
  return c.json(await limitStorage(c.var.db, c.req.valid('param').id, limit_bytes), 200);
});

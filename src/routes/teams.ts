import * as z from 'zod';
import { NewTeam, NewToken, Team, TeamRequest } from '../services/schemas/teams.ts';
import { createTeam, listTeams, recoverTeam } from '../services/teams.ts';
import { readValid } from './bodies.ts';
import type { App } from './env.ts';
import { createRouter, json, jsonPage, operation } from './operation.ts';
import { Id, paging } from './parameters.ts';

export const teamRoutes: App = createRouter();

const common = { tags: ['Teams'], needs: 'operator' as const };

const create = operation({
  ...common,
  method: 'post',
  path: '/v1/teams',
  operationId: 'createTeam',
  summary: 'Make a team',
  description: 'Makes a team and its first token, an admin.',
  body: TeamRequest,
  responses: { 201: json(NewTeam, 'The team and its token.') },
});

teamRoutes.openapi(create, async (c) => c.json(await createTeam(c.var.db, readValid(c, TeamRequest, 'team')), 201));

const all = operation({
  ...common,
  method: 'get',
  path: '/v1/teams',
  operationId: 'listTeams',
  summary: 'List the teams',
  description: 'Every team on this server, oldest first.',
  request: { query: z.object(paging) },
  responses: { 200: jsonPage(Team, 'A page of teams.') },
});

teamRoutes.openapi(all, async (c) => c.json(await listTeams(c.var.db, c.req.valid('query')), 200));

const recover = operation({
  ...common,
  method: 'post',
  path: '/v1/teams/{id}/tokens',
  operationId: 'recoverTeam',
  summary: 'Give a team a new admin token',
  description: 'For a team that lost its own.',
  request: { params: z.object({ id: Id }) },
  responses: { 201: json(NewToken, 'The token.') },
});

teamRoutes.openapi(recover, async (c) => c.json(await recoverTeam(c.var.db, c.req.valid('param').id), 201));

import * as z from 'zod';
import { NewToken, Token, TokenRequest } from '../services/schemas/teams.ts';
import { createToken, listTokens, revokeToken } from '../services/teams.ts';
import { readValid } from './bodies.ts';
import type { App } from './env.ts';
import { sessionOf } from './middleware/access.ts';
import { json, list, operation } from './operation.ts';
import { Id, paging } from './parameters.ts';

const common = { tags: ['Tokens'], needs: 'admin' as const };

const create = operation({
  ...common,
  method: 'post',
  path: '/v1/tokens',
  operationId: 'createToken',
  summary: 'Make a token',
  description:
    '`ingest` posts runs, `read` reads everything, `edit` also changes configs and keys, and `admin` manages tokens and deletes.',
  body: TokenRequest,
  responses: { 201: json(NewToken, 'The token, with its secret.') },
});

const all = operation({
  ...common,
  method: 'get',
  path: '/v1/tokens',
  operationId: 'listTokens',
  summary: 'List the tokens',
  description: "The team's tokens, oldest first, without their secrets.",
  request: { query: z.object(paging) },
  responses: { 200: list(Token, 'A page of tokens.') },
});

const revoke = operation({
  ...common,
  method: 'delete',
  path: '/v1/tokens/{id}',
  operationId: 'revokeToken',
  summary: 'Revoke a token',
  description: 'In force at once.',
  request: { params: z.object({ id: Id }) },
  responses: { 204: { description: 'Revoked.' } },
});

export function tokenRoutes(app: App): void {
  app.openapi(create, async (c) => {
    const { db, caller } = sessionOf(c);
    return c.json(await createToken(db, caller.teamId, readValid(c, TokenRequest, 'token')), 201);
  });

  app.openapi(all, async (c) => c.json(await listTokens(sessionOf(c), c.req.valid('query')), 200));

  app.openapi(revoke, async (c) => {
    await revokeToken(sessionOf(c), c.req.valid('param').id);
    return c.body(null, 204);
  });
}

import * as z from 'zod';
import { LIMITS } from '../limits.ts';
import { invite, inviteAgain } from '../services/invitations.ts';
import { Invitation, InvitationRequest, NewToken, Token, TokenRequest } from '../services/schemas/teams.ts';
import { createToken, listTokens, revokeToken } from '../services/tokens.ts';
import { readValid } from './bodies.ts';
import type { App } from './env.ts';
import { sessionOf } from './middleware/access.ts';
import { createRouter, json, jsonPage, operation } from './operation.ts';
import { Id, originOf, paging } from './parameters.ts';

export const tokenRoutes: App = createRouter();

const common = { tags: ['Tokens'], needs: 'admin' as const };

const create = operation({
  ...common,
  method: 'post',
  path: '/v1/tokens',
  operationId: 'createToken',
  summary: 'Make a token',
  description:
    '`ingest` posts runs, `read` reads everything, `edit` also changes configs and keys, `hooks` manages webhooks, and `admin` does everything.',
  body: TokenRequest,
  responses: { 201: json(NewToken, 'The token, with its secret.') },
});

tokenRoutes.openapi(create, async (c) => {
  const { db, caller } = sessionOf(c);
  return c.json(await createToken(db, caller.teamId, readValid(c, TokenRequest, 'token')), 201);
});

const all = operation({
  ...common,
  method: 'get',
  path: '/v1/tokens',
  operationId: 'listTokens',
  summary: 'List the tokens',
  description: "The team's tokens, oldest first, without their secrets.",
  request: { query: z.object(paging) },
  responses: { 200: jsonPage(Token, 'A page of tokens.') },
});

tokenRoutes.openapi(all, async (c) => c.json(await listTokens(sessionOf(c), c.req.valid('query')), 200));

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

tokenRoutes.openapi(revoke, async (c) => {
  await revokeToken(sessionOf(c), c.req.valid('param').id);
  return c.body(null, 204);
});

const invitePerson = operation({
  ...common,
  method: 'post',
  path: '/v1/invitations',
  operationId: 'invitePerson',
  summary: 'Invite a person',
  description: `Makes a link that signs one person in, once, within ${LIMITS.invitationDays} days. They are listed among the tokens, and revoking theirs withdraws the link.`,
  body: InvitationRequest,
  responses: { 201: json(Invitation, 'The invitation, with its link.') },
});

tokenRoutes.openapi(invitePerson, async (c) =>
  c.json(await invite(sessionOf(c), readValid(c, InvitationRequest, 'invitation'), originOf(c)), 201),
);

const renew = operation({
  ...common,
  method: 'post',
  path: '/v1/tokens/{id}/invitation',
  operationId: 'inviteAgain',
  summary: 'Send a person a new link',
  description:
    'The person keeps their id. Any earlier link stops working now, and their old secret when this link is used.',
  request: { params: z.object({ id: Id }) },
  responses: { 201: json(Invitation, 'The invitation, with its link.') },
});

tokenRoutes.openapi(renew, async (c) =>
  c.json(await inviteAgain(sessionOf(c), c.req.valid('param').id, originOf(c)), 201),
);

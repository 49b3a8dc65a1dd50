import { validate } from '../../intake/validate.ts';
import { LIMITS } from '../../limits.ts';
import type { RequestContext } from '../../routes/env.ts';
import { sessionOf } from '../../routes/middleware/access.ts';
import { originOf } from '../../routes/parameters.ts';
import { invite, inviteAgain } from '../../services/invitations.ts';
import { type Invitation, TokenRequest } from '../../services/schemas/teams.ts';
import { createToken, revokeToken } from '../../services/tokens.ts';
import { redirectWith } from '../common/feedback.ts';
import { badAnswer } from '../common/fields.ts';
import { submit, view } from '../common/forms.ts';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { tokensPage } from './page.tsx';

export function tokenPages(site: Site): void {
  site.get('/tokens', needs('admin'), view(tokensPage));
  site.post('/tokens', needs('admin'), submit(tokensPage, makeToken));
  site.post('/tokens/invite', needs('admin'), submit(tokensPage, invitePerson));
  site.post('/tokens/:id/invite', needs('admin'), async (c) =>
    showLink(c, await inviteAgain(sessionOf(c), c.req.param('id'), originOf(c))),
  );
  site.post('/tokens/:id/revoke', needs('admin'), async (c) => {
    await revokeToken(sessionOf(c), c.req.param('id'));
    return redirectWith(c, '/tokens', { title: 'Revoked', text: 'That token no longer works.' });
  });
}

async function makeToken(c: RequestContext, values: URLSearchParams): Promise<Response> {
  const request = requestOf(values.get('name'), values.getAll('scopes'));
  const { name, secret } = await createToken(c.var.db, c.var.access.caller.teamId, request);
  return redirectWith(c, '/tokens', { title: `Made a token for ${name}`, secrets: [{ label: 'Token', text: secret }] });
}

async function invitePerson(c: RequestContext, values: URLSearchParams): Promise<Response> {
  const request = requestOf(values.get('person'), values.getAll('role'));
  return showLink(c, await invite(sessionOf(c), request, originOf(c)));
}

function requestOf(name: string | null, scopes: string[]): TokenRequest {
  if (scopes.length === 0) throw badAnswer('Tick at least one thing that the token may do.');
  return validate(TokenRequest, { name, scopes }, 'form');
}

function showLink(c: RequestContext, { name, url }: Invitation): Response {
  return redirectWith(c, '/tokens', {
    title: `Send this link to ${name}`,
    text: `It works once, within ${LIMITS.invitationDays} days, for whoever uses it first, so send it privately.`,
    secrets: [{ label: 'Invitation link', text: url }],
  });
}

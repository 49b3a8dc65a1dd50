// A person is a token whose secret nobody has been told. Accepting an invitation gives that token a new secret, and
// keeps its id, so a person who is invited again is still the author of what they wrote.

import { DAY_MS } from '../engine/time.ts';
import { LIMITS } from '../limits.ts';
import { noSuch, Refusal } from '../refusal.ts';
import type { Database } from '../store/database.ts';
import * as store from '../store/tokens.ts';
import type { Session } from './context.ts';
import { may } from './permissions.ts';
import { isId } from './schemas/common.ts';
import type { Invitation, TokenRequest } from './schemas/teams.ts';
import { hashSecret, newSecret } from './secrets.ts';
import { describeToken, newToken, TOKEN_PREFIX } from './tokens.ts';

export async function invite({ db, caller }: Session, request: TokenRequest, origin: string): Promise<Invitation> {
  requireSignIn(request);
  const { stored } = newToken(caller.teamId, request);
  const { invitation, link } = newLink(origin);
  await store.insertToken(db, { ...stored, ...invitation });
  return { ...describeToken(stored), ...link };
}

/** A person needs a new link when theirs ran out, or they were signed out. Their old secret works until it is used. */
export async function inviteAgain({ db, caller }: Session, id: string, origin: string): Promise<Invitation> {
  const token = isId(id) && (await store.findToken(db, caller.teamId, id));
  if (!token) throw noSuch('token', id);
  requireSignIn(token);
  const { invitation, link } = newLink(origin);
  await store.saveInvitation(db, token.id, invitation);
  return { ...describeToken(token), ...link };
}

/** Looking at an invitation does not use it up, because chat apps and mail scanners open the links that they see. */
export async function readInvitation(db: Database, secret: string): Promise<TokenRequest & { team: string }> {
  const found = await store.findInvitation(db, hashSecret(secret));
  if (!found) throw noInvitation();
  return { ...describeToken(found.token), team: found.team };
}

/** Uses up an invitation, and gives the token's new secret. */
export async function acceptInvitation(db: Database, secret: string): Promise<string> {
  const token = newSecret(TOKEN_PREFIX);
  if (!(await store.acceptInvitation(db, hashSecret(secret), token.secretHash))) throw noInvitation();
  return token.secret;
}

function newLink(origin: string): { invitation: store.StoredInvitation; link: Pick<Invitation, 'url' | 'expires_at'> } {
  const { secret, secretHash } = newSecret();
  const expiresAt = new Date(Date.now() + LIMITS.invitationDays * DAY_MS);
  return {
    invitation: { invitationHash: secretHash, invitationExpiresAt: expiresAt },
    link: { url: `${origin}/join/${secret}`, expires_at: expiresAt.toISOString() },
  };
}

function requireSignIn(token: { scopes: string[] }): void {
  if (may(token, 'seeDrawn')) return;
  const detail =
    'An invitation is for someone who signs in, which takes check, read, edit or admin. For a tool, make a token.';
  throw new Refusal(422, 'bad_setting', detail);
}

function noInvitation(): Refusal {
  const detail = `This invitation has been used, withdrawn or replaced, or is over ${LIMITS.invitationDays} days old. If it was you who used it, sign in. Otherwise ask an admin of the team for a new link.`;
  return new Refusal(404, 'not_found', detail);
}

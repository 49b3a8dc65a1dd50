import { noSuch } from '../refusal.ts';
import type { Database } from '../store/database.ts';
import * as store from '../store/tokens.ts';
import type { Session } from './context.ts';
import { cursorNumber, type Page, type Paging, pageOf } from './paging.ts';
import { isId } from './schemas/common.ts';
import { type NewToken, SCOPES, type Token, type TokenRequest } from './schemas/teams.ts';
import { newSecret } from './secrets.ts';

export const TOKEN_PREFIX = 'unseen_';

export async function createToken(db: Database, teamId: string, request: TokenRequest): Promise<NewToken> {
  const { stored, shown } = newToken(teamId, request);
  await store.insertToken(db, stored);
  return shown;
}

export async function listTokens({ db, caller }: Session, paging: Paging): Promise<Page<Token>> {
  const rows = await store.listTokens(db, caller.teamId, paging.limit + 1, cursorNumber(paging));
  return pageOf(rows, paging.limit, (row) => row.position, describeListed);
}

export async function revokeToken({ db, caller }: Session, id: string): Promise<void> {
  if (!isId(id) || !(await store.deleteToken(db, caller.teamId, id))) throw noSuch('token', id);
}

/** Makes a token without storing it. Only the hash of its secret is for storing. */
export function newToken(teamId: string, request: TokenRequest): { stored: store.TokenToStore; shown: NewToken } {
  const { secret, secretHash } = newSecret(TOKEN_PREFIX);
  const token = describeToken({ id: crypto.randomUUID(), ...request });
  return { stored: { ...token, teamId, secretHash }, shown: { ...token, secret } };
}

export function describeToken(token: Pick<store.TokenToStore, 'id' | 'name' | 'scopes'>): Omit<NewToken, 'secret'> {
  return { id: token.id, name: token.name, scopes: SCOPES.filter((scope) => token.scopes?.includes(scope)) };
}

function describeListed(token: store.StoredToken): Token {
  return {
    ...describeToken(token),
    created_at: token.createdAt.toISOString(),
    last_used_at: token.lastUsedAt?.toISOString() ?? null,
    invitation_expires_at: token.invitationExpiresAt?.toISOString() ?? null,
  };
}

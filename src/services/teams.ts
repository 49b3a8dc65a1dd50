import { type Database, DatabaseError } from '../store/database.ts';
import * as store from '../store/teams.ts';
import type { Session } from './context.ts';
import { cursorNumber, type Page, type Paging, pageOf } from './paging.ts';
import { noSuch } from './refusals.ts';
import { isId } from './schemas/common.ts';
import {
  type NewTeam,
  type NewToken,
  SCOPES,
  type Team,
  type Token,
  type TokenRequest,
  type TokenScope,
} from './schemas/teams.ts';
import { newSecret } from './secrets.ts';

const ADMIN: TokenRequest = { name: 'admin', scopes: ['admin'] };

export async function createTeam(db: Database, name: string): Promise<NewTeam> {
  const team = { id: crypto.randomUUID(), name };
  const { stored, shown } = mintToken(team.id, ADMIN);
  await store.insertTeam(db, team, stored);
  return { team, token: shown };
}

export async function listTeams(db: Database, paging: Paging): Promise<Page<Team>> {
  const rows = await store.listTeams(db, paging.limit + 1, cursorNumber(paging));
  return pageOf(
    rows,
    paging.limit,
    (row) => row.position,
    ({ id, name }) => ({ id, name }),
  );
}

/** Without a request it makes an admin, for a team that lost its own. */
export async function createToken(db: Database, teamId: string, request = ADMIN): Promise<NewToken> {
  if (!isId(teamId)) throw noSuch('team', teamId);
  const { stored, shown } = mintToken(teamId, request);
  await store.insertToken(db, stored).catch((error: unknown) => {
    throw error instanceof DatabaseError && error.isOrphaned ? noSuch('team', teamId) : error;
  });
  return shown;
}

export async function listTokens({ db, caller }: Session, paging: Paging): Promise<Page<Token>> {
  const rows = await store.listTokens(db, caller.teamId, paging.limit + 1, cursorNumber(paging));
  return pageOf(
    rows,
    paging.limit,
    (row) => row.position,
    ({ id, name, scopes, createdAt }) => ({
      id,
      name,
      scopes: scopes as TokenScope[],
      created_at: createdAt.toISOString(),
    }),
  );
}

export async function revokeToken({ db, caller }: Session, id: string): Promise<void> {
  if (!isId(id) || !(await store.deleteToken(db, caller.teamId, id))) throw noSuch('token', id);
}

function mintToken(teamId: string, request: TokenRequest): { stored: store.NewToken; shown: NewToken } {
  const { secret, secretHash } = newSecret('unseen_');
  const token = {
    id: crypto.randomUUID(),
    name: request.name,
    scopes: SCOPES.filter((scope) => request.scopes.includes(scope)),
  };
  return { stored: { ...token, teamId, secretHash }, shown: { ...token, secret } };
}

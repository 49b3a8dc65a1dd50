import { noSuch } from '../refusal.ts';
import type { Database } from '../store/database.ts';
import * as store from '../store/teams.ts';
import { cursorNumber, type Page, type Paging, pageOf } from './paging.ts';
import { isId } from './schemas/common.ts';
import type { NewTeam, NewToken, Storage, Team, TeamRequest, TokenRequest } from './schemas/teams.ts';
import { storageOf } from './storage.ts';
import { createToken, newToken } from './tokens.ts';

const ADMIN: TokenRequest = { name: 'admin', scopes: ['admin'] };

export async function createTeam(db: Database, request: TeamRequest): Promise<NewTeam> {
  const team = { id: crypto.randomUUID(), name: request.name, storageLimit: request.storage_limit_bytes ?? null };
  const { stored, shown } = newToken(team.id, ADMIN);
  await store.insertTeam(db, team, stored);
  return { team: describeTeam(team), token: shown };
}

export async function listTeams(db: Database, paging: Paging): Promise<Page<Team>> {
  const rows = await store.listTeams(db, paging.limit + 1, cursorNumber(paging));
  return pageOf(rows, paging.limit, (row) => row.position, describeTeam);
}

/** Makes an admin token for a team that has lost its own. */
export async function recoverTeam(db: Database, id: string): Promise<NewToken> {
  return createToken(db, (await requireTeam(db, id)).id, ADMIN);
}

export async function storageOfTeam(db: Database, id: string): Promise<Storage> {
  const team = await requireTeam(db, id);
  return storageOf(db, { teamId: team.id, storageLimit: team.storageLimit });
}

export async function limitStorage(db: Database, id: string, storageLimit: number | null): Promise<Storage> {
  const team = await requireTeam(db, id);
  await store.saveStorageLimit(db, team.id, storageLimit);
  return storageOf(db, { teamId: team.id, storageLimit });
}

async function requireTeam(db: Database, id: string): Promise<store.StoredTeam> {
  const team = isId(id) && (await store.findTeam(db, id));
  if (!team) throw noSuch('team', id);
  return team;
}

function describeTeam({ id, name, storageLimit }: Pick<store.StoredTeam, 'id' | 'name' | 'storageLimit'>): Team {
  return { id, name, storage_limit_bytes: storageLimit };
}

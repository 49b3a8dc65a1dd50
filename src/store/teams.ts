import { and, asc, eq, gt } from 'drizzle-orm';
import type { Database } from './database.ts';
import { teams, tokens } from './schema.ts';

type StoredTeam = typeof teams.$inferSelect;
type StoredToken = typeof tokens.$inferSelect;
export type NewToken = typeof tokens.$inferInsert;

// Ids are made before the write, so a retry finds its own rows and adds none.

export async function insertTeam(db: Database, team: Pick<StoredTeam, 'id' | 'name'>, admin: NewToken): Promise<void> {
  await db.run((orm) =>
    orm.batch([
      orm.insert(teams).values(team).onConflictDoNothing(),
      orm.insert(tokens).values(admin).onConflictDoNothing(),
    ]),
  );
}

export function listTeams(db: Database, limit: number, after = 0): Promise<StoredTeam[]> {
  return db.run((orm) =>
    orm.select().from(teams).where(gt(teams.position, after)).orderBy(asc(teams.position)).limit(limit),
  );
}

export async function insertToken(db: Database, token: NewToken): Promise<void> {
  await db.run((orm) => orm.insert(tokens).values(token).onConflictDoNothing());
}

export function listTokens(db: Database, teamId: string, limit: number, after = 0): Promise<StoredToken[]> {
  const where = and(eq(tokens.teamId, teamId), gt(tokens.position, after));
  return db.run((orm) => orm.select().from(tokens).where(where).orderBy(asc(tokens.position)).limit(limit));
}

export async function deleteToken(db: Database, teamId: string, id: string): Promise<boolean> {
  const where = and(eq(tokens.teamId, teamId), eq(tokens.id, id));
  return (await db.runOnce((orm) => orm.delete(tokens).where(where).returning({ id: tokens.id }))).length > 0;
}

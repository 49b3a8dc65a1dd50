import { asc, eq, gt } from 'drizzle-orm';
import type { Database } from './database.ts';
import { teams, tokens } from './schema.ts';
import type { NewToken } from './tokens.ts';

export type StoredTeam = typeof teams.$inferSelect;

/** The ids are made before the write, so a retry finds its own rows and adds none. */
export async function insertTeam(db: Database, team: typeof teams.$inferInsert, admin: NewToken): Promise<void> {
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

export async function findTeam(db: Database, id: string): Promise<StoredTeam | undefined> {
  const [team] = await db.run((orm) => orm.select().from(teams).where(eq(teams.id, id)));
  return team;
}

export async function saveStorageLimit(db: Database, id: string, storageLimit: number | null): Promise<void> {
  await db.run((orm) => orm.update(teams).set({ storageLimit }).where(eq(teams.id, id)));
}

import { asc, eq, gt, sql } from 'drizzle-orm';
import type { Database } from './database.ts';
import { teams, tokens, workflows } from './schema.ts';
import type { TokenToStore } from './tokens.ts';

export type StoredTeam = typeof teams.$inferSelect;

/** The ids are made before the write, so a retry finds its own rows and adds none. */
export async function insertTeam(db: Database, team: typeof teams.$inferInsert, admin: TokenToStore): Promise<void> {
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

/** Measures each of a team's workflows, largest first. It is slow, because it reads every row that the team has. */
export async function measureStorage(db: Database, teamId: string): Promise<{ name: string; bytes: number }[]> {
  const rows = await db.execute<{ name: string; bytes: string }>(sql`
    select name, coalesce(sum(bytes), 0) as bytes
    from ${workflows} left join stored_bytes(${teamId}) on workflow = id
    where team_id = ${teamId} group by name order by 2 desc, name`);
  return rows.map(({ name, bytes }) => ({ name, bytes: Number(bytes) }));
}

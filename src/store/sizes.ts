import { eq, max, sql } from 'drizzle-orm';
import type { Database } from './database.ts';
import { runs, workflows } from './schema.ts';

export async function largestRunSize(db: Database, workflowId: string): Promise<number> {
  const [largest] = await db.run((orm) =>
    orm
      .select({ size: max(runs.size) })
      .from(runs)
      .where(eq(runs.workflowId, workflowId)),
  );
  return largest?.size ?? 0;
}

/** The bytes that each of a team's workflows takes, largest first. This reads every row that the team has. */
export async function measureStorage(db: Database, teamId: string): Promise<{ name: string; bytes: number }[]> {
  const { rows } = await db.run((orm) =>
    orm.execute<{ name: string; bytes: string }>(sql`
      select name, coalesce(sum(bytes), 0) as bytes
      from ${workflows} left join stored_bytes(${teamId}) on workflow = id
      where team_id = ${teamId} group by name order by 2 desc, name`),
  );
  return rows.map(({ name, bytes }) => ({ name, bytes: Number(bytes) }));
}

import { sql } from 'drizzle-orm';
import journal from '../../drizzle/meta/_journal.json';
import type { Database } from './database.ts';

export async function isMigrated(db: Database): Promise<boolean> {
  const newest = journal.entries.at(-1)!.when;
  const { rows } = await db.run((orm) =>
    orm.execute(sql`select from drizzle.__drizzle_migrations where created_at >= ${newest}`),
  );
  return rows.length > 0;
}

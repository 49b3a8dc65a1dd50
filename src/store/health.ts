import { sql } from 'drizzle-orm';
import journal from '../../drizzle/meta/_journal.json';
import { type Database, lastFoundFull } from './database.ts';
import { DatabaseError } from './database-error.ts';

/** Anyone can ask for the service's health, so a database that had room is taken to have it for this long. */
const TRUST_ROOM_MS = 60_000;
/** A full database still answers reads, and refuses only a write that needs a new page. This needs one, and keeps nothing. */
const TAKE_A_PAGE = sql`do $$ begin
  create table health_check (n int); insert into health_check values (1); drop table health_check;
end $$`;

let lastFoundRoom = 0;

export async function isMigrated(db: Database): Promise<boolean> {
  const newest = journal.entries.at(-1)!.when;
  const rows = await db.execute(sql`select from drizzle.__drizzle_migrations where created_at >= ${newest}`);
  return rows.length > 0;
}

export async function hasRoom(db: Database): Promise<boolean> {
  if (lastFoundFull < lastFoundRoom && Date.now() < lastFoundRoom + TRUST_ROOM_MS) return true;
  try {
    await db.runOnce((orm) => orm.execute(TAKE_A_PAGE));
  } catch (error) {
    // Other errors say nothing about room: the role may not make tables, or two checks may have met.
    if (error instanceof DatabaseError && error.fault === 'full') return false;
  }
  lastFoundRoom = Date.now();
  return true;
}

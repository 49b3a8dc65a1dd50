import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { PGlite } from '@electric-sql/pglite';

interface Table {
  /** The name is already quoted for use in a statement. */
  name: string;
  hasDeletes: boolean;
  /** A changed table holds old rows of some kind: deleted, replaced or rolled back. */
  isChanged: boolean;
}

/** Files with lower numbers belong to Postgres itself. */
const FIRST_USER_FILE = 16_384;

/** Lists every table, smallest first, with what has happened to it since the last tidying. */
export async function listTables(pglite: PGlite): Promise<Table[]> {
  await pglite.exec('select pg_stat_force_next_flush()');
  const tables = await pglite.query<Table>(`
    select relid::regclass::text as name, n_tup_del > 0 as "hasDeletes",
      n_tup_del + n_tup_upd + n_dead_tup > 0 as "isChanged"
    from pg_stat_user_tables order by pg_total_relation_size(relid)`);
  return tables.rows;
}

/** Leaves nothing of the tables' old rows in any file, and gives their room back. */
export async function rewriteTables(pglite: PGlite, tables: Table[]): Promise<void> {
  // This shortens the log, which makes room on a disk that is nearly full.
  await pglite.exec('checkpoint');
  // A plain vacuum only marks an old row's bytes as free. A full one copies the other rows to a new file.
  // When there is no room for one table's copy, the next may still fit, and give some back.
  const failures: Error[] = [];
  for (const { name } of tables) await pglite.exec(`vacuum full ${name}`).catch((error) => failures.push(error));
  // Postgres's own tables need only a plain vacuum.
  if (failures.length === 0) await pglite.exec('vacuum');
  // A checkpoint deletes every log file but the one in use, so a new one is started first.
  await pglite.exec('select pg_switch_wal()');
  await pglite.exec('checkpoint');
  if (failures[0]) throw failures[0];
  await pglite.exec('select pg_stat_reset()');
}

/** A crash can leave a query's scratch files, or half of a table's new copy. Postgres never deletes the latter. */
export async function removeLeftovers(pglite: PGlite, folder: string): Promise<void> {
  // Postgres expects to find the files that it has dropped until the next checkpoint.
  await pglite.exec('checkpoint');
  rmSync(join(folder, 'base/pgsql_tmp'), { recursive: true, force: true });
  const { rows } = await pglite.query<{ database: number; files: number[] }>(`
    select (select oid from pg_database where datname = current_database()) as database,
      array_agg(pg_relation_filenode(oid)::bigint) as files
    from pg_class`);
  const { database, files } = rows[0]!;
  const tablesFolder = join(folder, 'base', `${database}`);
  for (const name of readdirSync(tablesFolder)) {
    const number = Number.parseInt(name, 10);
    if (number >= FIRST_USER_FILE && !files.includes(number)) rmSync(join(tablesFolder, name));
  }
}

import { type Column, type SQL, sql } from 'drizzle-orm';

/** The rows after a cursor, in a list that runs from newest to oldest. A cursor can hold more than the column can. */
export function olderThan(column: Column, cursor: number | undefined): SQL | undefined {
  return cursor === undefined ? undefined : sql`${column} < ${cursor}::bigint`;
}

/** A list as one parameter, however long: a statement takes at most 65,535. */
export function textArray(items: readonly string[]): SQL {
  return sql`${sql.param(items)}::text[]`;
}

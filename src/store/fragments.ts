import { type Column, type SQL, sql } from 'drizzle-orm';
import { LIMITS } from '../limits.ts';

/**
 * Picks the rows after a cursor, in a list from newest to oldest. The cast is for a cursor too large for the column.
 */
export function olderThan(column: Column, cursor: number | undefined): SQL | undefined {
  return cursor === undefined ? undefined : sql`${column} < ${cursor}::bigint`;
}

/** A list goes as one parameter however long it is, because a statement takes at most 65,535 of them. */
export function textArray(items: readonly string[]): SQL {
  return sql`${sql.param(items)}::text[]`;
}

export function jsonList(rows: SQL): SQL {
  return sql`(select coalesce(json_agg(listed), '[]') from (${rows}) as listed)`;
}

/** Adds up the bytes of some text columns, any of which may be null. */
export function bytesOf(...columns: string[]): SQL {
  return sql.raw(columns.map((column) => `coalesce(octet_length(${column}), 0)`).join(' + '));
}

/**
 * Selects as many rows as fit in memory, and always the first, since one record's input can be megabytes. Each row must
 * have its size in `bytes`.
 */
export function rowsThatFit(rows: SQL, order: SQL): SQL {
  return sql`
    select * from (
      select *, sum(bytes) over (order by ${order}) - bytes as bytes_before
      from (${rows}) as fetched_rows
    ) as sized where bytes_before < ${LIMITS.livePageBytes} order by ${order}`;
}

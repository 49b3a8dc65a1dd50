import { type SQL, sql } from 'drizzle-orm';
import { LIMITS } from '../../limits.ts';

/** The bytes of some text columns, any of which may be null. */
export function bytesOf(...columns: string[]): SQL {
  return sql.raw(columns.map((column) => `coalesce(octet_length(${column}), 0)`).join(' + '));
}

/**
 * As many of these rows as fit in memory, and always the first. Each has its size in `bytes`, since one record's input
 * can be megabytes.
 */
export function onePage(rows: SQL, order: SQL): SQL {
  return sql`
    select * from (
      select *, sum(bytes) over (order by ${order}) - bytes as bytes_before
      from (${rows}) as fetched_rows
    ) as sized where bytes_before < ${LIMITS.livePageBytes} order by ${order}`;
}

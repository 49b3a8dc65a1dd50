import { LIMITS } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';

/** A cell costs far more memory than the one byte that can spell it. */
export const TABLE_LIMITS = {
  /** Columns of a table, fields of a form, or names of a record read as cells. */
  columns: 16_384,
  /** Names in a row once flattened columns are put together. Past about this, V8 stores each row as a hash table. */
  fields: 1_000,
  /** Characters in one row of a CSV file. */
  rowLength: 1024 * 1024,
  /** Rows of a table, blank ones included. */
  rows: 100_000,
  /** Cells of a table, blank ones included. */
  cells: 2_000_000,
  /** Cells that end up in rows. */
  keptCells: 1_000_000,
  titleRows: 50,
  workbookParts: 1_000,
} as const;

export function noRecords(): Refusal {
  return new Refusal(422, 'no_records', 'The upload holds no records. Check that the step before it produced some.');
}

export function checkRecordCount(count: number): void {
  if (count <= LIMITS.records) return;
  throw new Refusal(413, 'too_many_records', `A key or a run holds at most ${LIMITS.records} records. Send fewer.`);
}

export function checkColumnCount(count: number, limit: number = TABLE_LIMITS.columns): void {
  if (count <= limit) return;
  throw new Refusal(
    413,
    'too_many_columns',
    `A record has more than ${limit} columns or fields. Remove those that the config does not read.`,
  );
}

export function checkTableSize(count: number, limit: 'rows' | 'cells' | 'keptCells'): void {
  if (count <= TABLE_LIMITS[limit]) return;
  throw new Refusal(
    413,
    'table_too_large',
    `The table spans more than ${TABLE_LIMITS[limit]} ${limit === 'rows' ? 'rows' : 'cells'}, counting blank ones. ` +
      'Delete stray cells far from the records and what the config does not read, or send a run in parts.',
  );
}

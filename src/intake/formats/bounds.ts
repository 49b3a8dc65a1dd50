import { LIMITS, TABLE_LIMITS } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';

export function noRecords(): Refusal {
  return new Refusal(422, 'no_records', 'The upload holds no records. Check that the step before it produced some.');
}

export function checkRecordCount(count: number): void {
  if (count <= LIMITS.records) return;
  throw new Refusal(413, 'too_many_records', `A key or a run holds at most ${LIMITS.records} records. Send fewer.`);
}

export function checkContainerCount(count: number): void {
  if (count <= LIMITS.containers) return;
  throw new Refusal(
    413,
    'too_many_containers',
    `The upload holds more than ${LIMITS.containers} objects and lists. Leave out the fields that the config does ` +
      'not read, or send a run in parts.',
  );
}

export function checkColumnCount(count: number, limit: number = TABLE_LIMITS.columns): void {
  if (count <= limit) return;
  throw new Refusal(
    413,
    'too_many_columns',
    `A record has more than ${limit} columns or fields. Remove those that the config does not read.`,
  );
}

const TABLE_SIZES = {
  rows: 'rows, counting blank ones',
  cells: 'cells, counting blank ones',
  keptCells: 'cells in its records (records times named columns)',
};

export function checkTableSize(count: number, limit: keyof typeof TABLE_SIZES): void {
  if (count <= TABLE_LIMITS[limit]) return;
  throw new Refusal(
    413,
    'table_too_large',
    `The table has more than ${TABLE_LIMITS[limit]} ${TABLE_SIZES[limit]}. ` +
      'Delete stray cells far from the records and columns that the config does not read, or send a run in parts.',
  );
}

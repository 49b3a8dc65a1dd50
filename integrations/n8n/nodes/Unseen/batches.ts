import type { IDataObject } from 'n8n-workflow';

// Both are well inside the limits of one request, so that a batch is answered in a second or two.
const MOST_RECORDS = 1000;
const MOST_BYTES = 2_000_000;

export function inBatches(records: IDataObject[]): IDataObject[][] {
  const batches: IDataObject[][] = [];
  let bytes = 0;
  for (const record of records) {
    const size = Buffer.byteLength(JSON.stringify(record));
    const batch = batches.at(-1);
    const fits = batch !== undefined && batch.length < MOST_RECORDS && bytes + size <= MOST_BYTES;
    if (fits) batch.push(record);
    else batches.push([record]);
    bytes = fits ? bytes + size : size;
  }
  return batches;
}

import { expect } from 'vitest';
import { readRows } from '../../../src/intake/formats/read-rows.ts';
import { Refusal } from '../../../src/refusal.ts';

const FIELDS = ['id', 'route', 'expected_route', 'topics', 'output.tags'];

/** Reads with a small layout, of which `changes` may replace any part. */
export async function read(upload, changes = {}) {
  const notes = new Set();
  const layout = { idField: 'id', fields: FIELDS, settings: {}, textCells: false, ...changes };
  return { ...(await readRows(upload, layout, notes)), notes: [...notes] };
}

export const rowsOf = async (upload, changes = {}) => (await read(upload, changes)).rows;

export async function expectRefusal(reading, status, code, ...words) {
  const refusal = await reading.catch((error) => error);
  expect(refusal).toBeInstanceOf(Refusal);
  expect([refusal.status, refusal.code]).toEqual([status, code]);
  for (const word of words) expect(refusal.message).toContain(word);
}

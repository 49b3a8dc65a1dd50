import { Buffer } from 'node:buffer';
import { Refusal } from '../refusal.ts';

export interface Paging {
  limit: number;
  cursor?: string;
}

export interface Page<T> {
  data: T[];
  next_cursor: string | null;
}

/** The caller fetches one row more than the limit, which shows whether another page follows. */
export function pageOf<Row, T>(
  rows: readonly Row[],
  limit: number,
  placeOf: (row: Row) => string | number,
  show: (row: Row) => T,
): Page<T> {
  const next_cursor = rows.length > limit ? cursorAt(placeOf(rows[limit - 1]!)) : null;
  return { data: rows.slice(0, limit).map(show), next_cursor };
}

export function cursorAt(place: string | number): string {
  return Buffer.from(JSON.stringify(place)).toString('base64url');
}

export function cursorNumber({ cursor }: Paging): number | undefined {
  const place = decode(cursor);
  if (place === undefined || (typeof place === 'number' && Number.isSafeInteger(place) && place >= 0)) return place;
  throw badCursor();
}

export function cursorText({ cursor }: Paging): string | undefined {
  const place = decode(cursor);
  if (place === undefined || (typeof place === 'string' && !place.includes('\0'))) return place;
  throw badCursor();
}

function decode(cursor: string | undefined): unknown {
  try {
    return cursor ? JSON.parse(Buffer.from(cursor, 'base64url').toString()) : undefined;
  } catch {
    throw badCursor();
  }
}

function badCursor(): Refusal {
  return new Refusal(400, 'bad_parameter', 'cursor: pass the next_cursor of the page before, unchanged.');
}

import type { Buffer } from 'node:buffer';
import { describeBytes, LIMITS } from '../limits.ts';
import { Refusal } from '../refusal.ts';

/** A body goes to the database inside JSON, where each quote, backslash and line end takes a second byte. */
const ESCAPED_BYTES = [0x22, 0x5c, 0x0a];

export function fitsInQuery(body: Buffer): boolean {
  if (2 * body.length <= LIMITS.storedBytes) return true;
  const sizeAsSent = body.reduce((size, byte) => size + (ESCAPED_BYTES.includes(byte) ? 2 : 1), 0);
  return sizeAsSent <= LIMITS.storedBytes;
}

export function requireStorable(thing: 'key' | 'run', body: Buffer): void {
  if (!fitsInQuery(body)) throw tooLargeToStore(thing);
}

export function tooLargeToStore(thing: 'key' | 'run'): Refusal {
  const detail = `The ${thing} would take more than ${describeBytes(LIMITS.storedBytes)} when stored, the limit. Send fewer records, or fewer fields.`;
  return new Refusal(413, 'too_large_to_store', detail);
}

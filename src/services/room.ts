import { describeBytes, LIMITS } from '../limits.ts';
import { Refusal } from '../refusal.ts';
import { pause } from '../store/database.ts';

/** A job this small never waits: single records must keep flowing while a large run is graded. */
export const SMALL_BYTES = 16 * 1024;
const POLL_MS = 10;
/** A Worker that is cancelled never runs its `finally`, so a lease also ends by itself. */
const LEASE_MS = 30_000;

const leases = new Set<{ bytes: number; ends: number }>();

/** Concurrent requests share an isolate's 128 MB, so large jobs take turns. One alone is always let in. */
export async function withRoom<T>(bytes: number, job: () => Promise<T>): Promise<T> {
  if (bytes <= SMALL_BYTES) return job();
  const giveUp = Date.now() + LIMITS.waitSeconds * 1000;
  // A request cannot safely wait on another request's promise, so it polls.
  while (!hasRoomFor(bytes)) {
    if (Date.now() > giveUp) {
      const detail = `The server works on ${describeBytes(LIMITS.workingBytes)} of uploads and runs at a time, and is busy. Try again shortly.`;
      throw new Refusal(429, 'busy', detail);
    }
    await pause(POLL_MS);
  }
  const lease = { bytes, ends: Date.now() + LEASE_MS };
  leases.add(lease);
  try {
    return await job();
  } finally {
    leases.delete(lease);
  }
}

function hasRoomFor(bytes: number): boolean {
  let taken = 0;
  for (const lease of leases) {
    if (lease.ends < Date.now()) leases.delete(lease);
    else taken += lease.bytes;
  }
  return taken === 0 || taken + bytes <= LIMITS.workingBytes;
}

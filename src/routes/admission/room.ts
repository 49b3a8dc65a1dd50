import { describeBytes, LIMITS } from '../../limits.ts';
import { pause } from '../../pause.ts';
import { Refusal } from '../../refusal.ts';
import { Leases } from './leases.ts';

/** A job this small never waits: single records must keep flowing while a large run is graded. */
export const SMALL_BYTES = 16 * 1024;
const POLL_MS = 10;
const LEASE_MS = 30_000;

type Job<T> = () => Promise<T>;

// Leases are taken in this order, or each of two jobs could hold what the other waits for.
const settings = new Leases<number>();
const records = new Leases<number>();

/** Concurrent requests share an isolate's 128 MB, so large jobs take turns. One alone is always let in. */
export function withRoom<T>(bytes: number, job: Job<T>): Promise<T> {
  return withShare(records, LIMITS.workingBytes, 'uploads and runs', bytes, job);
}

/** Bodies that hold no records have room of their own, since their jobs may go on to wait for room for a run. */
export function withSettingsRoom<T>(bytes: number, job: Job<T>): Promise<T> {
  return withShare(settings, LIMITS.workingSettingsBytes, 'configs, policies and rulings', bytes, job);
}

function withShare<T>(leases: Leases<number>, most: number, what: string, bytes: number, job: Job<T>): Promise<T> {
  if (bytes <= SMALL_BYTES) return job();
  const fits = (held: number[]): boolean => held.length === 0 || held.reduce((sum, one) => sum + one, bytes) <= most;
  const detail = `The server works on ${describeBytes(most)} of ${what} at a time, and is busy. Try again shortly.`;
  return withLease(leases, bytes, fits, detail, job);
}

async function withLease<Claim, T>(
  leases: Leases<Claim>,
  claim: Claim,
  isFree: (held: Claim[]) => boolean,
  detail: string,
  job: Job<T>,
): Promise<T> {
  const giveUp = Date.now() + LIMITS.waitSeconds * 1000;
  // A request cannot safely wait on another request's promise, so it polls.
  while (!isFree(leases.claims())) {
    if (Date.now() > giveUp) throw new Refusal(429, 'busy', detail);
    await pause(POLL_MS);
  }
  return leases.hold(claim, LEASE_MS, job);
}

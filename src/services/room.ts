import { describeBytes, LIMITS } from '../limits.ts';
import { pause } from '../pause.ts';
import { Refusal } from '../refusal.ts';
import { Leases } from './leases.ts';

/** A job this small never waits: single records must keep flowing while a large run is graded. */
export const SMALL_BYTES = 16 * 1024;
const POLL_MS = 10;
const LEASE_MS = 30_000;

interface Claim {
  bytes: number;
  /** Only one job at a time works on the same thing. */
  subject?: string;
}

const leases = new Leases<Claim>();

/** Concurrent requests share an isolate's 128 MB, so large jobs take turns. One alone is always let in. */
export function withRoom<T>(bytes: number, job: () => Promise<T>): Promise<T> {
  const detail = `The server works on ${describeBytes(LIMITS.workingBytes)} of uploads and runs at a time, and is busy. Try again shortly.`;
  return bytes <= SMALL_BYTES ? job() : withLease({ bytes }, detail, job);
}

/** Jobs on one subject take turns within this isolate. Take room first, or each could hold what another waits for. */
export function inTurn<T>(subject: string, detail: string, job: () => Promise<T>): Promise<T> {
  return withLease({ bytes: 0, subject }, detail, job);
}

async function withLease<T>(claim: Claim, detail: string, job: () => Promise<T>): Promise<T> {
  const giveUp = Date.now() + LIMITS.waitSeconds * 1000;
  // A request cannot safely wait on another request's promise, so it polls.
  while (!isFree(claim)) {
    if (Date.now() > giveUp) throw new Refusal(429, 'busy', detail);
    await pause(POLL_MS);
  }
  return leases.hold(claim, LEASE_MS, job);
}

function isFree({ bytes, subject }: Claim): boolean {
  const claims = leases.claims();
  if (subject !== undefined) return !claims.some((claim) => claim.subject === subject);
  const taken = claims.reduce((sum, claim) => sum + claim.bytes, 0);
  return taken === 0 || taken + bytes <= LIMITS.workingBytes;
}

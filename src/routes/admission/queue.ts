import { LIMITS } from '../../limits.ts';
import { pause } from '../../pause.ts';
import { Refusal } from '../../refusal.ts';
import { Leases } from './leases.ts';

/** After this long a request no longer counts, so that slow and cancelled ones cannot shut the others out. */
const LEASE_MS = 10_000;
const FIRST_NAP_MS = 1000;

/** Does the request's work or, given a refusal, answers with that. */
type Job<T> = (refusal?: Refusal) => Promise<T>;

const working = new Leases<string>();
const waiting = new Leases();

/**
 * A request at work holds many times the memory of one that has yet to start, so most of a burst waits here.
 * One lane gets only some of the places, which leaves the rest to everyone else.
 */
export function inQueue<T>(lane: string, job: Job<T>): Promise<T> {
  if (hasPlace(lane)) return working.hold(lane, LEASE_MS, job);
  if (waiting.count() < LIMITS.waitingRequests) return afterWaiting(lane, job);
  return job(tooManyAtOnce(`${LIMITS.waitingRequests} requests are already waiting their turn, the limit.`));
}

/** A request cannot safely wait on another's promise, so it polls. With no order to keep, a cancelled one holds up nobody. */
async function afterWaiting<T>(lane: string, job: Job<T>): Promise<T> {
  const giveUp = Date.now() + LIMITS.queueSeconds * 1000;
  for (let longest = FIRST_NAP_MS; Date.now() < giveUp; longest *= 2) {
    // A millisecond for each one waiting: however many they are, they look about twice a millisecond between them.
    const nap = 1 + Math.random() * Math.min(longest, waiting.count() + LIMITS.requestsInLane);
    await waiting.hold(undefined, nap + LEASE_MS, () => pause(nap));
    if (hasPlace(lane)) return working.hold(lane, LEASE_MS, job);
  }
  return job(tooManyAtOnce(`This request waited ${LIMITS.queueSeconds} seconds for its turn, the limit.`));
}

function hasPlace(lane: string): boolean {
  const count = working.count();
  if (count < LIMITS.requestsInLane) return true;
  return (
    count < LIMITS.requestsAtWork && working.claims().filter((held) => held === lane).length < LIMITS.requestsInLane
  );
}

function tooManyAtOnce(cause: string): Refusal {
  const remedy =
    'Send it again shortly. To avoid this, put many records in one request, or send fewer at a time (in n8n, the Batching option of the HTTP Request node).';
  return new Refusal(429, 'too_many_at_once', `${cause} ${remedy}`);
}

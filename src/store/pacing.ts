import { NEON } from '../neon.ts';
import { pause } from '../pause.ts';

/** Queries go at full speed again when none has been turned away for this long. */
const PACED_MS = 5_000;

let pacedUntil = 0;
let nextTurn = 0;

/** Spaces out all of this isolate's queries. Retries alone would leave the unlucky ones to fail again and again. */
export function slowDown(): void {
  pacedUntil = Date.now() + PACED_MS;
}

/** Queries go in the order that they asked. A database with no rate limit never makes them wait. */
export async function awaitTurn(): Promise<void> {
  const now = Date.now();
  if (now >= pacedUntil) return;
  const turn = Math.max(now, nextTurn);
  nextTurn = turn + 1000 / NEON.queriesPerSecond;
  await pause(turn - now);
}

import { LIMITS } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';
import { type Holder, Pool } from './pool.ts';

/** After its answer was due, a request has this long to finish before it is taken to have been cancelled. */
const GRACE_MS = 5000;

// Every request takes from the pools in this order, or each of two could hold what the other is waiting for.
const places = new Pool(LIMITS.requestsAtWork, LIMITS.requestsWaiting);
const arriving = new Pool(LIMITS.arrivingBytes);
const memory = new Pool(LIMITS.workingBytes);

/** A ticket takes what one request needs from the pools, gives it all back, and knows when the answer is due. */
export class Ticket implements Holder {
  team: string;
  readonly #id = crypto.randomUUID();
  #startedAt = Date.now();

  constructor(team: string) {
    this.team = team;
  }

  get dueAt(): number {
    return this.#startedAt + LIMITS.answerSeconds * 1000;
  }

  get expiresAt(): number {
    return this.dueAt + GRACE_MS;
  }

  /** The time that a sender takes over its body is not ours, so a slow line does not use up the time to answer. */
  extendBy(milliseconds: number): void {
    this.#startedAt += milliseconds;
  }

  async takePlace(lane: string): Promise<void> {
    const outcome = await places.take({ holder: this, team: this.team, lane, amount: 1 }, this.#giveUpAt);
    if (outcome === 'granted') return;
    const cause =
      outcome === 'timed out'
        ? `This request waited ${LIMITS.waitSeconds} seconds for its turn.`
        : `Too many requests are waiting their turn: a team can have ${LIMITS.requestsWaiting.perTeam} at most.`;
    const remedy =
      'Send it again shortly. To avoid this, put many records in one request, or send fewer at a time (in n8n, the Batching option of the HTTP Request node).';
    throw new Refusal(429, 'too_many_at_once', `${cause} ${remedy}`);
  }

  /**
   * Each body has a lane of its own. The earliest body may go past the limit, and so must never be stuck behind
   * another.
   */
  takeArrivedBytes(amount: number): Promise<void> {
    return this.#takeBytes(arriving, amount, this.#id);
  }

  takeMemory(amount: number): Promise<void> {
    return this.#takeBytes(memory, amount, '');
  }

  release(): void {
    for (const pool of [memory, arriving, places]) pool.release(this);
  }

  get #giveUpAt(): number {
    return this.#startedAt + LIMITS.waitSeconds * 1000;
  }

  async #takeBytes(pool: Pool, amount: number, lane: string): Promise<void> {
    if ((await pool.take({ holder: this, team: this.team, lane, amount }, this.#giveUpAt)) === 'granted') return;
    const detail = `The server was busy with other large uploads or reports for ${LIMITS.waitSeconds} seconds. Send this again shortly, and send fewer large requests at a time.`;
    throw new Refusal(429, 'busy', detail);
  }
}

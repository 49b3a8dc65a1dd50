import { pause } from '../../pause.ts';
import { type InLine, Lines } from './lines.ts';

/** A request, as a pool sees it. */
export interface Holder {
  /** Cloudflare can end a request without running its `finally`, so whatever it holds is taken back at this time. */
  readonly expiresAt: number;
}

export interface Claim extends InLine {
  holder: Holder;
  amount: number;
}

export interface PoolLimits {
  total: number;
  perTeam: number;
}

export type Outcome = 'granted' | 'timed out' | 'crowded out';

interface Waiter extends Claim {
  outcome?: Outcome;
}

/** A waiter looks again after this long for each that is ahead of it, so that a long line costs little to keep. */
const PAUSE_PER_PLACE_MS = 2;
const LONGEST_PAUSE_MS = 1000;

const ANY_NUMBER: PoolLimits = { total: Infinity, perTeam: Infinity };

/** Shares out something scarce among the requests of one isolate. Teams take turns, and each is held to a share. */
export class Pool {
  readonly #limits: PoolLimits;
  readonly #mostWaiting: PoolLimits;
  /** What each request has been granted in all, with the earliest first. */
  readonly #held = new Map<Holder, Claim>();
  readonly #waiting = new Lines<Waiter>();

  constructor(limits: PoolLimits, mostWaiting: PoolLimits = ANY_NUMBER) {
    this.#limits = limits;
    this.#mostWaiting = mostWaiting;
  }

  /**
   * Each waiter watches for its own turn. If another request woke it, workerd could go on with it as part of that
   * request, where it may not read its own body.
   */
  async take(claim: Claim, giveUpAt: number): Promise<Outcome> {
    const waiter: Waiter = { ...claim };
    this.#waiting.add(waiter);
    this.#serve();
    const { total, perTeam } = this.#mostWaiting;
    if (this.#waiting.size > total || this.#waiting.sizeOf(claim.team) > perTeam)
      this.#dismiss(this.#waiting.hindmost(claim.team), 'crowded out');
    while (!waiter.outcome) {
      const timeLeft = giveUpAt - Date.now();
      const place = this.#waiting.aheadOf(waiter) + 1;
      if (timeLeft > 0) await pause(Math.min(place * PAUSE_PER_PLACE_MS, LONGEST_PAUSE_MS, timeLeft));
      else this.#dismiss(waiter, 'timed out');
    }
    return waiter.outcome;
  }

  release(holder: Holder): void {
    if (this.#held.delete(holder)) this.#serve();
  }

  #dismiss(waiter: Waiter, outcome: Outcome): void {
    this.#waiting.remove(waiter);
    waiter.outcome = outcome;
    this.#serve();
  }

  #serve(): void {
    for (let waiter = this.#next(); waiter; waiter = this.#next()) {
      const already = this.#held.get(waiter.holder)?.amount ?? 0;
      this.#held.set(waiter.holder, { ...waiter, amount: already + waiter.amount });
      this.#waiting.remove(waiter);
      waiter.outcome = 'granted';
    }
  }

  #next(): Waiter | undefined {
    const now = Date.now();
    for (const holder of this.#held.keys()) if (holder.expiresAt < now) this.#held.delete(holder);
    const held = [...this.#held.values()];
    const withinShare = this.#waiting.fronts().filter((waiter) => {
      const ofTeam = held.filter(({ team }) => team === waiter.team);
      return fits(waiter, ofTeam, this.#limits.perTeam);
    });
    // While the claim whose turn it is does not fit, the rest wait behind it, or small ones would pass it for ever.
    return withinShare.find((waiter, turn) =>
      turn === 0 ? fits(waiter, held, this.#limits.total) : waiter.holder === held[0]?.holder,
    );
  }
}

/**
 * A claim may pass a limit when no other request was granted anything before it. So a job larger than the limit runs
 * alone, and requests that claim a little at a time never all wait for each other.
 */
function fits({ holder, amount }: Claim, held: Claim[], limit: number): boolean {
  const isFirst = held.length === 0 || held[0]!.holder === holder;
  return isFirst || held.reduce((sum, claim) => sum + claim.amount, amount) <= limit;
}

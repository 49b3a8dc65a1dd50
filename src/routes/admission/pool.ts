import { pause } from '../../pause.ts';
import { type InLine, Lines } from './lines.ts';

/** A holder is a request. All that a pool needs to know of it is when to stop waiting for it to finish. */
export interface Holder {
  /** Cloudflare can end a request without running its `finally`, so whatever it holds is taken back at this time. */
  readonly expiresAt: number;
}

interface Claim extends InLine {
  holder: Holder;
  amount: number;
}

interface PoolLimits {
  total: number;
  perTeam: number;
}

type Outcome = 'granted' | 'timed out' | 'crowded out';

interface Waiter extends Claim {
  outcome?: Outcome;
}

/** A waiter sleeps this long for each request ahead of it, since one far back cannot be served soon. */
const PAUSE_PER_PLACE_MS = 2;
const LONGEST_PAUSE_MS = 1000;

const ANY_NUMBER: PoolLimits = { total: Infinity, perTeam: Infinity };

/** Shares out something scarce among the requests of one isolate. Teams take turns, and each is held to a share. */
export class Pool {
  readonly #limits: PoolLimits;
  readonly #mostWaiting: PoolLimits;
  /** Each holder's claims are added up here, in the order in which the holders were first served. */
  readonly #held = new Map<Holder, Claim>();
  readonly #waiting = new Lines<Waiter>();

  constructor(limits: PoolLimits, mostWaiting: PoolLimits = ANY_NUMBER) {
    this.#limits = limits;
    this.#mostWaiting = mostWaiting;
  }

  /**
   * Waits until the claim is granted, times out, or is pushed out of a line that is too long. The wait is a loop that
   * sleeps and then looks at `outcome`, and not a promise that `release` resolves. workerd ties a body and a timer to
   * their own request, and code that is woken by another request's promise can run as part of that one, where reading
   * its own body fails. Its own timer always wakes it in the right request.
   */
  async take(claim: Claim, giveUpAt: number): Promise<Outcome> {
    const waiter: Waiter = { ...claim };
    this.#waiting.add(waiter);
    this.#serve();
    const { total, perTeam } = this.#mostWaiting;
    if (this.#waiting.size > total || this.#waiting.sizeOf(claim.team) > perTeam)
      this.#dismiss(this.#waiting.firstToTurnAway(claim.team), 'crowded out');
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
    // Only the earliest holder may go ahead, since it must finish for anything to be freed.
    return withinShare.find((waiter, turn) =>
      turn === 0 ? fits(waiter, held, this.#limits.total) : waiter.holder === held[0]?.holder,
    );
  }
}

/**
 * The earliest holder may go past a limit. So a job larger than the limit runs alone, and requests that claim a little
 * at a time cannot all end up waiting for each other.
 */
function fits({ holder, amount }: Claim, held: Claim[], limit: number): boolean {
  const isFirst = held.length === 0 || held[0]!.holder === holder;
  return isFirst || held.reduce((sum, claim) => sum + claim.amount, amount) <= limit;
}

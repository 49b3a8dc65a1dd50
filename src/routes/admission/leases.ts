const SWEEP_MS = 100;

/** What requests hold in this isolate. A cancelled request never runs its `finally`, so a lease also ends by itself. */
export class Leases<Claim = void> {
  readonly #held = new Set<{ claim: Claim; ends: number }>();
  #nextSweep = 0;

  async hold<T>(claim: Claim, mostMs: number, job: () => Promise<T>): Promise<T> {
    const lease = { claim, ends: Date.now() + mostMs };
    this.#held.add(lease);
    try {
      return await job();
    } finally {
      this.#held.delete(lease);
    }
  }

  count(): number {
    this.#sweep();
    return this.#held.size;
  }

  claims(): Claim[] {
    this.#sweep();
    return Array.from(this.#held, (lease) => lease.claim);
  }

  /** Thousands can be held and each holder asks often, so they are not gone through every time. */
  #sweep(): void {
    const now = Date.now();
    if (now < this.#nextSweep) return;
    this.#nextSweep = now + SWEEP_MS;
    for (const lease of this.#held) if (lease.ends < now) this.#held.delete(lease);
  }
}

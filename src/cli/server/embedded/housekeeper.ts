import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import { isNearlyFull, reserveRoom } from './reserve.ts';
import { listTables, removeLeftovers, rewriteTables } from './tidy.ts';

/** Queries wait while the database is tidied, so it is done in a quiet moment, if one comes soon enough. */
const QUIET_MS = 2_000;
const LONGEST_WAIT_MS = 15_000;
/** It then rests for ten times as long as it worked, so tidying a large database takes under a tenth of the time. */
const REST_FACTOR = 10;
const SHORTEST_REST_MS = 5_000;
/** Rows that were only changed can wait this long. */
const ROUTINE_MS = 3_600_000;

/** This file exists only while the database is closed and has nothing to tidy. */
export const ALL_CLEAR = 'unseen-all-clear';

/** Decides when to tidy. PGlite has none of the background processes that do this in Postgres. */
export class Housekeeper {
  readonly #pglite: PGlite;
  readonly #folder: string;
  readonly #allClear: string;
  /** Postgres forgets in a crash which tables had rows deleted, so every table is then rewritten. */
  #suspectsEveryTable: boolean;
  #timer: NodeJS.Timeout | undefined;
  #work: Promise<void> = Promise.resolve();
  #waitingSince: number | undefined;
  #restsUntil = 0;
  #routineAt = Date.now() + ROUTINE_MS;

  private constructor(pglite: PGlite, folder: string) {
    this.#pglite = pglite;
    this.#folder = folder;
    this.#allClear = join(folder, ALL_CLEAR);
    this.#suspectsEveryTable = !existsSync(this.#allClear);
    rmSync(this.#allClear, { force: true });
  }

  static async start(pglite: PGlite, folder: string): Promise<Housekeeper> {
    const housekeeper = new Housekeeper(pglite, folder);
    // Tidying could fill the disk and stop Postgres again, before anyone had the chance to delete something.
    if (!isNearlyFull(folder)) await housekeeper.#tidyIfDue();
    reserveRoom(folder);
    return housekeeper;
  }

  /** Resolves when a query may run. */
  async pause(): Promise<void> {
    await this.#stopWork();
    this.#waitingSince ??= Date.now();
    if (Date.now() > Math.max(this.#waitingSince + LONGEST_WAIT_MS, this.#restsUntil)) await this.#tidyIfDue();
  }

  resume(): void {
    const wait = Math.max(QUIET_MS, this.#restsUntil - Date.now());
    this.#timer = setTimeout(() => {
      this.#work = this.#tidyIfDue();
    }, wait);
  }

  /** Tells the next start whether it has any tidying to do. */
  async handOver(): Promise<void> {
    await this.#stopWork();
    const tables = await listTables(this.#pglite);
    if (!this.#suspectsEveryTable && !tables.some((table) => table.isChanged)) writeFileSync(this.#allClear, '');
  }

  async #stopWork(): Promise<void> {
    clearTimeout(this.#timer);
    await this.#work;
  }

  async #tidyIfDue(): Promise<void> {
    this.#waitingSince = undefined;
    const started = Date.now();
    const tables = await listTables(this.#pglite);
    const changed = tables.filter((table) => table.isChanged || this.#suspectsEveryTable);
    const isUrgent = this.#suspectsEveryTable || tables.some((table) => table.hasDeletes);
    if (!isUrgent && started < this.#routineAt) return;
    try {
      if (this.#suspectsEveryTable) await removeLeftovers(this.#pglite, this.#folder);
      await rewriteTables(this.#pglite, changed);
      reserveRoom(this.#folder);
      this.#suspectsEveryTable = false;
      this.#routineAt = Date.now() + ROUTINE_MS;
    } catch (error) {
      // Rewriting a table needs room for its copy. The server works without it, and tries again after the next query.
      console.error(`unseen: Could not tidy the database: ${(error as Error).message}.`);
    }
    this.#restsUntil = Date.now() + Math.max(SHORTEST_REST_MS, REST_FACTOR * (Date.now() - started));
  }
}

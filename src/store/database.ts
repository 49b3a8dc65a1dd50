import { neon, neonConfig } from '@neondatabase/serverless';
import { drizzle, type NeonHttpDatabase } from 'drizzle-orm/neon-http';
import { memoize } from '../engine/maps.ts';
import { pause } from '../pause.ts';

export type Orm = NeonHttpDatabase;
type Query<T> = (orm: Orm) => PromiseLike<T>;

const RETRY_AFTER_MS = [50, 400];
const TIMEOUT_MS = 25_000;

/** Lost connections, exhausted resources, shutdowns, and transactions rolled back to break a deadlock. */
const TRANSIENT = /^(08|53|57|40)/;
/** A wrong password, an unknown database, or tables that have not been migrated. */
const NOT_SET_UP = /^(28|3D000|3F000|42P01|42703)/;

neonConfig.fetchFunction = (url: string, init: RequestInit) =>
  fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });

/** The driver holds no connection, so requests can share it. */
const connect = memoize((url: string): Orm => drizzle(neon(url, { isolationLevel: 'ReadCommitted' })));

/** All that is kept of a driver's error, whose message holds the SQL and its parameters. */
export class DatabaseError extends Error {
  readonly sqlState: string | undefined;

  constructor(error: unknown) {
    super('The database did not carry out a query.');
    const { code, cause } = error as { code?: string; cause?: { code?: string } };
    this.sqlState = [code, cause?.code].find((state) => /^[0-9A-Z]{2}[0-9P][0-9A-Z]{2}$/.test(state ?? ''));
  }

  get isTransient(): boolean {
    return this.sqlState === undefined || TRANSIENT.test(this.sqlState);
  }

  get isUnavailable(): boolean {
    return this.isTransient || NOT_SET_UP.test(this.sqlState!);
  }

  get isCollision(): boolean {
    return this.sqlState === '23505';
  }

  /** What the write belonged to was deleted under it. */
  get isOrphaned(): boolean {
    return this.sqlState === '23503';
  }
}

/** One request's way to Postgres. Each call is one round trip: a statement, or a batch that is one transaction. */
export class Database {
  roundTrips = 0;
  readonly #url: string;

  constructor(url: string, endpoint?: string) {
    this.#url = url;
    if (endpoint) neonConfig.fetchEndpoint = endpoint;
  }

  /** For reads, and writes that are harmless to repeat. Transient errors are retried. */
  async run<T>(query: Query<T>): Promise<T> {
    for (const delay of RETRY_AFTER_MS) {
      try {
        return await this.runOnce(query);
      } catch (error) {
        if (!(error as DatabaseError).isTransient) throw error;
        await pause(delay);
      }
    }
    return this.runOnce(query);
  }

  /** For writes that may have happened although their reply was lost. */
  async runOnce<T>(query: Query<T>): Promise<T> {
    this.roundTrips++;
    try {
      return await query(connect(this.#url));
    } catch (error) {
      throw new DatabaseError(error);
    }
  }
}

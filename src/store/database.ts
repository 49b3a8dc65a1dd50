import { neon, neonConfig } from '@neondatabase/serverless';
import type { SQL } from 'drizzle-orm';
import { drizzle, type NeonHttpDatabase } from 'drizzle-orm/neon-http';
import { memoize } from '../engine/maps.ts';
import { pause } from '../pause.ts';
import { DatabaseError, ProxyError } from './database-error.ts';
import { awaitTurn, slowDown } from './pacing.ts';

export type Orm = NeonHttpDatabase;
type Query<T> = (orm: Orm) => PromiseLike<T>;

/** One attempt can take this long, and no other is started after it. Zapier gives up at 30 seconds. */
const PATIENCE_MS = 20_000;
/** A database that turns queries away is there, and worth waiting for. One that gives no answer may not be. */
const ATTEMPTS_WITHOUT_ANSWER = 4;
const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 1_000;

/** The health check trusts its last answer only if no query has found the database full since. */
export let lastFoundFull = 0;

neonConfig.fetchFunction = async (url: string, init: RequestInit) => {
  const response = await fetch(url, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (response.ok || response.status === 400) return response;
  throw new ProxyError(response.status, await response.text());
};

/** The driver holds no connection, so requests can share it, and with it the queries that are built once. */
const connect = memoize((url: string): Orm => drizzle(neon(url, { isolationLevel: 'ReadCommitted' })));

/**
 * Each request has its own `Database`. Each call is one round trip: a statement, or a batch that is one transaction.
 */
export class Database {
  roundTrips = 0;
  readonly #url: string;

  constructor(url: string, endpoint?: string) {
    this.#url = url;
    if (endpoint) neonConfig.fetchEndpoint = endpoint;
  }

  /** Runs a read, or a write that is harmless to repeat. It is sent again if no answer comes. */
  run<T>(query: Query<T>): Promise<T> {
    return this.#send(query, ATTEMPTS_WITHOUT_ANSWER);
  }

  /** Runs one statement that is harmless to repeat, and gives its rows. */
  async execute<Row>(statement: SQL): Promise<Row[]> {
    return (await this.run((orm) => orm.execute(statement))).rows as Row[];
  }

  /** Runs a write that must not happen twice. It is sent again only if the database turned it away unread. */
  runOnce<T>(query: Query<T>): Promise<T> {
    return this.#send(query, 1);
  }

  async #send<T>(query: Query<T>, attemptsWithoutAnswer: number): Promise<T> {
    const deadline = Date.now() + PATIENCE_MS;
    let unanswered = 0;
    for (let attempt = 0; ; attempt++) {
      await awaitTurn();
      this.roundTrips++;
      try {
        return await query(connect(this.#url));
      } catch (thrown) {
        const error = new DatabaseError(thrown);
        // Neon's rate limit is a 500 like its other failures, and its wording could change.
        if (error.fault === 'busy' || error.status === 500) slowDown();
        if (error.fault === 'full') lastFoundFull = Date.now();
        if (error.fault === 'unreachable') unanswered++;
        const wait = waitBeforeRetry(attempt);
        if (!error.isTransient || unanswered >= attemptsWithoutAnswer || Date.now() + wait >= deadline) throw error;
        await pause(wait);
      }
    }
  }
}

/** The wait is partly random, so that queries which failed together do not come back together. */
function waitBeforeRetry(attempt: number): number {
  return Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** attempt) * (0.5 + Math.random() / 2);
}

import { createHash } from 'node:crypto';
import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import { CommandError } from '../command-error.ts';
import {
  isStatementError,
  keepAsText,
  type LocalDatabase,
  MIGRATIONS,
  type SqlResult,
  type SqlStatement,
  toResult,
} from './database.ts';

const POOL: pg.PoolConfig = { max: 20, connectionTimeoutMillis: 15_000, keepAlive: true, enableChannelBinding: true };
const RAW = { rowMode: 'array', queryMode: 'extended', types: { getTypeParser: () => keepAsText } } as const;

/**
 * Opens and migrates any Postgres. A lost connection fails the request that was using it, and the next one reconnects.
 */
export async function openPostgres(url: string): Promise<LocalDatabase> {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new CommandError('DATABASE_URL must look like postgres://USER:PASSWORD@HOST/DATABASE.');
  }
  const pool = new pg.Pool({ ...POOL, connectionString: withStrictTls(url) });
  // A dropped connection is also announced as an event, which would end the process if nothing listened.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  try {
    return {
      id: await migrateAlone(pool),
      query: (statement) => withClient(pool, (client) => execute(client, statement)),
      batch: (statements) =>
        withTransaction(pool, async (client) => {
          const results = [];
          for (const statement of statements) results.push(await execute(client, statement));
          return results;
        }),
      close: () => pool.end(),
    };
  } catch (error) {
    void pool.end();
    const { message, code } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    throw new CommandError(`Cannot use the database at DATABASE_URL: ${message || code}.`);
  }
}

/**
 * Neon's string says `sslmode=require`. The driver takes that to mean `verify-full`, and warns that a later version
 * will not. Saying so outright keeps the certificate checked, with no warning.
 */
function withStrictTls(url: string): string {
  if (url.includes('uselibpqcompat=true')) return url;
  return url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/, 'verify-full');
}

/** Servers that start together take turns. The lock is a transaction's, since a pooler does not keep a session's. */
function migrateAlone(pool: pg.Pool): Promise<string> {
  return withTransaction(pool, async (client) => {
    await client.query(`select pg_advisory_xact_lock(hashtext('unseen migrations'))`);
    await migrate(drizzle(pool), MIGRATIONS);
    return identify(client);
  });
}

function identify({ host, port, database }: pg.PoolClient): string {
  return createHash('sha256').update(`${host}:${port}/${database}`).digest('hex').slice(0, 8);
}

function withTransaction<T>(pool: pg.Pool, work: (client: pg.PoolClient) => Promise<T>): Promise<T> {
  return withClient(pool, async (client) => {
    await client.query('begin isolation level read committed');
    try {
      const result = await work(client);
      await client.query('commit');
      return result;
    } catch (error) {
      if (isStatementError(error)) await client.query('rollback');
      throw error;
    }
  });
}

/** After anything but a refused statement the connection is closed, which also rolls its transaction back. */
async function withClient<T>(pool: pg.Pool, work: (client: pg.PoolClient) => Promise<T>): Promise<T> {
  const client = await pool.connect();
  try {
    const result = await work(client);
    client.release();
    return result;
  } catch (error) {
    client.release(!isStatementError(error));
    throw error;
  }
}

async function execute(client: pg.PoolClient, { query, params }: SqlStatement): Promise<SqlResult> {
  return toResult(await client.query({ ...RAW, text: query, values: params }));
}

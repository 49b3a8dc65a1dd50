import pg from 'pg';
import { onTestFinished, vi } from 'vitest';
import { sql } from './api.ts';

const WAITING = `
  with recursive queue (pid) as (
    select $1::int union select waiter.pid from pg_stat_activity waiter, queue where queue.pid = any (pg_blocking_pids(waiter.pid))
  ) select count(*)::int - 1 as waiting from queue`;

/** Keeps the row locks that a query takes on real Postgres, so that a test can stop requests midway. */
export async function holdRows(query: string, params: unknown[]) {
  const client = new pg.Client(process.env.DATABASE_URL);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query('begin');
  await client.query(query, params);
  const [{ pid }] = (await client.query('select pg_backend_pid() as pid')).rows;
  return {
    untilWaiting: (count: number) => vi.waitUntil(async () => (await sql(WAITING, [pid]))[0].waiting >= count, 20_000),
    release: () => client.query('commit'),
  };
}

import { randomBytes } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { startCluster } from '../../scripts/cluster.ts';
import { type Bridge, bridgeClient, startBridge } from '../../src/cli/server/bridge.ts';
import type { LocalDatabase } from '../../src/cli/server/database.ts';
import { openEmbedded } from '../../src/cli/server/embedded/supervisor.ts';
import { openPostgres } from '../../src/cli/server/postgres.ts';
import { onRealPostgres, openTestDatabase } from '../support/database.ts';

describe('the bridge', () => {
  const table = `bridge_${randomBytes(4).toString('hex')}`;
  let database: LocalDatabase;
  let bridge: Bridge;
  let sql: ReturnType<typeof bridgeClient>;
  const insert = (n: number) => sql.query(`insert into ${table} values ($1)`, [n]);

  beforeAll(async () => {
    database = await openTestDatabase();
    bridge = await startBridge(database);
    sql = bridgeClient(bridge.connectionString);
    await sql.query(`create table ${table} (n int primary key)`);
  });

  afterAll(async () => {
    await sql.query(`drop table ${table}`);
    await bridge.close();
    await database.close();
  });

  test('carries each type there and back', async () => {
    const query =
      'select $1::bool a, $2::int8 b, $3::text[] c, $4::jsonb d, $5::timestamptz e, $6::bytea f, $7::text g';
    const values = [
      false,
      '9007199254740993',
      ['a,"b"', null],
      { x: [1] },
      new Date(1e12),
      Buffer.from([0, 255]),
      null,
    ];
    const [row] = await sql.query(query, values);
    expect(Object.values(row!)).toEqual(values);
  });

  test('carries megabytes of text that is not ASCII', async () => {
    const text = 'é😀"\\'.repeat(500_000);
    const [row] = await sql.query('select $1::text as text', [text]);
    expect(row!.text === text).toBe(true);
  });

  test('says how many rows a write touched', async () => {
    const result = await sql.query(`insert into ${table} values (-1), (-2)`, [], { fullResults: true });
    expect(result).toMatchObject({ command: 'INSERT', rowCount: 2, rows: [] });
  });

  test('runs a batch as one READ COMMITTED transaction', async () => {
    const id = () => sql`select txid_current()`;
    const [first, isolation, last] = await sql.transaction([id(), sql`show transaction_isolation`, id()]);
    expect(isolation).toEqual([{ transaction_isolation: 'read committed' }]);
    expect(last).toEqual(first);
  });

  test('undoes a failed batch, and gives its SQLSTATE and constraint', async () => {
    const failure = { code: '23505', constraint: `${table}_pkey` };
    await expect(sql.transaction([insert(-3), insert(-3)])).rejects.toMatchObject(failure);
    expect(await sql.query(`select from ${table} where n = -3`)).toEqual([]);
  });

  test('keeps 300 requests in flight apart, while a third of them fail', async () => {
    const numbers = Array.from({ length: 300 }, (_, n) => n);
    const fails = (n: number) => n % 3 === 0;
    const answers = numbers.map((n) =>
      sql.transaction([insert(n), sql`select ${n}::int / ${fails(n) ? 0 : 1}::int as n`]).then(
        ([, rows]) => rows![0]!.n,
        (error) => error.code,
      ),
    );
    expect(await Promise.all(answers)).toEqual(numbers.map((n) => (fails(n) ? '22012' : n)));
    const kept = await sql.query(`select n from ${table} where n >= 0 order by n`);
    expect(kept.map(({ n }) => n)).toEqual(numbers.filter((n) => !fails(n)));
  });

  test('runs nothing without its secret', async () => {
    const wrong = bridge.connectionString.replace(/.@/, 'x@');
    const body = JSON.stringify({ query: `insert into ${table} values (-4)`, params: [] });
    for (const headers of [undefined, { 'neon-connection-string': wrong }]) {
      expect((await fetch(bridge.endpoint, { method: 'POST', headers, body })).status).toBe(400);
    }
    expect(await sql.query(`select from ${table} where n = -4`)).toEqual([]);
  });
});

test('the embedded database refuses a query once it is closed', async () => {
  const database = await openEmbedded();
  await database.close();
  await expect(database.query({ query: 'select 1', params: [] })).rejects.toThrow('closed');
});

describe.runIf(onRealPostgres)('the bridge, on a cluster of its own', () => {
  test('migrates once for servers that start together, and outlives lost connections and a crash', async () => {
    const cluster = await startCluster();
    onTestFinished(() => cluster.remove());
    const databases = await Promise.all([1, 2, 3].map(() => openPostgres(cluster.url)));
    const bridge = await startBridge(databases[0]!);
    onTestFinished(async () => void (await Promise.all([bridge, ...databases].map((each) => each.close()))));
    const sql = bridgeClient(bridge.connectionString);
    const sqlState = (query: Promise<unknown>) => query.catch((error) => error.code ?? 'none');

    expect(await sql`select hash from drizzle.__drizzle_migrations group by hash having count(*) > 1`).toEqual([]);
    expect(await sqlState(sql`select pg_terminate_backend(pg_backend_pid())`)).toBe('57P01');
    expect(await sql`select 1 as n`).toEqual([{ n: 1 }]);

    const inFlight = sqlState(sql.transaction([sql`select pg_sleep(60)`]));
    await expect
      .poll(() => sql`select from pg_stat_activity where wait_event = 'PgSleep'`, { timeout: 20_000 })
      .toHaveLength(1);
    await cluster.stop();
    expect(await inFlight).toMatch(/^(none|57P0.)$/);
    expect(await sqlState(sql`select 1`)).toBe('none');
    await cluster.start();
    expect(await sql`select 1 as n`).toEqual([{ n: 1 }]);
  });
});

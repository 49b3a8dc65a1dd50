import { cpSync, existsSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openEmbedded } from '../../src/cli/server/embedded/supervisor.ts';
import { temporaryFolder } from '../support/command.ts';

const SOON = { timeout: 100_000, interval: 500 };

async function open(folder = join(temporaryFolder(), 'postgres')) {
  const database = await openEmbedded(folder);
  onTestFinished(database.close);
  const sql = async (query: string) => (await database.query({ query, params: [] })).rows;
  await sql('create table if not exists notes (id text primary key, body text)');
  const add = (word: string, count = 1000) =>
    sql(`insert into notes select '${word}-' || n, repeat('${word} ', 50) from generate_series(1, ${count}) n`);
  return { folder, sql, add, batch: database.batch, close: database.close };
}

/** The database may delete a file at any moment, so a test that calls this must be ready to try again. */
function filesOf(folder: string) {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name));
  return paths.filter((path) => statSync(path).isFile());
}

const holding = (folder: string, word: string) => filesOf(folder).filter((path) => readFileSync(path).includes(word));
const sizeOf = (folder: string) => filesOf(folder).reduce((sum, path) => sum + statSync(path).size, 0);

test('deleted rows soon leave every file, and give their room back', async () => {
  const { folder, sql, add } = await open();
  await add('harmless');
  const before = sizeOf(folder);
  await add('confidential', 30_000);
  expect(holding(folder, 'confidential')).not.toEqual([]);
  await sql(`delete from notes where id like 'c%'`);
  await expect.poll(() => holding(folder, 'confidential'), SOON).toEqual([]);
  expect(sizeOf(folder) - before).toBeLessThan(2e6);
  expect(await sql('select count(*) from notes')).toEqual([['1000']]);
});

test('after a crash, what was acknowledged is there, and what was deleted is gone', async () => {
  const { folder, sql, add } = await open();
  await add('confidential');
  await sql('checkpoint');
  await sql('delete from notes');
  await add('harmless');
  // A copy of the open folder is what a crash leaves. The stray file is half of a table's rewrite.
  const crashed = join(temporaryFolder(), 'postgres');
  cpSync(folder, crashed, { recursive: true });
  writeFileSync(join(crashed, 'base/5/999999'), 'confidential');

  expect(await (await open(crashed)).sql('select count(*) from notes')).toEqual([['1000']]);
  expect(holding(crashed, 'confidential')).toEqual([]);
});

test('a stop before the tidying leaves it to the next start, and a stop after it leaves none', async () => {
  const first = await open();
  await first.add('confidential');
  await first.sql(`update notes set id = md5(id), body = null`);
  await first.close();
  const second = await open(first.folder);
  expect(holding(first.folder, 'confidential')).toEqual([]);
  await second.close();
  expect(existsSync(join(first.folder, 'unseen-all-clear'))).toBe(true);
});

test('an answer comes only when its commit has been flushed', async () => {
  const { sql } = await open();
  const [[written]] = await sql(`insert into notes values ('a', 'b') returning pg_current_wal_insert_lsn()`);
  expect(await sql(`select current_setting('fsync'), pg_current_wal_flush_lsn() > '${written}'`)).toEqual([
    ['on', 't'],
  ]);
});

test('a statement that failed runs again, and takes its transaction with it', async () => {
  const { sql, batch } = await open();
  const insert = (id, body) => ({ query: 'insert into notes values ($1, $2) returning body', params: [id, body] });
  const later = { query: 'select * from later', params: [] };
  for (const body of [null, 'é"', 'é"'.repeat(200_000)]) {
    await expect(batch([insert('a', body), insert('a', body)])).rejects.toMatchObject({ code: '23505' });
    await expect(batch([insert('a', body), later])).rejects.toMatchObject({ code: '42P01' });
    expect(await batch([insert('a', body)])).toMatchObject([{ rows: [[body]], command: 'INSERT', rowCount: 1 }]);
    await sql('delete from notes');
  }
  await sql('create table later as select true');
  expect(await batch([later])).toMatchObject([{ rows: [['t']] }]);
});

test.skipIf(process.platform === 'win32')(
  'when Postgres cannot write its log, queries are told why until it can',
  async () => {
    const { folder, sql, add } = await open();
    await add('harmless');
    renameSync(join(folder, 'pg_wal'), join(folder, 'elsewhere'));
    await expect(add('lost', 30_000)).rejects.toMatchObject({
      severity: 'PANIC',
      message: expect.stringContaining('pg_wal'),
    });
    await expect(sql('select 1')).rejects.toThrow('pg_wal');
    renameSync(join(folder, 'elsewhere'), join(folder, 'pg_wal'));
    await expect.poll(() => sql('select count(*) from notes'), SOON).toEqual([['1000']]);
  },
);

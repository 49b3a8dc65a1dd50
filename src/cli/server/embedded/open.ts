import { existsSync, fsyncSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { MIGRATIONS } from '../database.ts';
import { ALL_CLEAR } from './housekeeper.ts';
import { releaseRoom } from './reserve.ts';

const SETTINGS = [
  'fsync=on',
  // The default, fdatasync, does nothing in PGlite.
  'wal_sync_method=fsync',
  // The thread flushes a whole group of commits at once.
  'synchronous_commit=off',
  // A recycled log file would keep deleted records until they happened to be written over.
  'wal_recycle=off',
  // Rewriting a table then puts no second copy of it in the log.
  'wal_level=minimal',
  'max_wal_senders=0',
  // A delete logs each page that it touches, and must fit in the room that is held back for it.
  'wal_compression=on',
  // Postgres then prints only the errors that stop it, with their SQLSTATE in front.
  'log_min_messages=fatal',
  'log_line_prefix=%e ',
];
const NEW_DATABASE = [
  // Each tidying starts a new log file, so they are a quarter of the usual size.
  '--wal-segsize=4',
  // With checksums, merely reading new rows copies them to the log, which can fill a disk before a delete frees it.
  '--no-data-checksums',
];
const FATAL_LINE = /^(?<code>\w{5}) (?<severity>FATAL|PANIC): +(?<message>.*)/;

/** Opens and migrates PGlite. It cannot be used again once it has called `onFatal`. */
export async function openPglite(folder: string | undefined, onFatal: (error: Error) => void): Promise<PGlite> {
  if (folder && !existsSync(folder)) await create(folder);
  if (folder) releaseRoom(folder);
  const pglite = await PGlite.create({
    fs: folder ? new DurableFolder(folder) : undefined,
    startParams: [...PGlite.defaultStartParams, ...SETTINGS.flatMap((setting) => ['-c', setting])],
    onStderr(line) {
      const fatal = FATAL_LINE.exec(line)?.groups;
      if (fatal) onFatal(Object.assign(new Error(), fatal));
      return false;
    },
  });
  await migrate(drizzle(pglite), MIGRATIONS);
  return pglite;
}

/** PGlite's own folder ignores Postgres's calls of fsync, so a power cut could lose commits or ruin the database. */
class DurableFolder extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    emscriptenOpts.preRun!.push(({ NODEFS }) => {
      Object.assign((NODEFS as unknown as { stream_ops: object }).stream_ops, { fsync: flushOpenFile });
    });
    return { emscriptenOpts };
  }
}

/** A half-made database cannot be opened, so it gets its name only once it is whole and on the disk. */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { mode: 0o700 });
  const pglite = await PGlite.create({ dataDir: draft, initDbStartParams: NEW_DATABASE });
  await pglite.close();
  writeFileSync(join(draft, ALL_CLEAR), '');
  const paths = ['', ...readdirSync(draft, { recursive: true, encoding: 'utf8' })].map((name) => join(draft, name));
  await Readable.from(paths).forEach(flushPath, { concurrency: 16 });
  renameSync(draft, folder);
  await flushPath(dirname(folder));
}

async function flushPath(path: string): Promise<void> {
  const file = await open(path);
  await file
    .sync()
    .catch(unlessUnsupported)
    .finally(() => file.close());
}

function flushOpenFile({ nfd }: { nfd: number }): void {
  try {
    fsyncSync(nfd);
  } catch (error) {
    unlessUnsupported(error as Error);
  }
}

/** Windows cannot flush a folder, or a file that is open only for reading. */
function unlessUnsupported(error: NodeJS.ErrnoException): void {
  if (error.code !== 'EPERM') throw error;
}

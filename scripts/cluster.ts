import { execFile, execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** A cluster is a real Postgres on loopback, to be thrown away after a test. */
export interface Cluster {
  url: string;
  /** Stops it as a crash would. Its data and its port stay the same for `start`. */
  stop(): Promise<void>;
  start(): Promise<void>;
  restart(): Promise<void>;
  /** Stops it if it is running, and deletes its data. */
  remove(): Promise<void>;
}

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

export async function startCluster(): Promise<Cluster> {
  const folder = mkdtempSync(join(tmpdir(), 'unseen-postgres-'));
  const owner = clusterOwner();
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const run = async (program: string, ...args: string[]): Promise<void> => {
    await promisify(execFile)(locate(program), ['-D', 'data', ...args], { cwd: folder, ...owner });
  };

  const password = randomBytes(16).toString('hex');
  const port = await freePort();
  writeFileSync(join(folder, 'password'), password);
  const login = ['-U', 'unseen', '--pwfile=password', '-A', 'scram-sha-256'];
  await run('initdb', ...login, '-E', 'UTF8', '--locale=C', '--no-sync');
  const settings = `listen_addresses = '127.0.0.1'\nport = ${port}\nunix_socket_directories = ''\nmax_connections = 200\n`;
  writeFileSync(join(folder, 'data', 'postgresql.auto.conf'), settings);

  const start = () => run('pg_ctl', 'start', '--log=log');
  const stop = () => run('pg_ctl', 'stop', '--mode=immediate');
  await start();
  return {
    url: `postgres://unseen:${password}@127.0.0.1:${port}/postgres`,
    start,
    stop,
    restart: () => stop().then(start),
    async remove() {
      if (existsSync(join(folder, 'data', 'postmaster.pid'))) await stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** Postgres refuses to run as root. */
function clusterOwner(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** Debian keeps the server's programs off the PATH. */
function locate(program: string): string {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const paths = versions.map((version) => join(DEBIAN_VERSIONS, version, 'bin', program));
  return paths.findLast((path) => existsSync(path)) ?? program;
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

import { isIP } from 'node:net';
import { parseArgs } from 'node:util';
import { CommandError } from './command-error.ts';
import { EXIT } from './output.ts';
import { DataFolder } from './server/data-folder.ts';
import { oldestTeamId } from './server/database.ts';
import { openEmbedded } from './server/embedded/supervisor.ts';
import { openPostgres } from './server/postgres.ts';
import { RequestLog } from './server/request-log.ts';
import { startServer } from './server/server.ts';
import { stopWorkerdOnExit } from './server/stop-workerd.ts';
import { welcome } from './server/welcome.ts';
import { LOOPBACK } from './server/worker.ts';

export const usage: string = `Usage: unseen serve [--host 127.0.0.1] [--port 8787] [--data DIR]

Runs Unseen on this machine. The first start makes a team and loads an example.

  --host ADDRESS   The address to listen on; 0.0.0.0 lets containers and other machines in (default: 127.0.0.1)
  --port PORT      The port to listen on; 0 picks a free one (default: 8787)
  --data DIR       Where the database and the tokens are kept (default: .data)

  DATABASE_URL     A Postgres to use in place of the embedded one
  OPERATOR_TOKEN   The token that makes teams (default: a random one, kept in DIR)
  UNSEEN_PRIVATE_WEBHOOKS=1
                   Lets webhooks go to private addresses and over http, as for an n8n on this network`;

/** This is more often than the Cron Trigger in wrangler.toml, which has to let Neon sleep. */
const TICK_MS = 60_000;

export async function run(args: string[]): Promise<number> {
  const { values } = parseArgs({
    args,
    options: {
      host: { type: 'string', default: LOOPBACK },
      port: { type: 'string', default: '8787' },
      data: { type: 'string', default: '.data' },
    },
  });
  const address = { host: readHost(values.host), port: readPort(values.port) };
  const folder = await DataFolder.lock(values.data);
  try {
    await serve(address, folder);
  } finally {
    folder.unlock();
  }
  return EXIT.passed;
}

async function serve({ host, port }: { host: string; port: number }, folder: DataFolder): Promise<void> {
  const databaseUrl = process.env.DATABASE_URL;
  const operatorToken = process.env.OPERATOR_TOKEN || folder.secret('operator-token');
  const database = await (databaseUrl ? openPostgres(databaseUrl) : openEmbedded(folder.path('postgres')));
  // This is asked before the server listens, since a program that is waiting for it may make a team at once.
  const firstTeam = await oldestTeamId(database);
  stopWorkerdOnExit();
  const log = new RequestLog();
  const webhooks = { allowsPrivate: process.env.UNSEEN_PRIVATE_WEBHOOKS === '1' };
  const server = await startServer({ host, port, database, operatorToken, webhooks, log: (line) => log.write(line) });
  const timer = setInterval(() => server.tick().catch(console.error), TICK_MS);
  try {
    const stopped = stopSignal();
    const start = { url: server.url, host, operatorToken, databaseId: database.id, firstTeam, folder, log };
    await Promise.race([stopped, welcome(start)]);
    log.open();
    await stopped;
  } finally {
    clearInterval(timer);
    await server.close();
  }
}

function readHost(text: string): string {
  if (text === 'localhost') return LOOPBACK;
  if (isIP(text)) return text;
  throw new CommandError(
    `--host takes an IP address, such as 0.0.0.0 for every address of this machine, not "${text}".`,
  );
}

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new CommandError(`--port takes a number from 0 to 65535, not "${text}".`);
}

function stopSignal(): Promise<unknown> {
  return new Promise((resolve) => {
    // Miniflare's own listeners would exit at once, with the database still open.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.removeAllListeners(signal).on(signal, resolve);
  });
}

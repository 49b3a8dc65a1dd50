import { parseArgs } from 'node:util';
import { CommandError } from './command-error.ts';
import { EXIT } from './output.ts';
import { DataFolder } from './server/data-folder.ts';
import { openEmbedded } from './server/embedded.ts';
import { openPostgres } from './server/postgres.ts';
import { RequestLog } from './server/request-log.ts';
import { startServer } from './server/server.ts';
import { tetherWorkerd } from './server/tether.ts';
import { welcome } from './server/welcome.ts';

export const usage: string = `Usage: unseen serve [--port 8787] [--data DIR]

Runs Unseen on 127.0.0.1. The first start makes a team and loads an example.

  --port PORT      The port to listen on; 0 picks a free one (default: 8787)
  --data DIR       Where the database and the tokens are kept (default: .data)

  DATABASE_URL     A Postgres to use in place of the embedded one
  OPERATOR_TOKEN   The token that makes teams (default: a random one, kept in DIR)`;

/** The same as the Cron Trigger in wrangler.toml. */
const TICK_MS = 60_000;

export async function run(args: string[]): Promise<number> {
  const { values } = parseArgs({
    args,
    options: { port: { type: 'string', default: '8787' }, data: { type: 'string', default: '.data' } },
  });
  const port = readPort(values.port);
  const folder = await DataFolder.lock(values.data);
  try {
    await serve(port, folder);
  } finally {
    folder.unlock();
  }
  return EXIT.passed;
}

async function serve(port: number, folder: DataFolder): Promise<void> {
  const databaseUrl = process.env.DATABASE_URL;
  const operatorToken = process.env.OPERATOR_TOKEN || folder.secret('operator-token');
  const database = await (databaseUrl ? openPostgres(databaseUrl) : openEmbedded(folder.path('postgres')));
  tetherWorkerd();
  const log = new RequestLog();
  const server = await startServer({ port, database, operatorToken, log: (line) => log.write(line) });
  const timer = setInterval(() => server.tick().catch(console.error), TICK_MS);
  try {
    const stopped = stopSignal();
    await Promise.race([stopped, welcome({ url: server.url, operatorToken, databaseId: database.id, folder, log })]);
    log.open();
    await stopped;
  } finally {
    clearInterval(timer);
    await server.close();
  }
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

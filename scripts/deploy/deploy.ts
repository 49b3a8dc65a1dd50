import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { CommandError } from '../../src/cli/command-error.ts';
import { DataFolder } from '../../src/cli/server/data-folder.ts';
import { oldestTeamId } from '../../src/cli/server/database.ts';
import { openPostgres } from '../../src/cli/server/postgres.ts';
import { createClient, dataOf } from '../../src/client/index.ts';
import type { NeonDatabase } from './neon-string.ts';
import { uploadWorker, type Wrangler } from './wrangler.ts';

interface Deployment {
  database: NeonDatabase;
  /** The first team gets this name, if the database has none. */
  team: string;
  /** This is needed only if the Worker answers somewhere other than at workers.dev. */
  url: string | undefined;
  operatorToken: string | undefined;
  /** This folder holds wrangler.toml. */
  root: string;
  wrangler: Wrangler;
  say(line: string): void;
}

/** A new workers.dev address can take a minute or two to start answering. */
const HEALTH_WAIT_MS = 180_000;
const HEALTH_RETRY_MS = 2_000;

/** Every step is harmless to repeat, so the same command upgrades a deployment, or finishes one that failed. */
export async function deploy(deployment: Deployment): Promise<void> {
  const { database, root, wrangler, say } = deployment;
  const hasTeam = await migrate(database.direct);
  say('The database is up to date.');
  placeWorker(deployment);
  // A deployment that is in use keeps its operator's token, unless it is given another.
  const operatorToken = deployment.operatorToken ?? (hasTeam ? undefined : await keepOperatorToken(root, say));
  const address = await uploadWorker(wrangler, { DATABASE_URL: database.pooled, OPERATOR_TOKEN: operatorToken });
  const url = deployment.url?.replace(/\/$/, '') ?? address;
  if (!url) throw new CommandError('The Worker has no workers.dev address. Run this again with --url and its address.');
  await awaitHealth(url);
  say(`Unseen is running at ${url}`);
  if (hasTeam) return;
  const client = createClient({ url, token: operatorToken! });
  const { token } = await dataOf(client.POST('/v1/teams', { body: { name: deployment.team } }));
  say(
    `The admin token of "${deployment.team}" is ${token.secret}\nIt is shown only this once. Sign in with it at ${url}`,
  );
}

/** Resolves to whether the database has a team. */
async function migrate(connectionString: string): Promise<boolean> {
  const database = await openPostgres(connectionString);
  return Boolean(await oldestTeamId(database).finally(database.close));
}

function placeWorker({ root, database, say }: Deployment): void {
  const path = join(root, 'wrangler.toml');
  const before = readFileSync(path, 'utf8');
  const after = before.replace(/^region = .*/m, `region = "${database.region}"`);
  if (after === before) return;
  writeFileSync(path, after);
  say(`wrangler.toml now places the Worker in ${database.region}, beside the database.`);
}

async function keepOperatorToken(root: string, say: Deployment['say']): Promise<string> {
  const folder = await DataFolder.lock(join(root, '.data/deployed'));
  try {
    say(`The operator's token, which makes teams, is kept in ${folder.path('operator-token')}`);
    return folder.secret('operator-token');
  } finally {
    folder.unlock();
  }
}

async function awaitHealth(url: string): Promise<void> {
  const deadline = Date.now() + HEALTH_WAIT_MS;
  for (;;) {
    const response = await fetch(`${url}/health`, { signal: AbortSignal.timeout(30_000) }).catch(() => undefined);
    if (response?.ok) return;
    // A problem is Unseen's own answer, so waiting longer for the address would not help.
    if (response?.headers.get('content-type')?.includes('problem+json'))
      throw new CommandError(`The Worker is deployed, but it is not well. ${(await response.json()).detail}`);
    if (Date.now() > deadline)
      throw new CommandError(`Nothing answers at ${url} yet. Run this again in a few minutes.`);
    await setTimeout(HEALTH_RETRY_MS);
  }
}

import { parseArgs } from 'node:util';
import { CommandError } from './command-error.ts';
import { EXIT, print } from './output.ts';
import { openPostgres } from './server/postgres.ts';

export const usage: string = `Usage: unseen migrate

Brings the database at DATABASE_URL, on Neon or any other Postgres, up to date. Repeating it is harmless.`;

export async function run(args: string[]): Promise<number> {
  parseArgs({ args });
  const url = process.env.DATABASE_URL;
  if (!url) throw new CommandError('Set DATABASE_URL to the connection string of the database to migrate.');
  const database = await openPostgres(url);
  await database.close();
  print('The database is up to date.\n');
  return EXIT.passed;
}

import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { type Database, MIGRATIONS } from './database.ts';
import { withKeptPlans } from './kept-plans.ts';

/** PGlite, migrated: in a folder that the caller has locked, or else in memory. */
export async function openEmbedded(folder?: string): Promise<Database> {
  if (folder && !existsSync(folder)) await create(folder);
  const pglite = await PGlite.create({ dataDir: folder });
  await migrate(drizzle(pglite), MIGRATIONS);
  const batch = withKeptPlans(pglite);
  return {
    id: 'embedded',
    query: async (statement) => (await batch([statement]))[0]!,
    batch,
    close: () => pglite.close(),
  };
}

/** A half-made database cannot be opened, so it gets its name only once it is whole. */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { mode: 0o700 });
  const pglite = await PGlite.create({ dataDir: draft });
  await pglite.close();
  renameSync(draft, folder);
}

import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { type ParserOptions, PGlite, type SerializerOptions, type Transaction } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { asText, type Database, MIGRATIONS, type Result, type Statement, toResult } from './database.ts';

/** Neon's driver writes and parses every value itself, so PGlite must pass them all through as text. */
const EVERY_TYPE_AS_TEXT: ParserOptions & SerializerOptions = new Proxy({}, { get: () => asText });

/** PGlite, migrated: in a folder that the caller has locked, or else in memory. */
export async function openEmbedded(folder?: string): Promise<Database> {
  if (folder && !existsSync(folder)) await create(folder);
  const pglite = await PGlite.create({ dataDir: folder });
  await migrate(drizzle(pglite), MIGRATIONS);
  return {
    id: 'embedded',
    query: (statement) => execute(pglite, statement),
    batch: (statements) =>
      pglite.transaction(async (transaction) => {
        const results = [];
        for (const statement of statements) results.push(await execute(transaction, statement));
        return results;
      }),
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

async function execute(pglite: PGlite | Transaction, { query, params }: Statement): Promise<Result> {
  const options = { rowMode: 'array', parsers: EVERY_TYPE_AS_TEXT, serializers: EVERY_TYPE_AS_TEXT } as const;
  return toResult(await pglite.query<Result['rows'][number]>(query, params, options));
}

import { randomBytes } from 'node:crypto';
import type { TestProject } from 'vitest/node';
import { build } from '../../scripts/bundle.ts';
import { startServer } from '../../src/cli/server/server.ts';
import { openTestDatabase } from './database.ts';

declare module 'vitest' {
  interface ProvidedContext {
    server: { url: string; operatorToken: string; connectionString: string };
  }
}

/** One server for every API test. Tests keep apart by each making a team. */
export default async function setup(project: TestProject) {
  await build();
  const database = await openTestDatabase();
  const operatorToken = randomBytes(32).toString('hex');
  const server = await startServer({ database, operatorToken, log: showFaults });
  project.provide('server', { url: server.url, operatorToken, connectionString: server.connectionString });
  return () => server.close();
}

function showFaults(line: string) {
  if (!line.startsWith('{') || line.includes('"status":500')) console.error(line);
}

import { and, eq } from 'drizzle-orm';
import type { Database } from './database.ts';
import { configs, contents } from './schema.ts';

const TABLES = { config: configs, content: contents };

export type BodyKind = keyof typeof TABLES;

export async function findBody(
  db: Database,
  kind: BodyKind,
  workflowId: string,
  fingerprint: string,
): Promise<string | undefined> {
  const table = TABLES[kind];
  const where = and(eq(table.workflowId, workflowId), eq(table.fingerprint, fingerprint));
  const [row] = await db.run((orm) => orm.select({ body: table.body }).from(table).where(where));
  return row?.body;
}

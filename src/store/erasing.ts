import { and, eq, sql } from 'drizzle-orm';
import { insertActivity } from './activity.ts';
import type { Database } from './database.ts';
import { insertKey, type NewKey, type Writes } from './keys.ts';
import { type Author, inputs, keyRecords } from './schema.ts';

/** An earlier version of the key counts too. */
export async function wasInKey(db: Database, workflowId: string, id: string): Promise<boolean> {
  const where = and(eq(keyRecords.workflowId, workflowId), eq(keyRecords.id, id));
  return (await db.run((orm) => orm.select({ id: keyRecords.id }).from(keyRecords).where(where).limit(1))).length > 0;
}

export async function listErased(db: Database, workflowId: string): Promise<Set<string>> {
  const where = and(eq(keyRecords.workflowId, workflowId), eq(keyRecords.erased, true));
  const rows = await db.run((orm) => orm.selectDistinct({ id: keyRecords.id }).from(keyRecords).where(where));
  return new Set(rows.map((row) => row.id));
}

/**
 * Deletes every input that a record has had. If the current key has the record, `child` is the key without it, and is
 * frozen in the same transaction.
 */
export async function eraseInputs(
  db: Database,
  { workflowId, id }: { workflowId: string; id: string },
  author: Author,
  child: NewKey | undefined,
): Promise<void> {
  const erase: Writes = (orm) => [
    orm.delete(inputs).where(and(eq(inputs.workflowId, workflowId), eq(inputs.id, id))),
    orm.execute(sql`
      with marked as (
        update ${keyRecords} set erased = true where workflow_id = ${workflowId} and id = ${id} and not erased returning workflow_id
      )
      ${insertActivity(sql`marked limit 1`, { action: 'record_erased', subject: id }, author)}`),
  ];
  if (child) await insertKey(db, child, erase);
  else await db.run((orm) => orm.batch(erase(orm)));
}

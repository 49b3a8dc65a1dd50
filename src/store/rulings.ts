import { and, asc, desc, eq } from 'drizzle-orm';
import type { Database } from './database.ts';
import { olderThan } from './fragments.ts';
import { insertKey, type KeyVersion, type NewKey, type Writes } from './keys.ts';
import { activity, keyVersions, rulings } from './schema.ts';

type StoredRuling = typeof rulings.$inferSelect;
type NewStoredRuling = Omit<StoredRuling, 'createdAt'>;

/**
 * Every ruling, oldest first, and the current key. The rulings are read first: if a batch lands between the two
 * reads, the next write collides with its numbers.
 */
export async function loadRulings(
  db: Database,
  workflowId: string,
): Promise<{ made: StoredRuling[]; current: KeyVersion | undefined }> {
  const [made, [current]] = await db.run((orm) =>
    orm.batch([
      orm.select().from(rulings).where(eq(rulings.workflowId, workflowId)).orderBy(asc(rulings.sequence)),
      orm
        .select()
        .from(keyVersions)
        .where(eq(keyVersions.workflowId, workflowId))
        .orderBy(desc(keyVersions.sequence))
        .limit(1),
    ]),
  );
  return { made, current };
}

/** Records a batch with the child key that it freezes, if any. Fails with a collision when another write came first. */
export async function insertRulings(
  db: Database,
  batch: NewStoredRuling[],
  detail: string,
  child?: NewKey,
): Promise<KeyVersion | undefined> {
  const { workflowId, key: subject, createdBy } = batch[0]!;
  const record: Writes = (orm) => [
    orm.insert(rulings).values(batch),
    orm.insert(activity).values({ workflowId, action: 'rulings_recorded', subject, detail, createdBy }),
  ];
  if (child) return insertKey(db, child, record);
  await db.runOnce((orm) => orm.batch(record(orm)));
}

export function listRulings(db: Database, workflowId: string, limit: number, before?: number): Promise<StoredRuling[]> {
  const where = and(eq(rulings.workflowId, workflowId), olderThan(rulings.sequence, before));
  return db.run((orm) => orm.select().from(rulings).where(where).orderBy(desc(rulings.sequence)).limit(limit));
}

import { and, asc, desc, eq, getTableColumns, inArray, max, sql } from 'drizzle-orm';
import { digestsIn } from '../engine/canonical.ts';
import { sameInput } from '../engine/pairing.ts';
import type { Database } from './database.ts';
import { olderThan } from './fragments.ts';
import { inputDigestOf, type KeyRef } from './key-records.ts';
import { insertKey, type NewKey, type StoredKeyVersion, type Writes } from './keys.ts';
import { activity, rulings } from './schema.ts';

export type StoredRuling = typeof rulings.$inferSelect;
type NewStoredRuling = Omit<StoredRuling, 'createdAt'>;

/** Rulings are numbered from 1 with no gaps, so the highest number is their count. */
export async function countRulings(db: Database, workflowId: string): Promise<number> {
  const where = eq(rulings.workflowId, workflowId);
  const [row] = await db.run((orm) =>
    orm
      .select({ made: max(rulings.sequence) })
      .from(rulings)
      .where(where),
  );
  return row?.made ?? 0;
}

/**
 * Loads the rulings on a key's records, or on some of them, oldest first. A ruling that was made on another input no
 * longer applies, and is left out.
 */
export async function loadRulings(db: Database, place: KeyRef, ids?: string[]): Promise<StoredRuling[]> {
  const [workflowId, id] = [sql`${place.workflowId}`, sql`rulings.id`];
  const columns = {
    ...getTableColumns(rulings),
    ruledOn: inputDigestOf(workflowId, sql`rulings.key`, id),
    input: inputDigestOf(workflowId, sql`${place.key}`, id),
  };
  const where = and(eq(rulings.workflowId, place.workflowId), ids && inArray(rulings.id, ids));
  const rows = await db.run((orm) => orm.select(columns).from(rulings).where(where).orderBy(asc(rulings.sequence)));
  return rows.filter(
    ({ ruledOn, input }) => input !== null && sameInput({ inputs: digestsIn(ruledOn!) }, { inputs: digestsIn(input) }),
  );
}

/** Records a batch with the child key that it freezes, if any. Fails with a collision when another write came first. */
export async function insertRulings(
  db: Database,
  batch: (NewStoredRuling & { inWords: string })[],
  detail: string,
  child?: NewKey,
): Promise<StoredKeyVersion | undefined> {
  const { workflowId, key: subject, createdBy, createdById } = batch[0]!;
  const activities = [
    ...batch.map(({ id, inWords }) => ({ action: 'ruling_made' as const, subject: id, detail: inWords })),
    { action: 'rulings_recorded' as const, subject, detail },
  ];
  const record: Writes = (orm) => [
    orm.insert(rulings).values(batch),
    orm.insert(activity).values(activities.map((line) => ({ ...line, workflowId, createdBy, createdById }))),
  ];
  if (child) return insertKey(db, child, record);
  await db.runOnce((orm) => orm.batch(record(orm)));
}

export function listRulings(
  db: Database,
  workflowId: string,
  limit: number,
  before?: number,
  id?: string,
): Promise<StoredRuling[]> {
  const where = and(
    eq(rulings.workflowId, workflowId),
    olderThan(rulings.sequence, before),
    id === undefined ? undefined : eq(rulings.id, id),
  );
  return db.run((orm) => orm.select().from(rulings).where(where).orderBy(desc(rulings.sequence)).limit(limit));
}

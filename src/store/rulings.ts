import { and, asc, desc, eq, getTableColumns, inArray, max, sql } from 'drizzle-orm';
import { digestsIn } from '../engine/canonical.ts';
import { sameInput } from '../engine/pairing.ts';
import type { Database } from './database.ts';
import { olderThan } from './fragments.ts';
import { inputDigestOf, type KeyPlace } from './key-records.ts';
import { insertKey, type KeyVersion, type NewKey, type Writes } from './keys.ts';
import { activity, rulings } from './schema.ts';

type StoredRuling = typeof rulings.$inferSelect;
type NewStoredRuling = Omit<StoredRuling, 'createdAt'>;

/** How many rulings have been made, which is also the number of the latest. */
export async function countRulings(db: Database, workflowId: string): Promise<number> {
  const [row] = await db.run((orm) =>
    orm
      .select({ made: max(rulings.sequence) })
      .from(rulings)
      .where(eq(rulings.workflowId, workflowId)),
  );
  return row?.made ?? 0;
}

/** The rulings on a key's records, or on some of them, oldest first. One made on another input no longer applies. */
export async function loadRulings(db: Database, place: KeyPlace, ids?: string[]): Promise<StoredRuling[]> {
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
): Promise<KeyVersion | undefined> {
  const { workflowId, key: subject, createdBy, createdById } = batch[0]!;
  const deeds = [
    ...batch.map(({ id, inWords }) => ({ action: 'ruling_made' as const, subject: id, detail: inWords })),
    { action: 'rulings_recorded' as const, subject, detail },
  ];
  const record: Writes = (orm) => [
    orm.insert(rulings).values(batch),
    orm.insert(activity).values(deeds.map((deed) => ({ ...deed, workflowId, createdBy, createdById }))),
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

import { and, asc, desc, eq, getTableColumns, type SQL, sql } from 'drizzle-orm';
import { digestsIn } from '../engine/canonical.ts';
import { sameInput } from '../engine/pairing.ts';
import type { Database } from './database.ts';
import { olderThan } from './fragments.ts';
import { insertKey, type KeyVersion, type NewKey, type Writes } from './keys.ts';
import { activity, keyVersions, rulings } from './schema.ts';

type StoredRuling = typeof rulings.$inferSelect;
type NewStoredRuling = Omit<StoredRuling, 'createdAt'>;

interface Rulings {
  /** Oldest first, without those whose record has gone or has another input by now. */
  applying: StoredRuling[];
  made: number;
  current: KeyVersion | undefined;
}

const currentKey = sql`(select fingerprint from key_versions where workflow_id = rulings.workflow_id order by sequence desc limit 1)`;

/**
 * The rulings on the records of a key, by default the current one. They are read before the current key: if a batch
 * lands between the two reads, the next write collides with its numbers.
 */
export async function loadRulings(db: Database, workflowId: string, key?: string): Promise<Rulings> {
  const columns = {
    ...getTableColumns(rulings),
    ruledOn: inputIn(sql`rulings.key`),
    input: inputIn(key ?? currentKey),
  };
  const [rows, [current]] = await db.run((orm) =>
    orm.batch([
      orm.select(columns).from(rulings).where(eq(rulings.workflowId, workflowId)).orderBy(asc(rulings.sequence)),
      orm
        .select()
        .from(keyVersions)
        .where(eq(keyVersions.workflowId, workflowId))
        .orderBy(desc(keyVersions.sequence))
        .limit(1),
    ]),
  );
  const applying = rows.filter(
    ({ ruledOn, input }) => input !== null && sameInput({ inputs: digestsIn(ruledOn!) }, { inputs: digestsIn(input) }),
  );
  return { applying, made: rows.length, current };
}

function inputIn(key: SQL | string): SQL<string | null> {
  return sql`(select input_digest from key_records
    where workflow_id = rulings.workflow_id and key_records.key = ${key} and key_records.id = rulings.id)`;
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

export function listAddedValues(db: Database, workflowId: string): Promise<StoredRuling[]> {
  const where = and(eq(rulings.workflowId, workflowId), eq(rulings.added, true));
  return db.run((orm) => orm.select().from(rulings).where(where));
}

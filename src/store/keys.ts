import { and, desc, eq, inArray, type SQL, sql } from 'drizzle-orm';
import type { BatchItem } from 'drizzle-orm/batch';
import { LIMITS } from '../limits.ts';
import type { Database, Orm } from './database.ts';
import { olderThan, textArray } from './fragments.ts';
import type { KeyRef } from './key-records.ts';
import { activity, inputs, keyRecords, keyVersions } from './schema.ts';

export type StoredKeyVersion = typeof keyVersions.$inferSelect;
export type NewKeyVersion = Omit<StoredKeyVersion, 'createdAt'>;

/** A version has a row for each record that it adds or changes. */
interface NewRecordRow {
  id: string;
  body: string;
  sheet: string | undefined;
  inputDigest: string;
  /** The JSON of the inputs may be left out where they are already stored. */
  input: string | undefined;
}

/** A version is stored as its changes. */
export interface NewKey {
  version: NewKeyVersion;
  rows: NewRecordRow[];
  removed: string[];
  action?: 'key_frozen' | 'key_restored';
}

export function keyRef({ workflowId, fingerprint }: NewKeyVersion): KeyRef {
  return { workflowId, key: fingerprint };
}

export type Writes = (orm: Orm) => [BatchItem<'pg'>, ...BatchItem<'pg'>[]];

/**
 * Freezes a key, in one transaction with the writes that caused it. It fails with a collision when another freeze took
 * its sequence first.
 */
export async function insertKey(
  db: Database,
  { version, rows, removed, action = 'key_frozen' }: NewKey,
  cause?: Writes,
): Promise<StoredKeyVersion> {
  const { workflowId, sequence, fingerprint: subject, reason: detail, createdBy, createdById } = version;
  const replaced = textArray([...removed, ...rows.map((row) => row.id)]);
  const [[saved]] = await db.runOnce((orm) =>
    orm.batch([
      orm.insert(keyVersions).values(version).returning({ createdAt: keyVersions.createdAt }),
      orm.execute(sql`
        update ${keyRecords} set until = ${sequence}
        where workflow_id = ${workflowId} and until is null and id = any (${replaced})`),
      orm.execute(sql`
        with sent as (select * from ${unnested(rows)}), stored as (
          insert into ${inputs} select ${workflowId}, id, digest, input from sent where input is not null
          on conflict do nothing
        )
        insert into ${keyRecords} (workflow_id, id, since, body, sheet, input_digest)
        select ${workflowId}, id, ${sequence}, body, sheet, digest from sent`),
      ...(cause?.(orm) ?? []),
      orm.insert(activity).values({ workflowId, action, subject, detail, createdBy, createdById }),
    ]),
  );
  return { ...version, ...saved! };
}

/** A new sheet may say what rulings had already set. The key is then the same, so it gets no new version. */
export async function updateSheet(db: Database, { version, rows }: NewKey): Promise<void> {
  if (rows.length === 0) return;
  await db.execute(sql`
    update ${keyRecords} set sheet = sent.sheet from ${unnested(rows)}
    where workflow_id = ${version.workflowId} and until is null and key_records.id = sent.id and key_records.body = sent.body`);
}

/** JSON holds no line break, so each column goes as one text of lines. An array would need every quote escaped. */
function unnested(rows: NewRecordRow[]): SQL {
  const lines = (name: 'body' | 'sheet' | 'input'): SQL =>
    sql`string_to_array(${rows.map((row) => row[name]).join('\n')}, chr(10), '')`;
  const [ids, digests] = [textArray(rows.map((row) => row.id)), textArray(rows.map((row) => row.inputDigest))];
  return sql`unnest(${ids}, ${digests}, ${lines('body')}, ${lines('sheet')}, ${lines('input')})
    as sent (id, digest, body, sheet, input)`;
}

/** Finds the current version or, given a fingerprint, the latest version that has it. */
export function findKeyVersion(
  db: Database,
  workflowId: string,
  fingerprint?: string,
): Promise<StoredKeyVersion | undefined> {
  return findLatest(db, workflowId, fingerprint === undefined ? undefined : eq(keyVersions.fingerprint, fingerprint));
}

export function findKeyVersionAt(
  db: Database,
  workflowId: string,
  sequence: number,
): Promise<StoredKeyVersion | undefined> {
  return findLatest(db, workflowId, eq(keyVersions.sequence, sequence));
}

async function findLatest(db: Database, workflowId: string, condition?: SQL): Promise<StoredKeyVersion | undefined> {
  const where = and(eq(keyVersions.workflowId, workflowId), condition);
  const [version] = await db.run((orm) =>
    orm.select().from(keyVersions).where(where).orderBy(desc(keyVersions.sequence)).limit(1),
  );
  return version;
}

/** One version's changes can name every record of two keys, so a page of large versions ends before its limit. */
export function listKeyVersions(
  db: Database,
  workflowId: string,
  limit: number,
  before?: number,
): Promise<StoredKeyVersion[]> {
  const among = and(eq(keyVersions.workflowId, workflowId), olderThan(keyVersions.sequence, before));
  const fits = sql`sequence in (
    select sequence from (
      select sequence, row_number() over newest as place, sum(octet_length(changes)) over newest as bytes
      from ${keyVersions} where ${among} window newest as (order by sequence desc) order by sequence desc limit ${limit}
    ) as weighed where place = 1 or bytes <= ${LIMITS.pageOfChangesBytes})`;
  return db.run((orm) => orm.select().from(keyVersions).where(and(among, fits)).orderBy(desc(keyVersions.sequence)));
}

/** A key is frozen each time that it is made current, or is read again under another config. */
export type Freeze = Pick<StoredKeyVersion, 'fingerprint' | 'parent' | 'reading' | 'createdAt'>;

/** The latest freeze comes first. */
export function listFreezes(db: Database, workflowId: string, fingerprints: string[]): Promise<Freeze[]> {
  const { fingerprint, parent, reading, createdAt, sequence } = keyVersions;
  const where = and(eq(keyVersions.workflowId, workflowId), inArray(fingerprint, fingerprints));
  return db.run((orm) =>
    orm.select({ fingerprint, parent, reading, createdAt }).from(keyVersions).where(where).orderBy(desc(sequence)),
  );
}

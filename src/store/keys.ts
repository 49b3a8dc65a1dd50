import { and, desc, eq, inArray, type SQL, sql } from 'drizzle-orm';
import type { BatchItem } from 'drizzle-orm/batch';
import { FORMAT } from '../engine/canonical.ts';
import type { Key } from '../engine/records.ts';
import { LIMITS } from '../limits.ts';
import type { Database, Orm } from './database.ts';
import { olderThan, textArray } from './fragments.ts';
import { activity, inputs, keyRecords, keys, keyVersions } from './schema.ts';

export type KeyVersion = typeof keyVersions.$inferSelect;
export type NewKeyVersion = Omit<KeyVersion, 'createdAt'>;

export interface KeyContent {
  key: Key;
  body: string;
}

export interface NewKey {
  version: NewKeyVersion;
  content: KeyContent;
  /** The JSON of each record's inputs, or null where they are already stored. */
  inputs?: readonly (string | null)[];
}

export type Writes = (orm: Orm) => [BatchItem<'pg'>, ...BatchItem<'pg'>[]];

/** Freezes a key along with its cause, if any. Fails with a collision when another freeze took its sequence first. */
export async function insertKey(db: Database, frozen: NewKey, cause?: Writes): Promise<KeyVersion> {
  const { workflowId, fingerprint: subject, reason: detail, createdBy } = frozen.version;
  const [[saved]] = await db.runOnce((orm) =>
    orm.batch([
      orm.insert(keyVersions).values(frozen.version).returning({ createdAt: keyVersions.createdAt }),
      ...(cause?.(orm) ?? []),
      orm.execute(insertKeyContent(frozen)),
      orm.insert(activity).values({ workflowId, action: 'key_frozen', subject, detail, createdBy }),
    ]),
  );
  return { ...frozen.version, ...saved! };
}

/** A key that was current once before has all of its rows, so only one that is new to `keys` gets any. */
function insertKeyContent({ version, content: { key, body }, inputs: sent = [] }: NewKey): SQL {
  const { workflowId, fingerprint } = version;
  return sql`
    with frozen as (
      insert into ${keys} (workflow_id, fingerprint, format, body) values (${workflowId}, ${fingerprint}, ${FORMAT}, ${body})
      on conflict do nothing returning body
    ), sent as (
      select record.* from frozen, unnest(
        ${textArray(key.map((record) => record.id))},
        (string_to_array(frozen.body, E'\\n'))[2:],
        ${textArray(key.map((record) => record.inputs.join('')))},
        string_to_array(${sent.join('\n')}, E'\\n', '')
      ) as record (id, body, digest, input)
    ), stored as (
      insert into ${inputs} select ${workflowId}, id, digest, input from sent where input is not null
      on conflict do nothing
    )
    insert into ${keyRecords} select ${workflowId}, ${fingerprint}, id, body, digest from sent`;
}

/** With a fingerprint, only the versions that made that key current. */
interface Among {
  before?: number;
  fingerprint?: string;
}

/** Newest first. One version's changes can name every record of two keys, so a list of large ones ends early. */
export function listKeyVersions(
  db: Database,
  workflowId: string,
  limit: number,
  { before, fingerprint }: Among = {},
): Promise<KeyVersion[]> {
  const among = and(
    eq(keyVersions.workflowId, workflowId),
    olderThan(keyVersions.sequence, before),
    fingerprint === undefined ? undefined : eq(keyVersions.fingerprint, fingerprint),
  );
  const fits = sql`sequence in (
    select sequence from (
      select sequence, row_number() over newest as place, sum(octet_length(changes)) over newest as bytes
      from ${keyVersions} where ${among} window newest as (order by sequence desc) order by sequence desc limit ${limit}
    ) as weighed where place = 1 or bytes <= ${LIMITS.pageOfChangesBytes})`;
  return db.run((orm) => orm.select().from(keyVersions).where(and(among, fits)).orderBy(desc(keyVersions.sequence)));
}

/** One time that a key was made current, or read again under another config. */
export type Freeze = Pick<KeyVersion, 'fingerprint' | 'parent' | 'reading' | 'createdAt'>;

/** Newest first. */
export function listFreezes(db: Database, workflowId: string, fingerprints: string[]): Promise<Freeze[]> {
  const { fingerprint, parent, reading, createdAt, sequence } = keyVersions;
  const where = and(eq(keyVersions.workflowId, workflowId), inArray(fingerprint, fingerprints));
  return db.run((orm) =>
    orm.select({ fingerprint, parent, reading, createdAt }).from(keyVersions).where(where).orderBy(desc(sequence)),
  );
}

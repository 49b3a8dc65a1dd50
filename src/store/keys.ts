import { and, desc, eq, sql } from 'drizzle-orm';
import type { BatchItem } from 'drizzle-orm/batch';
import { FORMAT } from '../engine/canonical.ts';
import type { Key } from '../engine/records.ts';
import type { Database, Orm } from './database.ts';
import { olderThan, textArray } from './fragments.ts';
import { activity, inputs, keyRecords, keys, keyVersions } from './schema.ts';

export type KeyVersion = typeof keyVersions.$inferSelect;

export interface NewKey {
  version: Omit<KeyVersion, 'createdAt'>;
  body: string;
  key: Key;
  /** A JSON list of each record's inputs. Empty when there are none, or all are already stored. */
  inputs: string;
}

export type Writes = (orm: Orm) => [BatchItem<'pg'>, ...BatchItem<'pg'>[]];

/** Freezes a key along with its cause, if any. Fails with a collision when another freeze took its sequence first. */
export async function insertKey(db: Database, frozen: NewKey, cause?: Writes): Promise<KeyVersion> {
  const [[saved]] = await db.runOnce((orm) =>
    orm.batch([
      orm.insert(keyVersions).values(frozen.version).returning({ createdAt: keyVersions.createdAt }),
      ...(cause?.(orm) ?? []),
      ...insertKeyContent(orm, frozen),
    ]),
  );
  return { ...frozen.version, ...saved! };
}

function insertKeyContent(orm: Orm, { version, body, key, inputs: sent }: NewKey): BatchItem<'pg'>[] {
  const { workflowId, fingerprint, reason, createdBy } = version;
  return [
    orm.insert(keys).values({ workflowId, fingerprint, format: FORMAT, body }).onConflictDoNothing(),
    orm.execute(sql`
      with sent as (
        select * from rows from (
          unnest(${textArray(key.map((record) => record.id))}),
          unnest((string_to_array(${body}, E'\\n'))[2:]),
          unnest(${textArray(key.map((record) => record.inputs.join('')))}),
          json_array_elements(${sent}::json)
        ) as record (id, body, digest, input)
      ), stored as (
        insert into ${inputs} select ${workflowId}, id, digest, input::text from sent where input is not null
        on conflict do nothing
      )
      insert into ${keyRecords} select ${workflowId}, ${fingerprint}, id, body, digest from sent on conflict do nothing`),
    orm.insert(activity).values({ workflowId, action: 'key_frozen', subject: fingerprint, detail: reason, createdBy }),
  ];
}

/** Newest first. With a fingerprint, only the versions that made that key current. */
export function listKeyVersions(
  db: Database,
  workflowId: string,
  limit: number,
  { before, fingerprint }: { before?: number; fingerprint?: string } = {},
): Promise<KeyVersion[]> {
  const where = and(
    eq(keyVersions.workflowId, workflowId),
    olderThan(keyVersions.sequence, before),
    fingerprint === undefined ? undefined : eq(keyVersions.fingerprint, fingerprint),
  );
  return db.run((orm) => orm.select().from(keyVersions).where(where).orderBy(desc(keyVersions.sequence)).limit(limit));
}

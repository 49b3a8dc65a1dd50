import { and, asc, desc, eq, gt, type SQL, sql } from 'drizzle-orm';
import type { RunnableQuery } from 'drizzle-orm/runnable-query';
import { LEADING_AND_TRAILING_ZEROS } from '../spelling/text.ts';
import type { Database, Orm } from './database.ts';
import { textArray } from './fragments.ts';
import { configs, keyRecords, keyVersions } from './schema.ts';

interface KeyPlace {
  workflowId: string;
  key: string;
}

export interface InputRow {
  id: string;
  /** The JSON of the record's inputs, in the order of the input fields. */
  input: string | null;
}

const input = sql<string | null>`(
  select body from inputs
  where workflow_id = key_records.workflow_id and inputs.id = key_records.id and digest = key_records.input_digest)`;

export function findAnswers(db: Database, place: KeyPlace, ids: string[]): Promise<{ body: string }[]> {
  return db.run((orm) => orm.select({ body: keyRecords.body }).from(keyRecords).where(among(place, ids)));
}

/**
 * Selects the next few ids of a key. Until Postgres has statistics, it would answer `key = …` by sorting the whole key.
 * Given a range, it walks the index, which costs the same on a key of any size.
 */
export function idsAfter({ workflowId, key }: KeyPlace, after: SQL, limit: SQL, condition = sql`true`): SQL {
  return sql`select id from ${keyRecords}
    where ${after} is not null and (workflow_id, key, id) > (${workflowId}, ${key}, ${after})
      and (workflow_id, key) <= (${workflowId}, ${key}) and ${condition}
    order by workflow_id, key, id limit ${limit}`;
}

/** The key's ids that equal one of these once their case and idle zeros are gone. */
export async function findLookalikes(db: Database, place: KeyPlace, looseIds: string[]): Promise<string[]> {
  const loosened = sql`regexp_replace(lower(id collate "default"), ${LEADING_AND_TRAILING_ZEROS.source}, '', 'g')`;
  const where = within(place, sql`${loosened} = any (${textArray(looseIds)})`);
  const rows = await db.run((orm) => orm.select({ id: keyRecords.id }).from(keyRecords).where(where));
  return rows.map((row) => row.id);
}

export function findInputs(db: Database, place: KeyPlace, ids: string[]): Promise<InputRow[]> {
  return db.run((orm) => orm.select({ id: keyRecords.id, input }).from(keyRecords).where(among(place, ids)));
}

export function listInputs(db: Database, place: KeyPlace, limit: number, after = ''): Promise<InputRow[]> {
  return db.run((orm) =>
    orm
      .select({ id: keyRecords.id, input })
      .from(keyRecords)
      .where(following(place, after))
      .orderBy(asc(keyRecords.id))
      .limit(limit),
  );
}

/** A page of a key's records, with the config that last read that key and so names its parts. */
export async function listKeyRecords(
  db: Database,
  place: KeyPlace,
  limit: number,
  after = '',
): Promise<{ configBody: string | undefined; rows: (InputRow & { body: string })[] }> {
  const [[config], rows] = await db.run((orm) =>
    orm.batch([
      selectReader(orm, place),
      orm
        .select({ id: keyRecords.id, body: keyRecords.body, input })
        .from(keyRecords)
        .where(following(place, after))
        .orderBy(asc(keyRecords.id))
        .limit(limit),
    ]),
  );
  return { configBody: config?.body, rows };
}

function selectReader(orm: Orm, { workflowId, key }: KeyPlace): RunnableQuery<{ body: string }[], 'pg'> {
  return orm
    .select({ body: configs.body })
    .from(keyVersions)
    .innerJoin(
      configs,
      and(eq(configs.workflowId, keyVersions.workflowId), eq(configs.fingerprint, keyVersions.config)),
    )
    .where(and(eq(keyVersions.workflowId, workflowId), eq(keyVersions.fingerprint, key)))
    .orderBy(desc(keyVersions.sequence))
    .limit(1);
}

function within({ workflowId, key }: KeyPlace, condition: SQL): SQL | undefined {
  return and(eq(keyRecords.workflowId, workflowId), eq(keyRecords.key, key), condition);
}

/** One index look-up for each id. A plain `id = any (…)` reads the whole of a key that has no statistics yet. */
function among(place: KeyPlace, ids: string[]): SQL {
  const row = sql`select ctid from ${keyRecords} where ${within(place, sql`key_records.id = wanted`)}`;
  return sql`key_records.ctid = any (array(select (${row}) from unnest(${textArray(ids)}) as wanted))`;
}

function following(place: KeyPlace, after: string): SQL | undefined {
  return within(place, gt(keyRecords.id, after));
}

import { and, count, eq, gt, isNotNull, type SQL, sql } from 'drizzle-orm';
import { parseKeyRecords } from '../engine/canonical.ts';
import type { Key, KeyRecord } from '../engine/records.ts';
import { byId } from '../engine/records.ts';
import { LIMITS } from '../limits.ts';
import { LEADING_AND_TRAILING_ZEROS } from '../spelling/text.ts';
import type { Database } from './database.ts';
import { textArray } from './fragments.ts';
import { keyRecords } from './schema.ts';

/** Names a key by its fingerprint. If that key was made current more than once, the latest time is meant. */
export interface KeyRef {
  workflowId: string;
  key: string;
}

export type RecordRow = {
  id: string;
  body: string;
  /** The inputs are a JSON list, in the order of the input fields. This is null once the record has been erased. */
  input: string | null;
};

const fromInput = (expression: SQL): SQL => sql`(
  select ${expression} from inputs
  where workflow_id = key_records.workflow_id and inputs.id = key_records.id and digest = key_records.input_digest)`;

const input = sql<string | null>`${fromInput(sql`body`)}`;

/** Gives every record's canonical line, in no fixed order, as one text. It is undefined if there is no such key. */
export async function findKeyLines(db: Database, key: KeyRef): Promise<string | undefined> {
  const lines = sql<string | null>`string_agg(body, chr(10))`;
  const [row] = await db.run((orm) => orm.select({ lines }).from(keyRecords).where(within(key)));
  return row?.lines ?? undefined;
}

/** Gives the uploaded form of each record that rulings have changed. */
export async function findSheetRecords(db: Database, key: KeyRef): Promise<KeyRecord[]> {
  const where = and(within(key), isNotNull(keyRecords.sheet));
  const rows = await db.run((orm) => orm.select({ sheet: keyRecords.sheet }).from(keyRecords).where(where));
  return parseKeyRecords(rows.map((row) => row.sheet!));
}

/** Lists every form that rulings have given a record, up to this key, since the sheet last changed that record. */
export function listRuledForms(db: Database, key: KeyRef): Promise<{ body: string; sheet: string }[]> {
  return db.execute(sql`
    select body, sheet from ${keyRecords} as ruled
    where workflow_id = ${key.workflowId} and sheet is not null and since <= ${sequenceOf(key)}
      and sheet = (select coalesce(sheet, body) from ${keyRecords} where ${within(key)} and id = ruled.id)`);
}

export async function findKeyRecords(db: Database, key: KeyRef, ids: string[]): Promise<Key> {
  const rows = await db.run((orm) => orm.select({ body: keyRecords.body }).from(keyRecords).where(among(key, ids)));
  return parseKeyRecords(rows.map((row) => row.body)).sort(byId);
}

/** Lists the records of an earlier key that were erased and have not been added again. `ids` narrows the search. */
export async function listErasedSince(db: Database, key: KeyRef, ids?: string[]): Promise<string[]> {
  const rows = await db.execute<{ id: string }>(sql`
    select id from ${keyRecords} where ${ids ? among(key, ids) : within(key)} and erased
      and ${sequenceOf(key)} < (select max(sequence) from key_versions where workflow_id = ${key.workflowId})
      and not exists (
        select from ${keyRecords} as again where workflow_id = ${key.workflowId} and id = key_records.id and not erased
      )`);
  return rows.map(({ id }) => id);
}

/** Gives each record's inputs by its id. A record that was erased has none. */
export async function findInputs(db: Database, key: KeyRef, ids: string[]): Promise<Map<string, unknown[]>> {
  const rows = await db.run((orm) => orm.select({ id: keyRecords.id, input }).from(keyRecords).where(among(key, ids)));
  return new Map(rows.map((row) => [row.id, JSON.parse(row.input ?? '[]')]));
}

/** Only the first `length` characters of each record's inputs are fetched, since an input can be megabytes. */
export function findRecordsCutShort(db: Database, key: KeyRef, ids: string[], length: number): Promise<RecordRow[]> {
  const { id, body } = keyRecords;
  const input = sql<string | null>`${fromInput(sql`left(body, ${length})`)}`;
  return db.run((orm) => orm.select({ id, body, input }).from(keyRecords).where(among(key, ids)));
}

/** Lists records in id order. A key can have more input than fits in memory, so a page may end before its limit. */
export async function listKeyRecords(
  db: Database,
  key: KeyRef,
  limit: number,
  after = '',
): Promise<{ rows: RecordRow[]; hasMore: boolean }> {
  const rows = await db.execute<RecordRow & { found: number }>(sql`
    select id, body, ${input} as input, found from (
      select *, count(*) over ()::int as found, sum(bytes) over (order by id) - bytes as bytes_before from (
        select *, coalesce(${fromInput(sql`octet_length(body)`)}, 0) as bytes from (
          select * from ${keyRecords} where ${and(within(key), gt(keyRecords.id, after))} order by id limit ${limit + 1}
        ) as key_records
      ) as weighed
    ) as key_records where bytes_before < ${LIMITS.pageOfInputsBytes} order by id limit ${limit}`);
  return { rows, hasMore: rows.length < (rows[0]?.found ?? 0) };
}

/** Finds the records that have a text in their id, answers or input, in any letter case. */
export async function searchKeyRecords(
  db: Database,
  key: KeyRef,
  text: string,
  { limit, after = '', inputLength }: { limit: number; after?: string; inputLength: number },
): Promise<{ rows: RecordRow[]; total: number }> {
  const withoutDigests = sql`regexp_replace(body, '[[][^[]*$', '')`;
  const asInJson = JSON.stringify(text).slice(1, -1);
  const hasText = sql`strpos(lower(concat(${withoutDigests}, ${input})), lower(${asInJson})) > 0`;
  const found = and(within(key), text === '' ? undefined : hasText);
  const [{ rows }, [counted]] = await db.run((orm) =>
    orm.batch([
      orm.execute<RecordRow>(sql`
        select id, body, ${fromInput(sql`left(body, ${inputLength})`)} as input from (
          select * from ${keyRecords} where ${found} and id > ${after} order by id limit ${limit}
        ) as key_records order by id`),
      orm.select({ total: count() }).from(keyRecords).where(found),
    ]),
  );
  return { rows, total: counted!.total };
}

/**
 * Until Postgres has statistics on a key, it takes the key for tiny, and finds its next few ids by sorting them all:
 * 80 ms at 20,000 records, against 0.5 ms. After this, the rest of the transaction walks the index, and does not stop
 * to compile a walk that it expects to be long.
 */
export const WALK_INDEXES: SQL = sql`
  select set_config(setting, 'off', true) from unnest(array['enable_seqscan', 'enable_bitmapscan', 'jit']) as setting`;

/** Selects the next few ids of a key. After `WALK_INDEXES`, that costs the same on a key of any size. */
export function idsAfter(key: KeyRef, after: SQL, limit: SQL, condition = sql`true`): SQL {
  return sql`select id from ${keyRecords} where ${within(key)} and id > ${after} and ${condition} order by id limit ${limit}`;
}

/** Finds the key's ids that equal one of these once their case and their leading and trailing zeros are gone. */
export async function findLookalikes(db: Database, key: KeyRef, looseIds: string[]): Promise<string[]> {
  const loosened = sql`regexp_replace(lower(id collate "default"), ${LEADING_AND_TRAILING_ZEROS.source}, '', 'g')`;
  const where = and(within(key), sql`${loosened} = any (${textArray(looseIds)})`);
  const rows = await db.run((orm) => orm.select({ id: keyRecords.id }).from(keyRecords).where(where));
  return rows.map((row) => row.id);
}

/** Names, for each of these records, the author of the latest version that added, changed or removed it. */
export async function findLastEditors(db: Database, workflowId: string, ids: string[]): Promise<Map<string, string>> {
  const rows = await db.execute<{ id: string; created_by: string }>(sql`
    select id, created_by from key_versions join (
      select id, max(coalesce(until, since)) as sequence from ${keyRecords}
      where workflow_id = ${workflowId} and id = any (${textArray(ids)}) group by id
    ) as edits using (sequence) where workflow_id = ${workflowId}`);
  return new Map(rows.map((row) => [row.id, row.created_by]));
}

/** Selects the digests of a record's inputs in one key. Each argument is SQL, so that it can name another table's column. */
export function inputDigestOf(workflowId: SQL, key: SQL, id: SQL): SQL<string | null> {
  return sql`(select input_digest from key_records
    where key_records.workflow_id = ${workflowId} and key_records.id = ${id} and ${isIn(sequenceOf({ workflowId, key }))})`;
}

function sequenceOf({ workflowId, key }: Record<keyof KeyRef, string | SQL>): SQL {
  return sql`(select max(sequence) from key_versions
    where key_versions.workflow_id = ${workflowId} and key_versions.fingerprint = ${key})`;
}

function isIn(sequence: SQL): SQL {
  return sql`int4range(key_records.since, key_records.until) @> ${sequence}`;
}

function within(key: KeyRef): SQL {
  return and(eq(keyRecords.workflowId, key.workflowId), isIn(sequenceOf(key)))!;
}

/** Each id is one index look-up. A plain `id = any (…)` reads the whole of a key that has no statistics yet. */
function among(key: KeyRef, ids: string[]): SQL {
  const row = sql`select ctid from ${keyRecords} where ${within(key)} and key_records.id = wanted`;
  return sql`key_records.ctid = any (array(select (${row}) from unnest(${textArray(ids)}) as wanted))`;
}

import { and, count, eq, gt, isNotNull, type SQL, sql } from 'drizzle-orm';
import { LIMITS } from '../limits.ts';
import { LEADING_AND_TRAILING_ZEROS } from '../spelling/text.ts';
import type { Database } from './database.ts';
import { textArray } from './fragments.ts';
import { keyRecords } from './schema.ts';

/** A key, by its fingerprint. If it was made current more than once, the latest time is meant. */
export interface KeyPlace {
  workflowId: string;
  key: string;
}

export interface InputRow {
  id: string;
  /** The JSON of the record's inputs, in the order of the input fields. Null once the record has been erased. */
  input: string | null;
}

export type RecordRow = InputRow & { body: string };

const ofInput = (expression: SQL): SQL => sql`(
  select ${expression} from inputs
  where workflow_id = key_records.workflow_id and inputs.id = key_records.id and digest = key_records.input_digest)`;

const input = sql<string | null>`${ofInput(sql`body`)}`;

/** Every record's canonical line, in no fixed order, with LF between them. Undefined if there is no such key. */
export async function findKeyLines(db: Database, place: KeyPlace): Promise<string | undefined> {
  const lines = sql<string | null>`string_agg(body, chr(10))`;
  const [row] = await db.run((orm) => orm.select({ lines }).from(keyRecords).where(within(place)));
  return row?.lines ?? undefined;
}

/** The lines that the sheet has for the records that rulings have changed. */
export async function findSheetLines(db: Database, place: KeyPlace): Promise<string[]> {
  const where = and(within(place), isNotNull(keyRecords.sheet));
  const rows = await db.run((orm) => orm.select({ sheet: keyRecords.sheet }).from(keyRecords).where(where));
  return rows.map((row) => row.sheet!);
}

/** Every form that rulings have given a record up to this key, for as long as its sheet has been what it is there. */
export async function listRuledForms(db: Database, place: KeyPlace): Promise<{ body: string; sheet: string }[]> {
  const { rows } = await db.run((orm) =>
    orm.execute<{ body: string; sheet: string }>(sql`
      select body, sheet from ${keyRecords} as ruled
      where workflow_id = ${place.workflowId} and sheet is not null and since <= ${sequenceOf(place)}
        and sheet = (select coalesce(sheet, body) from ${keyRecords} where ${within(place)} and id = ruled.id)`),
  );
  return rows;
}

export function findAnswers(db: Database, place: KeyPlace, ids: string[]): Promise<{ body: string }[]> {
  return db.run((orm) => orm.select({ body: keyRecords.body }).from(keyRecords).where(among(place, ids)));
}

export function findInputs(db: Database, place: KeyPlace, ids: string[]): Promise<InputRow[]> {
  return db.run((orm) => orm.select({ id: keyRecords.id, input }).from(keyRecords).where(among(place, ids)));
}

/** Some records, each with no more than the first `length` characters of its inputs' JSON. */
export function findRecordsCutShort(
  db: Database,
  place: KeyPlace,
  ids: string[],
  length: number,
): Promise<RecordRow[]> {
  const columns = {
    id: keyRecords.id,
    body: keyRecords.body,
    input: sql<string | null>`${ofInput(sql`left(body, ${length})`)}`,
  };
  return db.run((orm) => orm.select(columns).from(keyRecords).where(among(place, ids)));
}

/** In id order. A key that arrived in parts can have more input than fits in memory, so a page may end early. */
export async function listKeyRecords(
  db: Database,
  place: KeyPlace,
  limit: number,
  after = '',
): Promise<{ rows: RecordRow[]; hasMore: boolean }> {
  const { rows } = await db.run((orm) =>
    orm.execute<{ id: string; body: string; input: string | null; found: number }>(sql`
      select id, body, ${input} as input, found from (
        select *, count(*) over ()::int as found, sum(bytes) over (order by id) - bytes as bytes_before from (
          select *, coalesce(${ofInput(sql`octet_length(body)`)}, 0) as bytes from (
            select * from ${keyRecords} where ${and(within(place), gt(keyRecords.id, after))} order by id limit ${limit + 1}
          ) as key_records
        ) as weighed
      ) as key_records where bytes_before < ${LIMITS.pageOfInputsBytes} order by id limit ${limit}`),
  );
  return { rows, hasMore: rows.length < (rows[0]?.found ?? 0) };
}

/** A page of the records that have some text in their id, answers or input, in any case, and how many have it in all. */
export async function searchKeyRecords(
  db: Database,
  place: KeyPlace,
  text: string,
  { limit, after = '', inputLength }: { limit: number; after?: string; inputLength: number },
): Promise<{ rows: RecordRow[]; total: number }> {
  const withoutDigests = sql`regexp_replace(body, '[[][^[]*$', '')`;
  const asInJson = JSON.stringify(text).slice(1, -1);
  const hasText = sql`strpos(lower(concat(${withoutDigests}, ${input})), lower(${asInJson})) > 0`;
  const found = and(within(place), text === '' ? undefined : hasText);
  const [{ rows }, [counted]] = await db.run((orm) =>
    orm.batch([
      orm.execute<{ id: string; body: string; input: string | null }>(sql`
        select id, body, ${ofInput(sql`left(body, ${inputLength})`)} as input from (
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
export function idsAfter(place: KeyPlace, after: SQL, limit: SQL, condition = sql`true`): SQL {
  return sql`select id from ${keyRecords} where ${within(place)} and id > ${after} and ${condition} order by id limit ${limit}`;
}

/** The key's ids that equal one of these once their case and their leading and trailing zeros are gone. */
export async function findLookalikes(db: Database, place: KeyPlace, looseIds: string[]): Promise<string[]> {
  const loosened = sql`regexp_replace(lower(id collate "default"), ${LEADING_AND_TRAILING_ZEROS.source}, '', 'g')`;
  const where = and(within(place), sql`${loosened} = any (${textArray(looseIds)})`);
  const rows = await db.run((orm) => orm.select({ id: keyRecords.id }).from(keyRecords).where(where));
  return rows.map((row) => row.id);
}

/** For each of these records, who made the latest version that added, changed or removed it. */
export async function findLastEditors(db: Database, workflowId: string, ids: string[]): Promise<Map<string, string>> {
  const { rows } = await db.run((orm) =>
    orm.execute<{ id: string; created_by: string }>(sql`
      select id, created_by from key_versions join (
        select id, max(coalesce(until, since)) as sequence from ${keyRecords}
        where workflow_id = ${workflowId} and id = any (${textArray(ids)}) group by id
      ) as edits using (sequence) where workflow_id = ${workflowId}`),
  );
  return new Map(rows.map((row) => [row.id, row.created_by]));
}

/** Selects the digests of a record's inputs in one key. Each argument is SQL, so that it can name another table's column. */
export function inputDigestOf(workflowId: SQL, key: SQL, id: SQL): SQL<string | null> {
  return sql`(select input_digest from key_records
    where key_records.workflow_id = ${workflowId} and key_records.id = ${id} and ${isIn(sequenceOf({ workflowId, key }))})`;
}

function sequenceOf({ workflowId, key }: Record<keyof KeyPlace, string | SQL>): SQL {
  return sql`(select max(sequence) from key_versions
    where key_versions.workflow_id = ${workflowId} and key_versions.fingerprint = ${key})`;
}

function isIn(sequence: SQL): SQL {
  return sql`int4range(key_records.since, key_records.until) @> ${sequence}`;
}

function within(place: KeyPlace): SQL {
  return and(eq(keyRecords.workflowId, place.workflowId), isIn(sequenceOf(place)))!;
}

/** One index look-up for each id. A plain `id = any (…)` reads the whole of a key that has no statistics yet. */
function among(place: KeyPlace, ids: string[]): SQL {
  const row = sql`select ctid from ${keyRecords} where ${within(place)} and key_records.id = wanted`;
  return sql`key_records.ctid = any (array(select (${row}) from unnest(${textArray(ids)}) as wanted))`;
}

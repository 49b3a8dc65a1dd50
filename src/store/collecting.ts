import type { Buffer } from 'node:buffer';
import { isNull, type SQL, sql } from 'drizzle-orm';
import { FORMAT } from '../engine/canonical.ts';
import type { Message } from '../engine/schemas/figures.ts';
import { LIMITS } from '../limits.ts';
import type { Database } from './database.ts';
import { textArray } from './fragments.ts';
import { isNamed, type RunHead, type StoredRun, selectRuns } from './runs.ts';
import { awaited, keyRecords, runRecords, runs } from './schema.ts';

const REFUSALS_KEPT = sql.raw('20');

/** One request's records, for a run that arrives in parts. */
export interface Part extends Pick<StoredRun, 'notes' | 'inputsChecked' | 'outputsSeen' | 'answered'> {
  records: { id: string; hash: string; stated: number }[];
  /** A line for each record, in the canonical form. */
  lines: Buffer;
  /** Every output of the config. A run does not complete until each has been seen. */
  outputs: string[];
}

/** Why a part was not taken. `repinned` means that it must be read again, on the run's own key and config. */
type Obstacle =
  'other_version' | 'repinned' | 'conflict' | 'posted_whole' | 'too_large' | 'too_many_values' | 'output_unseen';

export type Verdict = { obstacle: Obstacle | null; conflicts: string[] };

interface Collected extends Verdict {
  run: StoredRun | undefined;
  /** This part brought the last record, so its sender is to grade the run. */
  claimed: boolean;
}

/**
 * Adds a part whole or not at all. The statements are separate on purpose: under READ COMMITTED each sees what was
 * committed before it began, so the third sees every record added before the second got the lock.
 */
export async function collectPart(db: Database, head: RunHead, part: Part): Promise<Collected> {
  const stamp = crypto.randomUUID();
  const [, , { rows }, [run]] = await db.run((orm) =>
    orm.batch([
      orm
        .insert(runs)
        .values({ ...head, format: FORMAT })
        .onConflictDoNothing(),
      orm.select({ id: runs.id }).from(runs).where(isNamed(head)).for('no key update'),
      orm.execute<Verdict>(addPart(head, part, stamp)),
      selectRuns(orm, isNamed(head)),
    ]),
  );
  return { run, ...rows[0]!, claimed: run?.stamp === stamp };
}

/** What `collectPart` would say, with nothing stored. */
export async function tryPart(db: Database, head: RunHead, part: Part): Promise<Verdict> {
  const { rows } = await db.run((orm) => orm.execute<Verdict>(sql`${weighPart(head, part)} select * from verdict`));
  return rows[0]!;
}

/** A dry run may name a run that is not yet open, hence the outer join. */
function weighPart(head: RunHead, part: Part): SQL {
  const column = (name: keyof Part['records'][number]): SQL =>
    textArray(part.records.map((record) => `${record[name]}`));
  const bodies = sql`string_to_array(${part.lines.toString()}, chr(10))`;
  return sql`
    with run as (select * from ${runs} where ${isNamed(head)}),
    part as materialized (
      select sent.id collate "C" as id, hash, body, stated::int,
        (select hash from ${runRecords} where run_id = (select id from run) and id = sent.id collate "C") as known
      from unnest(${column('id')}, ${column('hash')}, ${bodies}, ${column('stated')}) as sent (id, hash, body, stated)
    ),
    added as (
      select count(*) as records, coalesce(sum(octet_length(body) + 1), 0) as size, sum(stated) as stated,
        coalesce((select received from run), 0) + count(*) = ${head.expected} as is_last
      from part where known is null
    ),
    verdict as (
      select case
        when run.received > 0 and ${head.version}::text is not null
          and run.version is distinct from ${head.version} then 'other_version'
        when run.fingerprint is not null and added.records > 0 then 'posted_whole'
        when run.received > 0 and (run.key, run.config) <> (${head.key}, ${head.config}) then 'repinned'
        when exists (select from part where known <> hash) then 'conflict'
        when added.records = 0 then null
        when coalesce(run.size, 0) + added.size > ${LIMITS.storedBytes} then 'too_large'
        when run.stated + added.stated > ${LIMITS.values} then 'too_many_values'
        when is_last and (run.answered or ${part.answered})
          and not (run.outputs_seen || ${textArray(part.outputsSeen)}) @> ${textArray(part.outputs)} then 'output_unseen'
      end as obstacle, array(select id from part where known <> hash) as conflicts
      from added left join run on true
    )`;
}

function addPart(head: RunHead, part: Part, stamp: string): SQL {
  return sql`${weighPart(head, part)},
    taken as (
      select run.id, run.received = 0 as is_first, added.*
      from run, added, verdict where obstacle is null and added.records > 0
    ),
    stored as (insert into ${runRecords} select taken.id, part.id, hash, body from taken, part where known is null),
    opened as (
      insert into ${awaited} select (select id from taken), id from (
        select id from ${keyRecords} where workflow_id = ${head.workflowId} and key = ${head.key} except select id from part
      ) as lacking where (select is_first from taken)
    ),
    arrived as (
      delete from ${awaited} where ctid = any (array(
        select (select ctid from ${awaited} where run_id = taken.id and id = part.id) from taken, part))
    ),
    counted as (
      update ${runs} set
        key = ${head.key}, config = ${head.config}, expected = ${head.expected},
        version = coalesce(${head.version}, runs.version), received = runs.received + taken.records,
        size = runs.size + taken.size, stated = runs.stated + taken.stated,
        notes = array(select distinct unnest(runs.notes || ${textArray(part.notes)})),
        outputs_seen = array(select distinct unnest(runs.outputs_seen || ${textArray(part.outputsSeen)})),
        answered = runs.answered or ${part.answered}, inputs_checked = runs.inputs_checked and ${part.inputsChecked},
        claimed_at = case when is_last then now() end, stamp = case when is_last then ${stamp}::uuid end
      from taken where runs.id = taken.id
    )
    select * from verdict`;
}

/** Puts a refusal first among a collecting run's, and opens the run if need be. */
export async function keepRefusal(db: Database, head: RunHead, refusal: Message): Promise<void> {
  await db.run((orm) =>
    orm
      .insert(runs)
      .values({ ...head, format: FORMAT, refused: [JSON.stringify(refusal)] })
      .onConflictDoUpdate({
        target: [runs.workflowId, runs.name],
        set: { refused: sql`(excluded.refused || runs.refused)[1:${REFUSALS_KEPT}]` },
        setWhere: isNull(runs.fingerprint),
      }),
  );
}

import type { Buffer } from 'node:buffer';
import { type SQL, sql } from 'drizzle-orm';
import { FORMAT } from '../engine/canonical.ts';
import { LIMITS } from '../limits.ts';
import type { Database } from './database.ts';
import { textArray } from './fragments.ts';
import { idsAfter, WALK_INDEXES } from './key-records.ts';
import { isNamed, type RunHead, type StoredRun, selectRuns } from './runs.ts';
import { runRecords, runs } from './schema.ts';

/** A run can arrive in parts, and each request brings one. */
export interface RunPart
  extends Pick<StoredRun, 'notes' | 'inputsChecked' | 'keyConflicts' | 'outputsSeen' | 'answered'> {
  records: { id: string; hash: string; stated: number }[];
  /** Each record is one line, in the canonical form. */
  lines: Buffer;
  /** A run does not complete until some record has had each of the config's outputs. */
  outputs: string[];
}

/** `repinned` means that the part must be read again, because its run has another key or config than it was read on. */
type Obstacle =
  | 'other_version'
  | 'repinned'
  | 'conflict'
  | 'posted_whole'
  | 'too_many_runs'
  | 'too_large'
  | 'too_many_values'
  | 'output_unseen';

export type PartVerdict = { obstacle: Obstacle | null; conflicts: string[] };

interface Collected extends PartVerdict {
  run: StoredRun | undefined;
  /** This part brought the last record, so its sender is to grade the run. */
  claimed: boolean;
}

/**
 * Adds a part whole or not at all. The statements are separate on purpose: under READ COMMITTED a statement sees only
 * what was committed before it began, so the adding must begin after the locks are held.
 */
export async function collectPart(db: Database, head: RunHead, part: RunPart): Promise<Collected> {
  const stamp = crypto.randomUUID();
  const [, , , { rows }, [run]] = await db.run((orm) =>
    orm.batch([
      orm.execute(WALK_INDEXES),
      orm.execute(open(head)),
      orm.execute(lock(head)),
      orm.execute<PartVerdict>(addPart(head, part, stamp)),
      selectRuns(orm, isNamed(head)),
    ]),
  );
  return { run, ...rows[0]!, claimed: run?.stamp === stamp };
}

/** A run that holds only refusals is opened afresh, so that its place, time and author are those of its first record. */
function open({ workflowId, name, key, config, expected, createdBy, createdById }: RunHead): SQL {
  return sql`
    insert into ${runs} (workflow_id, name, key, config, expected, format, created_by, created_by_id)
    values (${workflowId}, ${name}, ${key}, ${config}, ${expected}, ${FORMAT}, ${createdBy}, ${createdById})
    on conflict (workflow_id, name) do update
    set id = default, created_at = now(), created_by = excluded.created_by, created_by_id = excluded.created_by_id
    where runs.received = 0`;
}

/** Opening a run has locked its row. First records also take turns within a workflow, to count the open runs exactly. */
function lock(head: RunHead): SQL {
  return sql`select pg_advisory_xact_lock(hashtextextended(workflow_id::text, 0))::text
    from ${runs} where ${isNamed(head)} and received = 0`;
}

/** Says what `collectPart` would, and stores nothing. */
export async function tryPart(db: Database, head: RunHead, part: RunPart): Promise<PartVerdict> {
  const [row] = await db.execute<PartVerdict>(sql`${judgePart(head, part)} select * from verdict`);
  return row!;
}

/**
 * Begins a statement whose `verdict` says why the part cannot be taken, if it cannot. A record's size is counted as
 * JSON, since that is how the whole run must later fit in one query. A dry run may name a run that is not yet open,
 * hence the outer join. Hashes stored before they covered thresholds and groups are the first half of today's, hence
 * `starts_with`.
 */
function judgePart(head: RunHead, part: RunPart): SQL {
  const column = (name: keyof RunPart['records'][number]): SQL =>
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
      select count(*) as records, coalesce(sum(octet_length(to_json(body)::text)), 0) as size, sum(stated) as stated,
        coalesce((select received from run), 0) + count(*) = ${head.expected} as is_last
      from part where known is null
    ),
    verdict as (
      select case
        when run.received > 0 and ${head.version}::text is not null
          and run.version is distinct from ${head.version} and ${head.version} <> all (run.former_versions) then 'other_version'
        when run.fingerprint is not null and added.records > 0 then 'posted_whole'
        when run.received > 0 and (run.key, run.config) <> (${head.key}, ${head.config}) then 'repinned'
        when exists (select from part where not starts_with(hash, known)) then 'conflict'
        when added.records = 0 then null
        when coalesce(run.received, 0) = 0 and not is_last and (
          select count(*) from ${runs} where workflow_id = ${head.workflowId} and fingerprint is null and received > 0
        ) >= ${LIMITS.runsCollecting} then 'too_many_runs'
        when coalesce(run.size, 0) + added.size > case when run.size > ${LIMITS.storedBytes}
          then ${LIMITS.formerStoredBytes}::int else ${LIMITS.storedBytes} end then 'too_large'
        when run.stated + added.stated > ${LIMITS.values} then 'too_many_values'
        when is_last and (run.answered or ${part.answered})
          and not (run.outputs_seen || ${textArray(part.outputsSeen)}) @> ${textArray(part.outputs)} then 'output_unseen'
      end as obstacle, array(select id from part where not starts_with(hash, known)) as conflicts
      from added left join run on true
    )`;
}

function addPart(head: RunHead, part: RunPart, stamp: string): SQL {
  return sql`${judgePart(head, part)},
    taken as (
      select run.id, run.received = 0 as is_first, added.*
      from run, added, verdict where obstacle is null and added.records > 0
    ),
    counted as (
      update ${runs} set
        key = ${head.key}, config = ${head.config}, expected = ${head.expected},
        version = case when is_first then coalesce(${head.version}, runs.version) else runs.version end,
        received = runs.received + taken.records,
        refused_ids = array(select id from unnest(runs.refused_ids) as id where id not in (select id collate "default" from part)),
        size = runs.size + taken.size, stated = runs.stated + taken.stated, missing = ${stillMissing(head)},
        notes = array(select distinct unnest(runs.notes || ${textArray(part.notes)})),
        outputs_seen = array(select distinct unnest(runs.outputs_seen || ${textArray(part.outputsSeen)})),
        answered = runs.answered or ${part.answered}, inputs_checked = runs.inputs_checked and ${part.inputsChecked},
        key_conflicts = runs.key_conflicts || ${newConflicts(part)},
        claimed_at = case when is_last then now() end, stamp = case when is_last then ${stamp}::uuid end
      from taken where runs.id = taken.id
    ),
    stored as (insert into ${runRecords} select taken.id, part.id, hash, body from taken, part where known is null)
    select * from verdict`;
}

/** A run keeps the first conflict of each kind, which is enough to say why it does not count. */
function newConflicts({ keyConflicts }: RunPart): SQL {
  const codes = textArray(keyConflicts.map(({ code }) => code));
  const conflicts = textArray(keyConflicts.map((conflict) => JSON.stringify(conflict)));
  return sql`array(select conflict from unnest(${codes}, ${conflicts}) as sent (code, conflict)
    where strpos(runs.key_conflicts::text, code) = 0)`;
}

/**
 * Takes this part's ids off the run's list of missing ones, and tops it up from where it ended. So each id of the key
 * is read only once in the life of a run.
 */
function stillMissing(head: RunHead): SQL {
  const listed = sql.raw(`${LIMITS.missingListed}`);
  const hasNotArrived = sql`key_records.id not in (select id from part)
    and (select true from ${runRecords} where run_id = runs.id and id = key_records.id) is null`;
  const after = sql`case when is_first then '' else runs.missing[${listed}] end`;
  return sql`array(
    with still as (select unnest(runs.missing) collate "C" as id where not is_first except select id from part)
    select id from still union all (${idsAfter(head, after, sql`${listed} - (select count(*) from still)`, hasNotArrived)})
    order by id)`;
}

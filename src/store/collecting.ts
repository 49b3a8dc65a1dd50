import { and, eq, isNotNull, isNull, type SQL, sql } from 'drizzle-orm';
import { FORMAT } from '../engine/canonical.ts';
import { LIMITS } from '../limits.ts';
import { type Database, textArray } from './database.ts';
import { lockWorkflow } from './locks.ts';
import { type Content, insertContent, isNamed, isStalled, type RunHead, type StoredRun, selectRuns } from './runs.ts';
import { awaited, keyRecords, runRecords, runs } from './schema.ts';

const REFUSALS_KEPT = sql.raw('20');

/** One request's records, for a run that arrives in parts. */
export interface Part extends Pick<StoredRun, 'notes' | 'inputsChecked' | 'outputsSeen' | 'answered'> {
  records: { id: string; hash: string; body: string }[];
  /** Every output of the config. A run does not complete until each has been seen. */
  outputs: string[];
}

/** Why a part was not taken. `repinned` means that it must be read again, on the run's own key and config. */
export type Obstacle = 'other_version' | 'repinned' | 'conflict' | 'posted_whole' | 'too_large' | 'output_unseen';

export interface Collected {
  run: StoredRun | undefined;
  obstacle: Obstacle | null;
  conflicts: string[];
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
      orm.execute<Pick<Collected, 'obstacle' | 'conflicts'>>(addRecords(head, part, stamp)),
      selectRuns(orm, isNamed(head)),
    ]),
  );
  const [verdict] = rows;
  if (!verdict) return { run: undefined, obstacle: null, conflicts: [], claimed: false };
  return { run, ...verdict, claimed: run?.stamp === stamp };
}

function addRecords(head: RunHead, part: Part, stamp: string): SQL {
  const column = (name: 'id' | 'hash' | 'body') => textArray(part.records.map((record) => record[name]));
  const completes = sql`run.received + added.records = ${head.expected}`;
  return sql`
    with run as (select * from ${runs} where ${isNamed(head)}),
    part as materialized (
      select sent.id collate "C" as id, hash, body,
        (select hash from ${runRecords} where run_id = (select id from run) and id = sent.id collate "C") as known
      from unnest(${column('id')}, ${column('hash')}, ${column('body')}) as sent (id, hash, body)
    ),
    added as (select count(*) as records, coalesce(sum(octet_length(body) + 1), 0) as size from part where known is null),
    verdict as (
      select case
        when ${head.version}::text is not null and run.version is distinct from ${head.version} then 'other_version'
        when run.fingerprint is not null and added.records > 0 then 'posted_whole'
        when run.received > 0 and (run.key, run.config) <> (${head.key}, ${head.config}) then 'repinned'
        when exists (select from part where known <> hash) then 'conflict'
        when added.records = 0 then null
        when run.size + added.size > ${LIMITS.storedBytes} then 'too_large'
        when ${completes} and (run.answered or ${part.answered})
          and not (run.outputs_seen || ${textArray(part.outputsSeen)}) @> ${textArray(part.outputs)} then 'output_unseen'
      end as obstacle from run, added
    ),
    taken as (
      select run.id, run.received = 0 as is_first, ${completes} as is_last, added.*
      from run, added, verdict where obstacle is null and added.records > 0
    ),
    stored as (insert into ${runRecords} select taken.id, part.id, hash, body from taken, part where known is null),
    opened as (
      insert into ${awaited} select (select id from taken), id from (
        select id from ${keyRecords} where workflow_id = ${head.workflowId} and key = ${head.key} except select id from part
      ) as lacking where (select is_first from taken)
    ),
    arrived as (delete from ${awaited} where run_id = (select id from taken) and id = any (array(select id from part))),
    counted as (
      update ${runs} set
        key = ${head.key}, config = ${head.config}, expected = ${head.expected},
        received = runs.received + taken.records, size = runs.size + taken.size,
        notes = array(select distinct unnest(runs.notes || ${textArray(part.notes)})),
        outputs_seen = array(select distinct unnest(runs.outputs_seen || ${textArray(part.outputsSeen)})),
        answered = runs.answered or ${part.answered}, inputs_checked = runs.inputs_checked and ${part.inputsChecked},
        claimed_at = case when is_last then now() end, stamp = case when is_last then ${stamp}::uuid end
      from taken where runs.id = taken.id
    )
    select obstacle, array(select id from part where known <> hash) as conflicts from verdict`;
}

/** Senders swallow errors, so a refusal is kept on its run, which it opens if need be. */
export async function keepRefusal(db: Database, head: RunHead, refusal: string): Promise<void> {
  await db.run((orm) =>
    orm
      .insert(runs)
      .values({ ...head, format: FORMAT, refused: [refusal] })
      .onConflictDoUpdate({
        target: [runs.workflowId, runs.name],
        set: { refused: sql`(excluded.refused || array_remove(runs.refused, ${refusal}))[1:${REFUSALS_KEPT}]` },
        setWhere: isNull(runs.fingerprint),
      }),
  );
}

/** Takes over an expired claim, and says whether it did. */
export async function reclaim(db: Database, run: StoredRun): Promise<boolean> {
  const taken = await db.run((orm) =>
    orm
      .update(runs)
      .set({ claimedAt: sql`now()` })
      .where(and(eq(runs.id, run.id), isStalled))
      .returning({ id: runs.id }),
  );
  return taken.length > 0;
}

/** Empty once the run has been graded. */
export async function collectedRecords(db: Database, run: StoredRun): Promise<string[]> {
  const rows = await db.run((orm) =>
    orm
      .select({ body: runRecords.body })
      .from(runRecords)
      .where(and(eq(runRecords.runId, run.id), isNotNull(runRecords.body))),
  );
  return rows.map((row) => row.body!);
}

/** Grades a run that is still collecting. Of any number of graders, exactly one is told that it did. */
export async function saveGrade(
  db: Database,
  run: StoredRun,
  content: Content,
): Promise<{ run: StoredRun | undefined; graded: boolean }> {
  const stamp = crypto.randomUUID();
  const [, , [saved]] = await db.run((orm) =>
    orm.batch([
      lockWorkflow(orm, run.workflowId, 'key share'),
      orm.execute(sql`
        with written as (
          update ${runs} set fingerprint = ${content.fingerprint}, result = ${JSON.stringify(content.result)},
            size = ${content.size}, refused = '{}', stamp = ${stamp}
          where id = ${run.id} and fingerprint is null returning id, workflow_id
        ), cleared as (
          update ${runRecords} set body = null where run_id = (select id from written)
        ) ${insertContent(content)}`),
      selectRuns(orm, eq(runs.id, run.id)),
    ]),
  );
  return { run: saved, graded: saved?.stamp === stamp };
}

import { sql } from 'drizzle-orm';
import { DAYS_WATCHED } from '../../engine/live/alerts/history.ts';
import { insertActivity } from '../activity.ts';
import type { Database } from '../database.ts';
import { bytesOf } from '../fragments.ts';
import { type Author, configs, workflows } from '../schema.ts';
import { liveArrivals, liveDraws, liveLabels, liveRecords, liveRounds, liveStreams } from './schema.ts';
import { withStreamLocked } from './streams.ts';

export type DueStream = {
  id: string;
  name: string;
  configBody: string;
  /** A week begins at the latest draw or, before the first, when the first record arrived. */
  weekBegan: string;
};

const INPUTS_AT_ONCE = 10_000;
const ERASABLE_BYTES = bytesOf('input', 'fields');
const WITHOUT_INPUT = sql`input = null, fields = null, arrived_early_at = null`;

/** Takes a stream that has not been looked after in this hour. Ticks can overlap, and each stream goes to one. */
export async function claimStream(db: Database, hour: number): Promise<DueStream | undefined> {
  const { rows } = await db.runOnce((orm) =>
    orm.execute<DueStream>(sql`
      with due as materialized (
        select workflow_id from ${liveStreams} where records > 0 and watched_hour is distinct from ${hour}
        order by watched_hour nulls first limit 1 for update skip locked
      ),
      claimed as (
        update ${liveStreams} set watched_hour = ${hour} where workflow_id = (select workflow_id from due) returning *
      )
      select id, name, (select body from ${configs} where workflow_id = id and fingerprint = config) as "configBody",
        to_json(coalesce((select max(created_at) from ${liveRounds} where workflow_id = id), first_received_at)) as "weekBegan"
      from claimed join ${workflows} on id = workflow_id`),
  );
  return rows[0];
}

/** Erases some inputs that are dated or that arrived before this time, if never drawn. Says whether more may be left. */
export async function eraseOldInputs(db: Database, workflowId: string, before: Date): Promise<boolean> {
  const cutOff = sql`${before.toISOString()}::timestamptz`;
  const erasable = sql`
    select ctid as place, at, ${ERASABLE_BYTES} as bytes from ${liveRecords} as record
    where workflow_id = ${workflowId} and ${ERASABLE_BYTES} > 0
      and (select true from ${liveDraws} where workflow_id = ${workflowId} and id = record.id limit 1) is null`;
  const statement = sql`
    with old as materialized (
      ${erasable} and at < ${cutOff} and at >= (select oldest_input_at from ${liveStreams} where workflow_id = ${workflowId})
      order by at limit ${INPUTS_AT_ONCE}
    ),
    due as materialized (
      select * from old union (${erasable} and arrived_early_at < ${cutOff} limit ${INPUTS_AT_ONCE})
    ),
    erased as (update ${liveRecords} set ${WITHOUT_INPUT} where ctid = any (array(select place from due))),
    progress as (select case when count(*) = ${INPUTS_AT_ONCE} then max(at) else ${cutOff} end as reached from old)
    update ${liveStreams} set record_bytes = record_bytes - (select coalesce(sum(bytes), 0) from due),
      oldest_input_at = greatest(oldest_input_at, reached)
    from progress where workflow_id = ${workflowId} returning (select count(*) from due) >= ${INPUTS_AT_ONCE} as more`;
  const [row] = await db.run((orm) => withStreamLocked<{ more: boolean }>(orm, workflowId, statement));
  return row!.more;
}

export async function eraseInput(db: Database, workflowId: string, id: string, author: Author): Promise<void> {
  const isThis = sql`workflow_id = ${workflowId} and id = ${id}`;
  const statement = sql`
    with record as (select ${ERASABLE_BYTES} as bytes from ${liveRecords} where ${isThis}),
    erased as (
      update ${liveRecords} set ${WITHOUT_INPUT} where ${isThis} and ${ERASABLE_BYTES} > 0 returning workflow_id
    ),
    counted as (update ${liveStreams} set record_bytes = record_bytes - bytes from record where workflow_id = ${workflowId})
    ${insertActivity(sql`erased`, { action: 'live_input_erased', subject: id }, author)}`;
  await db.run((orm) => withStreamLocked(orm, workflowId, statement));
}

/**
 * The weeks of arrivals are counted back from the last one, so that `records_stopped` stays open however long the
 * silence lasts.
 */
export async function forgetOldHistory(db: Database, workflowId: string, now: Date): Promise<void> {
  const watched = sql`make_interval(days => ${DAYS_WATCHED + 1})`;
  const labels = sql`
    delete from ${liveLabels} where workflow_id = ${workflowId} and day < ${now.toISOString()}::timestamptz - ${watched}`;
  const arrivals = sql`
    delete from ${liveArrivals} where workflow_id = ${workflowId}
      and hour < (select last_received_at from ${liveStreams} where workflow_id = ${workflowId}) - ${watched}`;
  await db.run((orm) => withStreamLocked(orm, workflowId, labels, arrivals));
}

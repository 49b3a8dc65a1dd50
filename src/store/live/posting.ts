import { type SQL, sql } from 'drizzle-orm';
import type { StoredLiveRecord } from '../../engine/live/record.ts';
import type { Stratum } from '../../engine/live/strata.ts';
import type { Database } from '../database.ts';
import { bytesOf, textArray } from '../fragments.ts';
import { liveArrivals, liveLabels, liveRecords, liveStreams } from './schema.ts';
import { nextRoundOf, withStreamLocked } from './streams.ts';
import { addToTallies, startOf } from './tallies.ts';

export interface NewRecord extends StoredLiveRecord {
  id: string;
  at: Date;
  route: string;
  stratum: Stratum;
  failed: boolean;
  /** A repeat in another format has the same `asRead`, and a repeat under another config has the same `asSent`. */
  digests: [asRead: string, asSent: string];
  labels: readonly (readonly [output: string, value: string])[];
}

interface Post {
  workflowId: string;
  version: string | undefined;
  receivedAt: Date;
  /** This is a digest of the conditions by which the post's suspects were flagged. */
  flaggedBy: string;
  records: readonly NewRecord[];
}

type Posted = {
  /** Only new records count as received. */
  received: number;
  /** If any id is already stored with other content, nothing was stored. */
  conflicts: string[];
};

/** Besides its texts, a record takes this much for its other columns and its entries in three indexes. */
const ROW_BYTES = sql.raw('320');

const DIFFERS = sql`not (string_to_array(known, ' ') && string_to_array(digest, ' '))`;

/** Stores the new records and counts them, all or none, in one round trip. */
export async function insertRecords(db: Database, post: Post): Promise<Posted> {
  const statement = sql`
    with ${sortOutRepeats(post)}, ${storeFresh(post)}, ${countFresh(post)}
    select (select records from added) as received, array(select id from sent where ${DIFFERS}) as conflicts`;
  const [row] = await db.run((orm) => withStreamLocked<Posted>(orm, post.workflowId, statement));
  return row!;
}

function sortOutRepeats({ workflowId, version = '', records }: Post): SQL {
  // None of these texts holds a raw line feed or tab, as JSON escapes both. One long text is far quicker to send than a list.
  const column = (textOf: (record: NewRecord) => string): SQL =>
    sql`string_to_array(${records.map(textOf).join('\n')}, chr(10), '')`;
  return sql`
    sent as materialized (
      select sent.*, to_timestamp(seconds) as at, (
        select digest from ${liveRecords} where workflow_id = ${workflowId} and id = sent.id collate "C") as known
      from unnest(
        ${textArray(records.map(({ id }) => id))},
        ${column(({ at }) => `${at.getTime() / 1000}`)}::float8[],
        ${column(({ route }) => JSON.stringify(route))},
        ${column(({ stratum }) => stratum)},
        ${column(({ failed }) => (failed ? 't' : 'f'))}::boolean[],
        ${column(({ digests }) => digests.join(' '))},
        ${column(({ body }) => body)},
        ${column(({ input }) => input ?? '')},
        ${column(({ fields }) => fields ?? '')},
        ${column(({ labels }) => labels.map((label) => JSON.stringify(label)).join('\t'))}
      ) as sent (id, seconds, route, stratum, failed, digest, body, input, fields, labels)
    ),
    fresh as not materialized (
      select *, ${nextRoundOf(workflowId)} as round, ${version}::text as version
      from sent where known is null and not exists (select from sent where ${DIFFERS})
    )`;
}

function storeFresh({ workflowId, receivedAt }: Post): SQL {
  const now = sql`${receivedAt.toISOString()}::timestamptz`;
  return sql`
    stored as (
      insert into ${liveRecords}
        (workflow_id, at, arrived_early_at, round, failed, id, version, route, stratum, digest, body, input, fields)
      select ${workflowId}::uuid, at, case when at > ${now} then ${now} end,
        round, failed, id, version, route, stratum, digest, body, input, fields from fresh
    )`;
}

function countFresh({ workflowId, receivedAt, flaggedBy }: Post): SQL {
  const now = sql`${receivedAt.toISOString()}::timestamptz`;
  return sql`
    added as (
      select count(*)::int as records, sum(${ROW_BYTES} + ${bytesOf('body', 'input', 'fields')}) as bytes, min(at) as oldest
      from fresh
    ),
    tallied as (${addToTallies(workflowId, sql`select *, 1 as change from fresh`)}),
    labelled as (
      insert into ${liveLabels} (workflow_id, day, label, records)
      select ${workflowId}::uuid, ${startOf('day', sql`at`)}, label, count(*)
      from (select at, unnest(string_to_array(labels, chr(9))) as label from fresh) as labels group by 2, 3
      on conflict (workflow_id, day, label) do update set records = live_labels.records + excluded.records
    ),
    arrived as (
      insert into ${liveArrivals} (workflow_id, hour, records)
      select ${workflowId}::uuid, ${startOf('hour', now)}, records from added where records > 0
      on conflict (workflow_id, hour) do update set records = live_arrivals.records + excluded.records
    ),
    counted as (
      update ${liveStreams} set
        records = live_streams.records + added.records, record_bytes = record_bytes + added.bytes,
        oldest_input_at = least(oldest_input_at, added.oldest),
        first_received_at = least(first_received_at, ${now}), last_received_at = greatest(last_received_at, ${now}),
        stale_after = case when flagged_by <> ${flaggedBy} then '' else stale_after end, flagged_by = ${flaggedBy}
      from added where workflow_id = ${workflowId} and added.records > 0
    )`;
}

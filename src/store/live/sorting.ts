import { type SQL, sql } from 'drizzle-orm';
import type { RouteMeanings, Stratum } from '../../engine/live/strata.ts';
import type { Database } from '../database.ts';
import { bytesOf, rowsThatFit, textArray } from '../fragments.ts';
import { isMisplaced } from './meanings.ts';
import { liveRecords, liveStreams, liveTallies } from './schema.ts';
import { nextRoundOf, type Stream, withStreamLocked } from './streams.ts';
import { addToTallies } from './tallies.ts';

// A record's stratum can change with the config, but only until a round covers it as one that went out.

type Unsorted = { id: string; stratum: Stratum; body: string; fields: string | null };
export type Move = Pick<Unsorted, 'id' | 'stratum'>;

type Flagging = Pick<Stream, 'flaggedBy' | 'staleAfter'>;

const RECORDS_AT_ONCE = 5_000;

export async function roundsWithMisplaced(
  db: Database,
  workflowId: string,
  meanings: RouteMeanings,
): Promise<number[]> {
  const rows = await db.execute<{ round: number }>(sql`
    select distinct round from ${liveTallies}
    where workflow_id = ${workflowId} and records > 0 and ${isMisplaced(workflowId, meanings)}`);
  return rows.map(({ round }) => round);
}

/** Lists a round's next records, by id, whose route has been given another meaning since they arrived. */
export function listMisplaced(
  db: Database,
  workflowId: string,
  meanings: RouteMeanings,
  { round, after }: { round: number; after: string },
): Promise<Unsorted[]> {
  const where = sql`round = ${round} and ${isMisplaced(workflowId, meanings)} and id > ${after}`;
  return listUnsorted(db, workflowId, where);
}

/** Lists the next records, by id, that went out and that no round covers yet. */
export function listUndrawn(db: Database, workflowId: string, after: string): Promise<Unsorted[]> {
  const where = sql`round = ${nextRoundOf(workflowId)} and stratum in ('plain', 'suspect') and id > ${after}`;
  return listUnsorted(db, workflowId, where);
}

export async function moveRecords(db: Database, workflowId: string, moves: readonly Move[]): Promise<void> {
  await db.run((orm) => withStreamLocked(orm, workflowId, move(workflowId, moves, sql`true`)));
}

/** Moves a page of records and notes how far the flagging has come, unless another request has got further. */
export async function saveFlagging(
  db: Database,
  workflowId: string,
  moves: readonly Move[],
  { before, after }: { before: Flagging; after: Flagging },
): Promise<void> {
  const isAsBefore = sql`workflow_id = ${workflowId}
    and (flagged_by, stale_after) is not distinct from (${before.flaggedBy}::text, ${before.staleAfter}::text)`;
  const moving = move(workflowId, moves, sql`exists (select from ${liveStreams} where ${isAsBefore})`);
  const progress = sql`
    update ${liveStreams} set flagged_by = ${after.flaggedBy}, stale_after = ${after.staleAfter} where ${isAsBefore}`;
  await db.run((orm) => withStreamLocked(orm, workflowId, moving, progress));
}

function listUnsorted(db: Database, workflowId: string, where: SQL): Promise<Unsorted[]> {
  const records = sql`
    select id, stratum, body, fields, ${bytesOf('body', 'fields')} as bytes from ${liveRecords}
    where workflow_id = ${workflowId} and ${where} order by id limit ${RECORDS_AT_ONCE}`;
  return db.execute<Unsorted>(rowsThatFit(records, sql`id`));
}

/** A record that was not known to have gone out was covered by no round, so it joins the next. */
function move(workflowId: string, moves: readonly Move[], isAllowed: SQL): SQL {
  const [ids, strata] = [textArray(moves.map(({ id }) => id)), textArray(moves.map(({ stratum }) => stratum))];
  const nextRound = nextRoundOf(workflowId);
  const changes = sql`
    select at, version, route, failed, round, stratum, -1 as change from moving union all
    select at, version, route, failed, ${nextRound}, new_stratum, 1 from moving`;
  return sql`
    with moving as materialized (
      select record.*, new_stratum from unnest(${ids}, ${strata}) as moves (id, new_stratum), lateral (
        select ctid as place, at, version, route, failed, round, stratum from ${liveRecords}
        where workflow_id = ${workflowId} and id = moves.id collate "C" limit 1) as record
      where ${isAllowed} and stratum <> new_stratum and (stratum in ('unknown', 'held') or round = ${nextRound})
    ),
    moved as (
      update ${liveRecords} set stratum = new_stratum, round = ${nextRound}
      from moving where live_records.ctid = place and live_records.ctid = any (array(select place from moving))
    )
    ${addToTallies(workflowId, changes)}`;
}

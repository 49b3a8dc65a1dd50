import { and, desc, eq, getTableColumns, type SQL, sql } from 'drizzle-orm';
import { LIMITS } from '../../limits.ts';
import type { Database } from '../database.ts';
import { bytesOf, olderThan, rowsThatFit, textArray } from '../fragments.ts';
import { workflows } from '../schema.ts';
import { liveDraws, liveRecords, liveRounds } from './schema.ts';

export type StoredRound = typeof liveRounds.$inferSelect & { checked: number; isLatest: boolean };

export type StoredDraw = { position: number; id: string; stratum: string; body: string; input: string | null };

export type LatestRound = { workflow: string; size: number; unchecked: number };

type ClaimedDraw = { round: number; size: number; unchecked: number; record: StoredDraw | null };

export function listRounds(db: Database, workflowId: string, limit: number, before?: number): Promise<StoredRound[]> {
  const checked = sql<number>`(
    select count(verdict)::int from ${liveDraws} where workflow_id = ${workflowId} and round = live_rounds.number)`;
  const isLatest = sql<boolean>`live_rounds.number = ${latestRoundOf(workflowId)}`;
  return db.run((orm) =>
    orm
      .select({ ...getTableColumns(liveRounds), checked, isLatest })
      .from(liveRounds)
      .where(and(eq(liveRounds.workflowId, workflowId), olderThan(liveRounds.number, before)))
      .orderBy(desc(liveRounds.number))
      .limit(limit),
  );
}

/** Lists a round's records in checking order. If they are large, a page ends before its limit. */
export function listDrawn(
  db: Database,
  { workflowId, number }: Pick<StoredRound, 'workflowId' | 'number'>,
  limit: number,
  after: number,
): Promise<StoredDraw[]> {
  const draws = sql`
    select * from ${liveDraws} where workflow_id = ${workflowId} and round = ${number} and position > ${after}::bigint
    order by position limit ${limit}`;
  return db.execute<StoredDraw>(rowsThatFit(withRecords(draws), sql`position`));
}

/**
 * Hands over the first unchecked record that nobody else holds, or the one that this holder has already. It gives
 * nothing if there is no such round.
 */
export async function claimNextDraw(
  db: Database,
  workflowId: string,
  number: number | undefined,
  holder: string,
): Promise<ClaimedDraw | undefined> {
  const round = number === undefined ? latestRoundOf(workflowId) : sql`${number}::int`;
  const unchecked = sql`workflow_id = ${workflowId} and round = ${round} and verdict is null`;
  const [row] = await db.execute<ClaimedDraw>(sql`
    with free as materialized (
      select position from ${liveDraws} where ${unchecked} and (holder is null or holder = ${holder} or held_until < now())
      order by holder is distinct from ${holder}, position limit 1 for update skip locked
    ),
    taken as (
      update ${liveDraws} set holder = ${holder}, held_until = now() + make_interval(mins => ${LIMITS.checkHoldMinutes})
      where ${unchecked} and position = (select position from free) returning *
    )
    select number as round, size, (select count(*)::int from ${liveDraws} where ${unchecked}) as unchecked,
      (select to_json(record) from (${withRecords(sql`select * from taken`)}) as record) as record
    from ${liveRounds} where workflow_id = ${workflowId} and number = ${round}`);
  return row;
}

export async function findDrawn(db: Database, workflowId: string, id: string): Promise<StoredDraw | undefined> {
  const draw = sql`select * from ${liveDraws} where workflow_id = ${workflowId} and id = ${id} order by round desc limit 1`;
  return (await db.execute<StoredDraw>(withRecords(draw)))[0];
}

/** Lists the next of these records, by id, that were drawn as having gone out. */
export function listDrawnAmong(db: Database, workflowId: string, ids: string[], after: string): Promise<StoredDraw[]> {
  const draws = sql`
    select * from ${liveDraws}
    where workflow_id = ${workflowId} and id = any (${textArray(ids)}) and id > ${after} and stratum <> 'held'`;
  return db.execute<StoredDraw>(rowsThatFit(withRecords(draws), sql`id`));
}

/** Lists the latest round of each of a team's workflows that has one. */
export function listLatestRounds(db: Database, teamId: string): Promise<LatestRound[]> {
  return db.execute<LatestRound>(sql`
    select name as workflow, latest.size, (
      select count(*)::int from ${liveDraws}
      where workflow_id = workflows.id and round = latest.number and verdict is null) as unchecked
    from ${workflows}, lateral (
      select number, size from ${liveRounds} where workflow_id = workflows.id order by number desc limit 1) as latest
    where team_id = ${teamId} order by name`);
}

export function latestRoundOf(workflowId: string): SQL {
  return sql`(select max(number) from ${liveRounds} where workflow_id = ${workflowId})`;
}

/** The limit makes Postgres look each record up by its id, however few it believes the workflow to have. */
function withRecords(draws: SQL): SQL {
  return sql`
    select position, id, stratum, body, input, ${bytesOf('body', 'input')} as bytes
    from (${draws}) as draw, lateral (
      select body, input from ${liveRecords} where workflow_id = draw.workflow_id and id = draw.id limit 1) as record`;
}

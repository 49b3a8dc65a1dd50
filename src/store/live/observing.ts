import { type SQL, sql } from 'drizzle-orm';
import type { Correction } from '../../engine/live/correction.ts';
import type { DatedRound, Observed, Period } from '../../engine/live/statement.ts';
import type { RouteMeanings } from '../../engine/live/strata.ts';
import { LIMITS } from '../../limits.ts';
import type { Database } from '../database.ts';
import { bytesOf, jsonList, rowsThatFit } from '../fragments.ts';
import { isMisplaced, isNoLongerOut, stratumNow } from './meanings.ts';
import { latestRoundOf } from './rounds.ts';
import { liveChecks, liveDraws, liveRecords, liveRounds, liveTallies } from './schema.ts';
import { countsIn, liesIn } from './tallies.ts';

interface FoundError {
  round: number;
  body: string;
  correction: Correction;
}

export type Observation = Pick<Observed, 'traffic' | 'noLongerOut'> & {
  rounds: DatedRound[];
  errors: FoundError[];
  hasMisplaced: boolean;
};

/**
 * Reads all that the live statement is worked out from. It is one query, so its parts agree whatever is being posted.
 */
export async function observePeriod(
  db: Database,
  workflowId: string,
  period: Period,
  meanings: RouteMeanings,
): Promise<Observation> {
  const noLongerOut = sql`
    select route::json, sum(records) as records from counts where ${isNoLongerOut(meanings)}
    group by counts.route order by 2 desc, counts.route`;
  const [row] = await db.execute<Observation>(sql`
    with counts as materialized (
      select round, route, stratum, sum(records) as records, sum(failed) as failed
      from (${countsIn(workflowId, period)}) as counts group by round, route, stratum having sum(records) > 0
    ),
    traffic as (
      select route::json, ${stratumNow(meanings)} as stratum, sum(records) as records, sum(failed) as failed
      from counts group by counts.route, 2
    ),
    sizes as (${sizesOfRounds(sql`counts`, meanings)})
    select ${jsonList(sql`select * from traffic`)} as traffic, ${jsonList(noLongerOut)} as "noLongerOut",
      ${jsonList(roundsWithDraws(workflowId, period, meanings))} as rounds,
      ${jsonList(errorsFound(workflowId, period, meanings))} as errors,
      exists (select from counts where ${isMisplaced(workflowId, meanings)}) as "hasMisplaced"`);
  return row!;
}

/** Takes rows with a round, a route, a stratum and a count of records. */
export function sizesOfRounds(counts: SQL, meanings: RouteMeanings): SQL {
  return sql`
    select round as number, coalesce(sum(records) filter (where stratum = 'plain'), 0) as plain,
      coalesce(sum(records) filter (where stratum = 'suspect'), 0) as suspect
    from ${counts} where ${stratumNow(meanings)} in ('plain', 'suspect') group by round`;
}

/** Selects the rounds that are named in `sizes`, which the enclosing query must define, oldest first. */
export function roundsWithDraws(workflowId: string, period: Period, meanings: RouteMeanings): SQL {
  const drawn = sql`
    select ${stratumNow(meanings)} as stratum, verdict, ${liesIn(period, sql`at`)} as "inPeriod" from ${liveDraws}
    where workflow_id = ${workflowId} and round = number order by position`;
  const covers = sql`covers - (
    select coalesce(sum(records), 0) from ${liveTallies}
    where workflow_id = ${workflowId} and round = number and ${isNoLongerOut(meanings)})`;
  return sql`
    select number, ${covers} as covers, created_at as "drawnAt", number = ${latestRoundOf(workflowId)} as "isLatest",
      json_build_object('plain', plain, 'suspect', suspect) as "inPeriod", ${jsonList(drawn)} as drawn
    from sizes join ${liveRounds} using (number) where workflow_id = ${workflowId} order by number`;
}

function errorsFound(workflowId: string, period: Period, meanings: RouteMeanings): SQL {
  const isThis = sql`workflow_id = ${workflowId} and id = draw.id`;
  const errors = sql`
    select round, position, body, correction, ${bytesOf('body', 'correction')} as bytes
    from (
      select round, position, id from ${liveDraws}
      where workflow_id = ${workflowId} and round = any (array(select number from sizes))
        and verdict = 'needed_a_person' and ${stratumNow(meanings)} <> 'held' and ${liesIn(period, sql`at`)}
      order by round desc, position limit ${LIMITS.livePatterns.errors}
    ) as draw,
    lateral (select body from ${liveRecords} where ${isThis} limit 1) as record,
    lateral (select correction from ${liveChecks} where ${isThis} order by sequence desc limit 1) as latest`;
  return sql`select round, body, correction::json from (${rowsThatFit(errors, sql`round desc, position`)}) as errors`;
}

import { type SQL, sql } from 'drizzle-orm';
import type { RouteMeanings } from '../../engine/live/strata.ts';
import { textArray } from '../fragments.ts';
import { nextRoundOf } from './streams.ts';

// A record is stored with the stratum that its route meant on arrival, and the config can give the route another meaning.
// These conditions fit any row that has a route and a stratum: a record, a tally or a draw.

/** A misplaced row has to move to the stratum that its route now means, and with that to the next round. */
export function isMisplaced(workflowId: string, meanings: RouteMeanings): SQL {
  return sql`(
    stratum = 'unknown' and ${tookOneOf(meanings.held)}
    or stratum in ('unknown', 'held') and ${tookOneOf(meanings.out)}
    or ${isNoLongerOut(meanings)} and round = ${nextRoundOf(workflowId)})`;
}

export function isNoLongerOut({ held }: RouteMeanings): SQL {
  return sql`(stratum in ('plain', 'suspect') and ${tookOneOf(held)})`;
}

/** A record that a round covers is never moved out of it, so that its checks count again if the meaning is put back. */
export function stratumNow(meanings: RouteMeanings): SQL {
  return sql`case when ${isNoLongerOut(meanings)} then 'held' else stratum end`;
}

function tookOneOf(routes: readonly string[]): SQL {
  return sql`route = any (${textArray(routes.map((route) => JSON.stringify(route)))})`;
}

import { asc, inArray, type SQL, sql } from 'drizzle-orm';
import { DAYS_WATCHED } from '../../engine/live/alerts/history.ts';
import { ROUNDS_WATCHED } from '../../engine/live/alerts/over-limit.ts';
import type { History } from '../../engine/live/alerts/traffic.ts';
import { LEAST_DECIDED, type RoundWithDraws } from '../../engine/live/rounds.ts';
import type { RouteMeanings } from '../../engine/live/strata.ts';
import type { Message } from '../../engine/schemas/figures.ts';
import { DAY_MS } from '../../engine/time.ts';
import { insertActivity } from '../activity.ts';
import type { Database } from '../database.ts';
import { jsonList } from '../fragments.ts';
import { insertEvents } from '../outbox.ts';
import type { Author } from '../schema.ts';
import type { WorkflowEvent } from '../webhooks-schema.ts';
import { stratumNow } from './meanings.ts';
import { roundsWithDraws, sizesOfRounds } from './observing.ts';
import { liveAlerts, liveArrivals, liveDraws, liveLabels, liveRounds, liveStreams, liveTallies } from './schema.ts';
import { withStreamLocked } from './streams.ts';
import { startOf } from './tallies.ts';

export type StoredAlert = typeof liveAlerts.$inferSelect;

export type Watched = {
  revision: number;
  open: Message[];
  rounds: RoundWithDraws[];
  history: Omit<History, 'currentHour'> | null;
};

interface AlertChanges {
  workflowId: string;
  /** The changes were worked out from this revision of the stream. */
  revision: number;
  author: Author;
  now: Date;
  open: readonly Message[];
  closed: readonly Message[];
}

/** A free vocabulary can have any number of values. Only those on this many records of the last week can be common. */
const LABELS_WATCHED = { most: 300, leastRecords: 10 };

/** Reads all that the alerts are worked out from. The history of traffic is read only when `until` is given. */
export async function observeAlerts(
  db: Database,
  workflowId: string,
  meanings: RouteMeanings,
  until?: Date,
): Promise<Watched | undefined> {
  const open = sql`select code, message from ${liveAlerts} where workflow_id = ${workflowId}`;
  const [row] = await db.execute<Watched>(sql`
    with tallies as (
      select * from ${liveTallies} where workflow_id = ${workflowId} and round = any (array(${roundsThatMayCount(workflowId)}))
    ),
    sizes as (${sizesOfRounds(sql`tallies`, meanings)})
    select revision, ${jsonList(open)} as open, ${jsonList(roundsWithDraws(workflowId, {}, meanings))} as rounds,
      ${until ? historyOf(workflowId, meanings, until) : sql`null`} as history
    from ${liveStreams} where workflow_id = ${workflowId}`);
  return row;
}

/**
 * Opens and closes alerts, each once and with its line in Activity. Nothing is written if a draw or a check has come
 * since, as that request works them out afresh.
 */
export async function saveAlerts(db: Database, changes: AlertChanges): Promise<void> {
  const { workflowId, revision, author, now, open, closed } = changes;
  const current = sql`${liveStreams} where workflow_id = ${workflowId} and revision = ${revision}`;
  const isStored = (code: string): SQL => sql`workflow_id in (select workflow_id from ${current}) and code = ${code}`;
  const announced = (change: 'opened' | 'closed', { code, message }: Message): SQL => sql`
    logged as (${insertActivity(sql`changed`, { action: `alert_${change}`, subject: code, detail: message }, author)})
    ${insertEvents(db, sql`changed`, [eventOf(change, { code, message })])}`;
  const closings = closed.map(
    (alert) => sql`
      with changed as (delete from ${liveAlerts} where ${isStored(alert.code)} returning workflow_id),
      ${announced('closed', alert)}`,
  );
  const openings = open.map(
    (alert) => sql`
      with reworded as (update ${liveAlerts} set message = ${alert.message} where ${isStored(alert.code)}),
      changed as (
        insert into ${liveAlerts} (workflow_id, code, message, since)
        select workflow_id, ${alert.code}, ${alert.message}, ${now.toISOString()}::timestamptz from ${current}
          and not exists (select from ${liveAlerts} where ${isStored(alert.code)})
        returning workflow_id
      ),
      ${announced('opened', alert)}`,
  );
  await db.run((orm) => withStreamLocked(orm, workflowId, ...closings, ...openings));
}

export function listAlerts(db: Database, workflowIds: string[]): Promise<StoredAlert[]> {
  const { workflowId, since, code } = liveAlerts;
  const where = inArray(workflowId, workflowIds);
  return db.run((orm) => orm.select().from(liveAlerts).where(where).orderBy(asc(since), asc(code)));
}

function eventOf(change: 'opened' | 'closed', { code, message }: Message): WorkflowEvent {
  const summary = change === 'opened' ? message : `This alert has closed: ${message}`;
  return { type: `alert.${change}`, summary, page: '/live', fields: { code, message } };
}

/**
 * Picks the rounds with enough decided checks, of which the engine decides which count. One more is read than it looks
 * at, as the latest may still be open.
 */
function roundsThatMayCount(workflowId: string): SQL {
  return sql`
    select number from ${liveRounds} where workflow_id = ${workflowId} and (
      select count(*) filter (where verdict <> 'cant_tell') >= case when count(*) = covers then 1 else ${LEAST_DECIDED} end
      from ${liveDraws} where workflow_id = ${workflowId} and round = number and stratum <> 'held')
    order by number desc limit ${ROUNDS_WATCHED + 1}`;
}

function historyOf(workflowId: string, meanings: RouteMeanings, until: Date): SQL {
  const daysAgo = (days: number): SQL =>
    startOf('day', sql`${new Date(until.getTime() - days * DAY_MS).toISOString()}::timestamptz`);
  const isWithin = (days: number, time: SQL): SQL =>
    sql`workflow_id = ${workflowId} and ${time} between ${daysAgo(days)} and ${until.toISOString()}`;
  const tallies = sql`${liveTallies} where ${isWithin(DAYS_WATCHED, sql`hour`)} and records > 0`;
  const hourNumber = sql`(extract(epoch from hour) / 3600)::int as hour`;
  const hours = sql`
    select ${hourNumber}, sum(records) as records, sum(failed) as failed,
      coalesce(sum(records) filter (where ${stratumNow(meanings)} in ('plain', 'suspect')), 0) as out,
      coalesce(sum(records) filter (where stratum = 'unknown'), 0) as unknown
    from ${tallies} group by live_tallies.hour order by 1`;
  const unknownRoutes = sql`
    select route::json from ${tallies} and stratum = 'unknown'
    group by live_tallies.route order by max(hour) desc, sum(records) desc limit 10`;
  const arrivals = sql`select ${hourNumber}, records from ${liveArrivals} where workflow_id = ${workflowId} order by 1`;
  const labels = sql`
    select (extract(epoch from day) / 86400)::int as day, label::json, records from ${liveLabels}
    where ${isWithin(DAYS_WATCHED, sql`day`)} and label in (
      select label from ${liveLabels} where ${isWithin(7, sql`day`)} group by label
      having sum(records) >= ${LABELS_WATCHED.leastRecords} order by max(records) desc limit ${LABELS_WATCHED.most})`;
  return sql`json_build_object(
    'hours', ${jsonList(hours)}, 'arrivals', ${jsonList(arrivals)}, 'values', ${jsonList(labels)},
    'unknownRoutes', array(${unknownRoutes}))`;
}

import { type SQL, sql } from 'drizzle-orm';
import type { Period } from '../../engine/live/statement.ts';
import { HOUR_MS, hourOf, startOfHour } from '../../engine/time.ts';
import { liveRecords, liveTallies } from './schema.ts';

/** Unlike `date_trunc`, this does not depend on the session's time zone. */
export function startOf(unit: 'hour' | 'day', time: SQL): SQL {
  return sql`date_bin(${sql.raw(`'1 ${unit}'`)}, ${time}, 'epoch')`;
}

/** Counts rows of records into the tallies. Each has a `change`, which is 1 for one that comes and -1 for one that goes. */
export function addToTallies(workflowId: string, rows: SQL): SQL {
  return sql`
    insert into ${liveTallies} (workflow_id, hour, round, version, route, stratum, records, failed)
    select ${workflowId}::uuid, ${startOf('hour', sql`at`)}, round, version, route, stratum,
      sum(change), sum(change * failed::int)
    from (${rows}) as changes group by 2, 3, 4, 5, 6
    on conflict on constraint live_tallies_pk do update
    set records = live_tallies.records + excluded.records, failed = live_tallies.failed + excluded.failed`;
}

/**
 * Selects rows that add up to exactly a period's records: tallies for its whole hours, and records for any part of an
 * hour.
 */
export function countsIn(workflowId: string, { from, to, version }: Period): SQL {
  const wholeFrom = from && startOfHour(Math.ceil(from.getTime() / HOUR_MS));
  const wholeTo = to && startOfHour(hourOf(to));
  const isWithinOneHour = wholeFrom && wholeTo && wholeFrom > wholeTo;
  const start = { from, to: wholeFrom };
  const end = { from: wholeTo, to };
  const parts = isWithinOneHour ? [{ from, to }] : [start, end];
  const ofParts = parts
    .filter((part) => part.from && part.to && part.from < part.to)
    .map(
      (part) => sql`
        select round, route, stratum, 1, failed::int from ${liveRecords}
        where workflow_id = ${workflowId} and ${liesIn({ ...part, version }, sql`at`)}`,
    );
  const ofWholeHours = sql`
    select round, route, stratum, records, failed from ${liveTallies}
    where workflow_id = ${workflowId} and ${liesIn({ from: wholeFrom, to: wholeTo, version }, sql`hour`)}`;
  return sql.join([ofWholeHours, ...ofParts], sql` union all `);
}

export function liesIn({ from, to, version }: Period, time: SQL): SQL {
  const tests = [
    from && sql`${time} >= ${from.toISOString()}`,
    to && sql`${time} < ${to.toISOString()}`,
    version === undefined ? undefined : sql`version = ${version}`,
  ];
  return sql.join([sql`true`, ...tests.filter((test) => test !== undefined)], sql` and `);
}

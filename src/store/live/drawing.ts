import { type SQL, sql } from 'drizzle-orm';
import type { StratumSizes } from '../../engine/live/strata.ts';
import { insertActivity } from '../activity.ts';
import type { Database } from '../database.ts';
import { textArray } from '../fragments.ts';
import { insertEvents } from '../outbox.ts';
import { liveDraws, liveRecords, liveRounds, liveStreams, liveTallies } from './schema.ts';
import { raiseRevision, withStreamLocked } from './streams.ts';

// A draw has two steps, because how many to take from each stratum can be worked out only once no more can join it.

type RoundToStore = Omit<typeof liveRounds.$inferSelect, 'stamp'>;

type Sealed = StratumSizes & { number: number };

/**
 * Sends later records on to the round after this one, and says what this one holds. A round that was sealed and never
 * drawn, as when a Worker dies between the steps, is found again. Gives nothing if none of these strata has a record.
 */
export async function sealRound(db: Database, workflowId: string, strata: string[]): Promise<Sealed | undefined> {
  const sizeOf = (stratum: keyof StratumSizes): SQL =>
    sql`coalesce(sum(records) filter (where stratum = ${stratum}), 0)::int`;
  const statement = sql`
    with due as (select coalesce(max(number), 0) + 1 as number from ${liveRounds} where workflow_id = ${workflowId}),
    tallies as (select * from ${liveTallies} where workflow_id = ${workflowId} and round = (select number from due)),
    sealed as (
      update ${liveStreams} set next_round = number + 1 from due where workflow_id = ${workflowId}
        and (next_round > number or exists (select from tallies where records > 0 and stratum = any (${textArray(strata)})))
      returning number
    )
    select number, sizes.* from sealed, (
      select ${sizeOf('plain')} as plain, ${sizeOf('suspect')} as suspect, ${sizeOf('held')} as held from tallies
    ) as sizes`;
  const [row] = await db.run((orm) => withStreamLocked<Sealed>(orm, workflowId, statement));
  return row;
}

/** Draws a sealed round, and says whether this request did. Of several that try at once, one does. */
export async function insertRound(
  db: Database,
  round: RoundToStore,
  counts: StratumSizes,
  summary: string,
): Promise<boolean> {
  const { workflowId, number, covers, size, routes } = round;
  const stamp = crypto.randomUUID();
  const fields = { round: number, covers, size, routes };
  const [stored] = await db.run((orm) => {
    const insert = orm
      .insert(liveRounds)
      .values({ ...round, stamp })
      .onConflictDoNothing()
      .returning();
    const draw = sql`
      with drawn as (${insert.getSQL()}),
      picked as (${pickAtRandom(round, counts)}),
      revised as (${raiseRevision(workflowId, sql`drawn`)}),
      logged as (${insertActivity(sql`drawn`, { action: 'round_drawn', subject: `${number}`, detail: summary }, round)})
      ${insertEvents(db, sql`drawn`, [{ type: 'round.drawn', summary, page: '/live/check', fields }])}`;
    const readStamp = sql`select stamp from ${liveRounds} where workflow_id = ${workflowId} and number = ${number}`;
    return withStreamLocked<{ stamp: string }>(orm, workflowId, draw, readStamp);
  });
  return stored?.stamp === stamp;
}

/**
 * The database's secure random numbers pick the records, so nothing that a sender sends can steer the draw. They are
 * shuffled again together, so that a record's place in the order does not show its stratum.
 */
function pickAtRandom({ workflowId, number }: RoundToStore, counts: StratumSizes): SQL {
  const picks = Object.entries(counts).map(
    ([stratum, count]) => sql`(
      select id, at, version, route, stratum from ${liveRecords}
      where workflow_id = ${workflowId} and round = ${number} and stratum = ${stratum} and exists (select from drawn)
      order by gen_random_uuid() limit ${count})`,
  );
  return sql`
    insert into ${liveDraws} (workflow_id, round, position, id, at, version, route, stratum)
    select ${workflowId}::uuid, ${number}::int, row_number() over (order by gen_random_uuid()), picks.*
    from (${sql.join(picks, sql` union all `)}) as picks`;
}

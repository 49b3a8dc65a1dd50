import { and, desc, eq, type SQL, sql } from 'drizzle-orm';
import type { Database } from '../database.ts';
import { olderThan, textArray } from '../fragments.ts';
import type { Author } from '../schema.ts';
import { liveChecks, liveDraws, liveRecords } from './schema.ts';
import { raiseRevision, withStreamLocked } from './streams.ts';

export type StoredCheck = typeof liveChecks.$inferSelect;
type NewCheck = Pick<StoredCheck, 'id' | 'verdict' | 'correction' | 'note'>;

interface NewChecks {
  workflowId: string;
  author: Author;
  /** A checker may check only drawn records, so to them any other id is unknown. */
  onlyDrawn: boolean;
  checks: readonly NewCheck[];
}

type Recorded = {
  /** If any id names no record, nothing was stored. */
  unknown: string[];
  drawn: number;
};

/** Appends the checks in their order, all or none. It is not sent twice, as a late repeat could undo a newer check. */
export async function insertChecks(db: Database, batch: NewChecks): Promise<Recorded> {
  const { workflowId, author } = batch;
  const statement = sql`
    with sent as materialized (${withRounds(batch)}),
    taken as (select * from sent where not exists (select from sent where not is_known)),
    stored as (
      insert into ${liveChecks} (workflow_id, id, round, verdict, correction, note, created_by, created_by_id)
      select ${workflowId}::uuid, id, round, verdict, correction, nullif(note, ''),
        ${author.createdBy}, ${author.createdById}::uuid
      from taken order by place
    ),
    marked as (
      update ${liveDraws} set verdict = latest.verdict
      from (select distinct on (id) id, verdict from taken order by id, place desc) as latest
      where workflow_id = ${workflowId} and live_draws.id = latest.id collate "C"
    ),
    revised as (${raiseRevision(workflowId, sql`taken where round is not null`)})
    select array(select id from sent where not is_known) as unknown, count(round)::int as drawn from sent`;
  const [row] = await db.runOnce((orm) => withStreamLocked<Recorded>(orm, workflowId, statement));
  return row!;
}

export function listChecks(
  db: Database,
  { workflowId, id }: { workflowId: string; id: string | undefined },
  limit: number,
  before?: number,
): Promise<StoredCheck[]> {
  const where = and(
    eq(liveChecks.workflowId, workflowId),
    id === undefined ? undefined : eq(liveChecks.id, id),
    olderThan(liveChecks.sequence, before),
  );
  return db.run((orm) => orm.select().from(liveChecks).where(where).orderBy(desc(liveChecks.sequence)).limit(limit));
}

function withRounds({ workflowId, checks, onlyDrawn }: NewChecks): SQL {
  const column = (textOf: (check: NewCheck) => string): SQL => textArray(checks.map(textOf));
  const isThis = sql`workflow_id = ${workflowId} and id = sent.id collate "C"`;
  return sql`
    select sent.*, (select max(round) from ${liveDraws} where ${isThis}) as round,
      (select true from ${onlyDrawn ? liveDraws : liveRecords} where ${isThis} limit 1) is not null as is_known
    from unnest(
      ${column(({ id }) => id)}, ${column(({ verdict }) => verdict)},
      ${column(({ correction }) => JSON.stringify(correction))}, ${column(({ note }) => note ?? '')}
    ) with ordinality as sent (id, verdict, correction, note, place)`;
}

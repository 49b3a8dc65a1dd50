import { eq, type SQL, sql } from 'drizzle-orm';
import type { Message } from '../../engine/schemas/figures.ts';
import { LIMITS } from '../../limits.ts';
import type { Database, Orm } from '../database.ts';
import { liveStreams, liveTallies } from './schema.ts';

export type Stream = typeof liveStreams.$inferSelect;

interface Overview {
  stream: Stream | undefined;
  /** This counts the records that went out and that no round covers yet. */
  undrawn: number;
  /** The latest version comes first. */
  versions: string[];
}

const VERSIONS_LISTED = 100;

/**
 * Runs statements in one transaction that first locks the workflow's stream, making it if need be, and gives the last
 * one's rows. The lock is a statement of its own, because only later statements see what its last holder wrote.
 */
export async function withStreamLocked<Row>(orm: Orm, workflowId: string, ...statements: SQL[]): Promise<Row[]> {
  const lock = sql`
    insert into ${liveStreams} (workflow_id) values (${workflowId})
    on conflict (workflow_id) do update set workflow_id = excluded.workflow_id where false`;
  const results = await orm.batch([orm.execute(lock), ...statements.map((statement) => orm.execute(statement))]);
  return results.at(-1)!.rows as Row[];
}

export function nextRoundOf(workflowId: string): SQL {
  return sql`(select next_round from ${liveStreams} where workflow_id = ${workflowId})`;
}

/**
 * The revision rises only if `changed` has rows. A request that changed nothing works out no alerts, so it must not
 * void those of another.
 */
export function raiseRevision(workflowId: string, changed: SQL): SQL {
  return sql`update ${liveStreams} set revision = revision + 1 where workflow_id = ${workflowId} and exists (select from ${changed})`;
}

export async function findStream(db: Database, workflowId: string): Promise<Stream | undefined> {
  const [stream] = await db.run((orm) => selectStream(orm, workflowId));
  return stream;
}

export async function findOverview(db: Database, workflowId: string): Promise<Overview> {
  const [[stream], { rows }] = await db.run((orm) =>
    orm.batch([
      selectStream(orm, workflowId),
      orm.execute<Omit<Overview, 'stream'>>(sql`
        select
          (select coalesce(sum(records), 0)::int from ${liveTallies}
            where workflow_id = ${workflowId} and stratum in ('plain', 'suspect')
              and round > (select coalesce(max(number), 0) from live_rounds where workflow_id = ${workflowId})) as undrawn,
          array(select version from ${liveTallies} where workflow_id = ${workflowId} and version <> ''
            group by version order by max(hour) desc, version limit ${VERSIONS_LISTED}) as versions`),
    ]),
  );
  return { stream, ...rows[0]! };
}

/** Puts a refusal first among the stream's, and forgets the oldest. */
export async function keepRefusal(db: Database, workflowId: string, refused: Message & { at: string }): Promise<void> {
  await db.runOnce((orm) =>
    orm
      .insert(liveStreams)
      .values({ workflowId, refused: [JSON.stringify(refused)] })
      .onConflictDoUpdate({
        target: liveStreams.workflowId,
        set: { refused: sql`(excluded.refused || live_streams.refused)[1:${LIMITS.refusalsKept}]` },
      }),
  );
}

function selectStream(orm: Orm, workflowId: string) {
  return orm.select().from(liveStreams).where(eq(liveStreams.workflowId, workflowId));
}

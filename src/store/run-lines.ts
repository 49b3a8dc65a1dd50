import { and, desc, eq, ne, type SQL, sql } from 'drizzle-orm';
import type { Database } from './database.ts';
import { textArray } from './fragments.ts';
import { type GradedRun, HAS_STATUS, type StoredRun } from './runs.ts';
import { contents, runRecords, runs } from './schema.ts';

export interface RunLine extends Pick<StoredRun, 'name' | 'version' | 'key' | 'config'> {
  /** This is the record in its canonical form. It is null if the run has no record of that id. */
  line: string | null;
}

/** Cuts a record's line out of a row of `contents`. It is null if that run has no record of this id. */
export function lineInContent(id: string): SQL<string | null> {
  const start = `[${JSON.stringify(id)},`;
  const rest = sql`split_part(split_part(${contents.body}, ${`\n${start}`}, 2), ${'\n'}, 1)`;
  return sql`${start} || nullif(${rest}, '')`;
}

/** Fetches one record from each of the latest other graded runs. Postgres cuts it out, so no whole run is fetched. */
export function linesInOtherRuns(db: Database, run: StoredRun, id: string, limit: number): Promise<RunLine[]> {
  return db.run((orm) => {
    const latest = orm
      .select()
      .from(runs)
      .where(and(eq(runs.workflowId, run.workflowId), ne(runs.id, run.id), HAS_STATUS.graded))
      .orderBy(desc(runs.workflowId), desc(runs.id))
      .limit(limit)
      .as('latest');
    const { name, version, key, config } = latest;
    return orm
      .select({ name, version, key, config, line: lineInContent(id) })
      .from(latest)
      .innerJoin(
        contents,
        and(eq(contents.workflowId, latest.workflowId), eq(contents.fingerprint, latest.fingerprint)),
      )
      .orderBy(desc(latest.id));
  });
}

/** Fetches a run's records by id. Others may come too, if their ids hold quotation marks and start the same. */
export async function linesInRun(db: Database, run: GradedRun, ids: string[]): Promise<string[]> {
  const starts = textArray(ids.map((id) => JSON.stringify([id, 0]).split('",')[0]!));
  const rows = await db.execute<{ line: string }>(sql`
    select line from ${contents}, unnest(string_to_array(body, chr(10))) with ordinality as lines (line, place)
    where workflow_id = ${run.workflowId} and fingerprint = ${run.fingerprint} and split_part(line, '",', 1) = any (${starts})
    order by place`);
  return rows.map(({ line }) => line);
}

export async function arrivedIds(db: Database, run: StoredRun): Promise<string[]> {
  const rows = await db.run((orm) =>
    orm.select({ id: runRecords.id }).from(runRecords).where(eq(runRecords.runId, run.id)),
  );
  return rows.map(({ id }) => id);
}

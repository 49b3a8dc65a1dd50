import { and, desc, eq, ne, sql } from 'drizzle-orm';
import type { Database } from './database.ts';
import { HAS_STATUS, type StoredRun } from './runs.ts';
import { contents, runs } from './schema.ts';

export interface RunLine extends Pick<StoredRun, 'name' | 'version' | 'key' | 'config'> {
  /** The record in its canonical form, or null if the run has no record of that id. */
  line: string | null;
}

/** One record from each of the latest graded runs but one. Postgres cuts it out, so that no whole run is fetched. */
export function linesInOtherRuns(db: Database, run: StoredRun, id: string, limit: number): Promise<RunLine[]> {
  const start = `[${JSON.stringify(id)},`;
  const rest = sql`split_part(split_part(${contents.body}, ${`\n${start}`}, 2), ${'\n'}, 1)`;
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
      .select({ name, version, key, config, line: sql<string | null>`${start} || nullif(${rest}, '')` })
      .from(latest)
      .innerJoin(
        contents,
        and(eq(contents.workflowId, latest.workflowId), eq(contents.fingerprint, latest.fingerprint)),
      )
      .orderBy(desc(latest.id));
  });
}

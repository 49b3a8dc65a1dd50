import { sql } from 'drizzle-orm';
import { insertActivity } from './activity.ts';
import type { Database } from './database.ts';
import type { StoredRun } from './runs.ts';
import { type Author, baselines } from './schema.ts';

/** Exactly one of the two is given. A version stands for all of its runs. */
export interface RunOrVersion {
  run?: string;
  version?: string;
}

export type Baseline = RunOrVersion;

/** This works only as a column of a query on `workflows`. */
export const baselineColumn = sql<Baseline | null>`(
  select json_strip_nulls(json_build_object('run', (select name from runs where id = run_id), 'version', version))
  from baselines where workflow_id = workflows.id)`;

/** The activity is written only if the baseline changed, so the write can safely be repeated. */
export async function saveBaseline(
  db: Database,
  workflowId: string,
  { run, version }: { run?: StoredRun; version?: string },
  author: Author,
): Promise<void> {
  const action = run ? 'baseline_set' : 'baseline_version_set';
  await db.execute(sql`
    with changed as (
      insert into ${baselines} (workflow_id, run_id, version) values (${workflowId}, ${run?.id ?? null}, ${version ?? null})
      on conflict (workflow_id) do update set run_id = excluded.run_id, version = excluded.version
      where (baselines.run_id, baselines.version) is distinct from (excluded.run_id, excluded.version)
      returning workflow_id
    )
    ${insertActivity(sql`changed`, { action, subject: run?.name ?? version! }, author)}`);
}

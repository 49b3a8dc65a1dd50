import { and, asc, desc, eq, gt, sql } from 'drizzle-orm';
import { QueryBuilder } from 'drizzle-orm/pg-core';
import { FORMAT } from '../engine/canonical.ts';
import { memoizeLatest } from '../engine/maps.ts';
import { SHARED_CONFIGS } from '../limits.ts';
import { insertActivity } from './activity.ts';
import { type Baseline, baselineColumn } from './baselines.ts';
import type { Database } from './database.ts';
import { runColumns, type StoredRun } from './runs.ts';
import { type Author, configs, keyVersions, runs, workflows } from './schema.ts';

export type CurrentKey = Pick<
  typeof keyVersions.$inferSelect,
  'sequence' | 'fingerprint' | 'config' | 'reading' | 'records' | 'size' | 'inputSize'
>;

export interface StoredWorkflow {
  id: string;
  name: string;
  config: string;
  configBody: string;
  key: CurrentKey | null;
  baseline: Baseline | null;
  hasRulings: boolean;
  hasWebhooks: boolean;
}

interface WorkflowInList extends Pick<StoredWorkflow, 'id' | 'name' | 'config'> {
  key: string | null;
  latestRun: StoredRun | null;
}

/** This subquery names a column of `workflows`, so it works only in a lateral join to that table. */
export const currentKeyRow = new QueryBuilder()
  .select()
  .from(keyVersions)
  .where(eq(keyVersions.workflowId, workflows.id))
  .orderBy(desc(keyVersions.sequence))
  .limit(1)
  .as('current_key');

const { sequence, fingerprint, config, reading, records, size, inputSize } = currentKeyRow;

/** Every request asks for these. Planning takes most of that query's time, and a subquery plans faster than a join. */
export const workflowColumns = {
  workflow: { id: workflows.id, name: workflows.name, config: workflows.config },
  configBody: sql<string | null>`(
    select body from configs where workflow_id = workflows.id and fingerprint = workflows.config)`,
  key: { sequence, fingerprint, config, reading, records, size, inputSize },
  baseline: baselineColumn,
  hasRulings: sql<boolean>`exists (select from rulings where rulings.workflow_id = workflows.id)`,
  hasWebhooks: sql<boolean>`exists (select from webhooks where webhooks.workflow_id = workflows.id)`,
};

interface WorkflowRow extends Pick<StoredWorkflow, 'key' | 'baseline' | 'hasRulings' | 'hasWebhooks'> {
  workflow: Pick<StoredWorkflow, 'id' | 'name' | 'config'> | null;
  configBody: string | null;
}

/** Each request of a burst fetches its own copy of the config, which can be 512 KiB. They all keep the same one. */
const sharedCopy = memoizeLatest((configBody: string) => configBody, SHARED_CONFIGS);

export function toWorkflow({
  workflow,
  configBody,
  key,
  baseline,
  hasRulings,
  hasWebhooks,
}: WorkflowRow): StoredWorkflow {
  return { ...workflow!, configBody: sharedCopy(configBody!), key, baseline, hasRulings, hasWebhooks };
}

/** A workflow that the path names is found with the token, by `findAccess`. This is for one that a form names. */
export async function findWorkflow(db: Database, teamId: string, name: string): Promise<StoredWorkflow | undefined> {
  const [row] = await db.run((orm) =>
    orm
      .select(workflowColumns)
      .from(workflows)
      .leftJoinLateral(currentKeyRow, sql`true`)
      .where(and(eq(workflows.teamId, teamId), eq(workflows.name, name))),
  );
  return row && toWorkflow(row);
}

/** Creates the workflow, or gives it this config. It is `stale` if the config is no longer the one in `replaces`. */
export async function saveConfig(
  db: Database,
  { teamId, name, author }: { teamId: string; name: string; author: Author },
  config: { fingerprint: string; body: string },
  replaces?: string,
): Promise<'created' | 'saved' | 'stale'> {
  const id = crypto.randomUUID();
  const change = { action: 'config_changed', subject: config.fingerprint } as const;
  const named = and(eq(workflows.teamId, teamId), eq(workflows.name, name));
  const [, [saved]] = await db.run((orm) =>
    orm.batch([
      orm.execute(sql`
        with changed as (
          insert into ${workflows} (id, team_id, name, config) values (${id}, ${teamId}, ${name}, ${config.fingerprint})
          on conflict (team_id, name) do update set config = excluded.config
            where workflows.config <> excluded.config and workflows.config = coalesce(${replaces ?? null}, workflows.config)
          returning id as workflow_id
        ), stored as (
          insert into ${configs} (workflow_id, fingerprint, format, body)
          select workflow_id, ${config.fingerprint}, ${FORMAT}, ${config.body} from changed on conflict do nothing
        )
        ${insertActivity(sql`changed`, change, author)}`),
      orm.select({ id: workflows.id, config: workflows.config }).from(workflows).where(named),
    ]),
  );
  if (saved?.id === id) return 'created';
  return replaces === undefined || saved?.config === config.fingerprint ? 'saved' : 'stale';
}

export async function listWorkflows(
  db: Database,
  teamId: string,
  limit: number,
  after = '',
): Promise<WorkflowInList[]> {
  const rows = await db.run((orm) =>
    orm
      .select({ ...workflowColumns.workflow, key: currentKeyRow.fingerprint, run: runColumns })
      .from(workflows)
      .leftJoinLateral(currentKeyRow, sql`true`)
      .leftJoin(runs, sql`runs.id = (select max(id) from runs latest where latest.workflow_id = workflows.id)`)
      .where(and(eq(workflows.teamId, teamId), gt(workflows.name, after)))
      .orderBy(asc(workflows.name))
      .limit(limit),
  );
  return rows.map(({ run, ...workflow }) => ({ ...workflow, latestRun: run?.id ? (run as StoredRun) : null }));
}

export async function deleteWorkflow(db: Database, workflowId: string): Promise<void> {
  await db.run((orm) => orm.delete(workflows).where(eq(workflows.id, workflowId)));
}

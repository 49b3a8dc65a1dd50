import { and, eq, sql } from 'drizzle-orm';
import { memoize } from '../engine/maps.ts';
import type { Database, Orm } from './database.ts';
import { runColumns, type StoredRun } from './runs.ts';
import { runs, tokens, workflows } from './schema.ts';
import { currentKey, type StoredWorkflow, toWorkflow, workflowColumns } from './workflows.ts';

export interface Caller {
  tokenId: string;
  teamId: string;
  name: string;
  scopes: string[];
}

export interface Access {
  caller: Caller;
  workflow: StoredWorkflow | undefined;
  run: StoredRun | undefined;
}

const accessColumns = {
  caller: { tokenId: tokens.id, teamId: tokens.teamId, name: tokens.name, scopes: tokens.scopes },
  ...workflowColumns,
};
const withRun = { ...accessColumns, run: runColumns };

/** Every request begins with one of these, and building it takes longer than running it, so they are built once. */
const accessQueries = memoize((orm: Orm) => {
  const select = (columns: typeof accessColumns) =>
    orm
      .select(columns as typeof withRun)
      .from(tokens)
      .leftJoin(workflows, and(eq(workflows.teamId, tokens.teamId), eq(workflows.name, sql.placeholder('workflow'))))
      .leftJoinLateral(currentKey, sql`true`)
      .where(eq(tokens.secretHash, sql.placeholder('secretHash')));
  const isNamedRun = and(eq(runs.workflowId, workflows.id), eq(runs.name, sql.placeholder('run')));
  return {
    toWorkflow: select(accessColumns).prepare('workflow_access'),
    toRun: select(withRun).leftJoin(runs, isNamedRun).prepare('run_access'),
  };
});

/**
 * Finds a token, and with it the workflow and run that a request names, in one round trip. A workflow is found only
 * through its team, and every other query takes the workflow's id: that is what keeps teams apart.
 */
export async function findAccess(
  db: Database,
  secretHash: string,
  workflow = '',
  run?: string,
): Promise<Access | undefined> {
  const [row] = await db.run((orm) =>
    accessQueries(orm)[run ? 'toRun' : 'toWorkflow'].execute({ secretHash, workflow, run }),
  );
  if (!row) return undefined;
  return {
    caller: row.caller,
    workflow: row.workflow?.id ? toWorkflow(row) : undefined,
    run: row.run?.id ? (row.run as StoredRun) : undefined,
  };
}

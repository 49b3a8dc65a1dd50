import { and, eq, sql } from 'drizzle-orm';
import type { Database } from './database.ts';
import { runColumns, type StoredRun } from './runs.ts';
import { configs, keyVersions, runs, tokens, workflows } from './schema.ts';
import { isCurrentKey, type StoredWorkflow, toWorkflow, workflowColumns } from './workflows.ts';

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

/**
 * Finds a token, and with it the workflow and run that a request names, in one round trip. A workflow is found only
 * through its team, and every other query takes the workflow's id: that is what keeps teams apart.
 */
export async function findAccess(
  db: Database,
  secretHash: string,
  workflow?: string,
  run?: string,
): Promise<Access | undefined> {
  const [row] = await db.run((orm) =>
    orm
      .select({
        caller: { tokenId: tokens.id, teamId: tokens.teamId, name: tokens.name, scopes: tokens.scopes },
        ...workflowColumns,
        run: runColumns,
      })
      .from(tokens)
      .leftJoin(
        workflows,
        workflow ? and(eq(workflows.teamId, tokens.teamId), eq(workflows.name, workflow)) : sql`false`,
      )
      .leftJoin(configs, and(eq(configs.workflowId, workflows.id), eq(configs.fingerprint, workflows.config)))
      .leftJoin(keyVersions, isCurrentKey)
      .leftJoin(runs, run ? and(eq(runs.workflowId, workflows.id), eq(runs.name, run)) : sql`false`)
      .where(eq(tokens.secretHash, secretHash)),
  );
  if (!row) return undefined;
  return {
    caller: row.caller,
    workflow: row.workflow?.id ? toWorkflow(row) : undefined,
    run: row.run?.id ? (row.run as StoredRun) : undefined,
  };
}

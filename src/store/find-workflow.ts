import { and, eq } from 'drizzle-orm';
import type { Database } from './database.ts';
import { configs, keyVersions, workflows } from './schema.ts';
import { isCurrentKey, type StoredWorkflow, toWorkflow, workflowColumns } from './workflows.ts';

/** For a workflow that a form names. One that the path names is found with the token. */
export async function findWorkflow(db: Database, teamId: string, name: string): Promise<StoredWorkflow | undefined> {
  const [row] = await db.run((orm) =>
    orm
      .select(workflowColumns)
      .from(workflows)
      .leftJoin(configs, and(eq(configs.workflowId, workflows.id), eq(configs.fingerprint, workflows.config)))
      .leftJoin(keyVersions, isCurrentKey)
      .where(and(eq(workflows.teamId, teamId), eq(workflows.name, name))),
  );
  return row && toWorkflow(row);
}

import { and, eq, type SQL, sql } from 'drizzle-orm';
import { memoize } from '../engine/maps.ts';
import type { Database, Orm } from './database.ts';
import { noteUse } from './last-used.ts';
import { runColumns, type StoredRun } from './runs.ts';
import { runs, teams, tokens, workflows } from './schema.ts';
import { currentKeyRow, type StoredWorkflow, toWorkflow, workflowColumns } from './workflows.ts';

export interface Caller {
  tokenId: string;
  teamId: string;
  name: string;
  scopes: string[];
  /** This is the most bytes that the caller's team may store. */
  storageLimit: number | null;
}

export interface Access {
  caller: Caller;
  workflow: StoredWorkflow | undefined;
  run: StoredRun | undefined;
}

interface NamesInPath {
  workflow?: string;
  run?: string;
}

/** Every request begins with this query. Building it takes about 1 ms of a 20 ms post, so it is built only once. */
const accessQueries = memoize((orm: Orm) => ({
  toWorkflow: selectAccess(orm, { id: sql<null>`null` }).prepare('workflow_access'),
  // Planning takes most of this query's time, so the run's columns are joined only when the path names a run.
  toRun: selectAccess(orm, runColumns)
    .leftJoin(runs, and(eq(runs.workflowId, workflows.id), eq(runs.name, sql.placeholder('run'))))
    .prepare('run_access'),
}));

/**
 * Finds a token, and with it the workflow and run that a request names, in one round trip. A workflow is found only
 * through its team, and every other query takes the workflow's id: that is what keeps teams apart.
 */
export async function findAccess(
  db: Database,
  secretHash: string,
  { workflow = '', run }: NamesInPath,
): Promise<Access | undefined> {
  const [row] = await db.run((orm) =>
    accessQueries(orm)[run ? 'toRun' : 'toWorkflow'].execute({ secretHash, workflow, run }),
  );
  if (!row) return undefined;
  await noteUse(db, tokens, { id: row.caller.tokenId, lastUsedAt: row.lastUsedAt });
  return {
    caller: row.caller,
    workflow: row.workflow?.id ? toWorkflow(row) : undefined,
    run: row.run?.id ? (row.run as StoredRun) : undefined,
  };
}

function selectAccess(orm: Orm, run: typeof runColumns | { id: SQL<null> }) {
  const caller = {
    tokenId: tokens.id,
    teamId: tokens.teamId,
    name: tokens.name,
    scopes: tokens.scopes,
    storageLimit: teams.storageLimit,
  };
  return orm
    .select({ caller, lastUsedAt: tokens.lastUsedAt, ...workflowColumns, run })
    .from(tokens)
    .innerJoin(teams, eq(teams.id, tokens.teamId))
    .leftJoin(workflows, and(eq(workflows.teamId, tokens.teamId), eq(workflows.name, sql.placeholder('workflow'))))
    .leftJoinLateral(currentKeyRow, sql`true`)
    .where(eq(tokens.secretHash, sql.placeholder('secretHash')));
}

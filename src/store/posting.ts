import type { Buffer } from 'node:buffer';
import { eq, type SQL, sql } from 'drizzle-orm';
import { FORMAT } from '../engine/canonical.ts';
import { JUDGING_VERSION } from '../engine/judgment.ts';
import type { Result } from '../engine/report/result.ts';
import { isKeyConflict } from '../engine/report/usable.ts';
import { announceRun } from './announce-run.ts';
import type { Database } from './database.ts';
import { lockWorkflow } from './locks.ts';
import { isNamed, type RunHead, type StoredRun, selectRuns } from './runs.ts';
import { contents, keyVersions, runs } from './schema.ts';

export interface RunContent {
  fingerprint: string;
  body: Buffer;
  result: Result;
}

/** Stores a whole run unless its name is taken. Either way, gives the run that has the name. */
export async function insertRun(
  db: Database,
  head: RunHead,
  content: RunContent,
  marks: Pick<StoredRun, 'notes' | 'inputsChecked'>,
): Promise<{ run: StoredRun | undefined; created: boolean; keyHasChanged: boolean }> {
  const stamp = crypto.randomUUID();
  const { fingerprint, result, body } = content;
  const row = {
    ...head,
    ...marks,
    fingerprint,
    format: FORMAT,
    result,
    judging: JUDGING_VERSION,
    keyConflicts: result.warnings.filter(isKeyConflict),
    received: head.expected,
    size: body.length,
    stamp,
  };
  // A run that holds only refusals gives up its name, and its place in the history.
  const takeOver = { ...row, id: sql`default`, createdAt: sql`now()`, missing: [], refused: [], refusedIds: [] };
  const [, , [run], current] = await db.run((orm) => {
    const write = orm
      .insert(runs)
      .values(row)
      .onConflictDoUpdate({ target: [runs.workflowId, runs.name], set: takeOver, setWhere: eq(runs.received, 0) })
      .returning({ workflowId: runs.workflowId });
    return orm.batch([
      orm.execute(lockWorkflow(head.workflowId, 'key share')),
      orm.execute(sql`with written as (${write.getSQL()}), ${announceRun(db, head, result)} ${insertContent(content)}`),
      selectRuns(orm, isNamed(head)),
      orm.execute<{ fingerprint: string }>(sql`
        select fingerprint from ${keyVersions} where workflow_id = ${head.workflowId} order by sequence desc limit 1`),
    ]);
  });
  return { run, created: run?.stamp === stamp, keyHasChanged: current.rows[0]?.fingerprint !== head.key };
}

/**
 * The statement must begin with `with written as (…)`, which returns the workflow's id only if the run took this
 * content. A stored copy that is shorter has had a record's fields erased, and gives way, since this run needs them.
 * Counting what was deleted makes Postgres do that first.
 */
export function insertContent({ fingerprint, body }: RunContent): SQL {
  return sql`, outdated as (
      delete from ${contents} using written
      where contents.workflow_id = written.workflow_id and fingerprint = ${fingerprint} and octet_length(body) < ${body.length}
      returning 1
    )
    insert into ${contents} (workflow_id, fingerprint, format, body)
    select workflow_id, ${fingerprint}, ${FORMAT}, ${body.toString()}
    from written, (select count(*) from outdated) as deleted on conflict do nothing`;
}

import { type SQL, sql } from 'drizzle-orm';
import type { Database } from './database.ts';
import { textArray } from './fragments.ts';
import { lockWorkflow } from './locks.ts';
import { lineInContent } from './run-lines.ts';
import { contents, runRecords, runs, shares, workflows } from './schema.ts';

/** Lists the fingerprints of the current config, and of each that a run or a share link is graded on. */
export async function configsInUse(db: Database, workflowId: string): Promise<string[]> {
  const rows = await db.execute<{ config: string }>(sql`
    select config from ${workflows} where id = ${workflowId}
    union select config from ${runs} where workflow_id = ${workflowId}
    union select config from ${shares} where run_id in (${runsOf(workflowId)})`);
  return rows.map(({ config }) => config);
}

/** Lists each form that a record has in the workflow's runs, whether they are graded or still collecting. */
export async function linesOfRecord(db: Database, workflowId: string, id: string): Promise<string[]> {
  const lines = sql`
    select ${lineInContent(id)} as line from ${contents} where workflow_id = ${workflowId}
    union select body from ${runRecords} where run_id in (${runsOf(workflowId)}) and id = ${id}`;
  // The lock waits for any run that is being stored, since its post may have looked at the key before the erasure.
  const [, { rows }] = await db.run((orm) =>
    orm.batch([orm.execute(lockWorkflow(workflowId, 'update')), orm.execute<{ line: string | null }>(lines)]),
  );
  return rows.flatMap(({ line }) => line ?? []);
}

/** Content cannot be updated, so it is deleted and stored again. It keeps its fingerprint, by which a repeat is known. */
export async function replaceLines(
  db: Database,
  workflowId: string,
  id: string,
  replacements: readonly { line: string; erased: string }[],
): Promise<void> {
  if (replacements.length === 0) return;
  const column = (name: 'line' | 'erased'): SQL => textArray(replacements.map((one) => one[name]));
  await db.run((orm) =>
    orm.batch([
      orm.execute(lockWorkflow(workflowId, 'update')),
      orm.execute(sql`
        with replacements as (select * from unnest(${column('line')}, ${column('erased')}) as sent (line, erased)),
        collecting as (
          update ${runRecords} set body = erased from replacements
          where run_id in (${runsOf(workflowId)}) and id = ${id} and body = line returning run_id
        ),
        deleted as (
          delete from ${contents} using replacements where workflow_id = ${workflowId} and ${lineInContent(id)} = line
          returning workflow_id, fingerprint, format, replace(body, chr(10) || line, chr(10) || erased)
        ),
        noted as (
          update ${runs} set notes = array_append(notes, 'fields_erased')
          where workflow_id = ${workflowId} and 'fields_erased' <> all (notes)
            and (fingerprint in (select fingerprint from deleted) or id in (select run_id from collecting))
        )
        insert into ${contents} (workflow_id, fingerprint, format, body) select * from deleted`),
    ]),
  );
}

function runsOf(workflowId: string): SQL {
  return sql`select id from ${runs} where workflow_id = ${workflowId}`;
}

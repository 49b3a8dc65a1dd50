import type { Buffer } from 'node:buffer';
import { type SQL, sql } from 'drizzle-orm';
import { FORMAT } from '../engine/canonical.ts';
import type { Result } from '../engine/report/result.ts';
import type { Database } from './database.ts';
import { textArray } from './fragments.ts';
import { lockOn } from './locks.ts';
import { findRuns, type RunHead, type ShownRun, type StoredRun } from './runs.ts';
import { contents, runs } from './schema.ts';

export interface Content {
  fingerprint: string;
  body: Buffer;
  result: Result;
}

/** Stores a whole run unless its name is taken. Either way, gives the run that has the name. */
export async function insertRun(
  db: Database,
  head: RunHead,
  content: Content,
  marks: Pick<StoredRun, 'notes' | 'inputsChecked'>,
): Promise<{ run: ShownRun | undefined; created: boolean }> {
  const stamp = crypto.randomUUID();
  const { workflowId, name, version, key, config, expected, createdBy } = head;
  const { fingerprint, result, body } = content;
  const { rows } = await db.run((orm) =>
    orm.execute<{ created_at: string }>(sql`
      with written as (
        insert into ${runs} (workflow_id, name, version, key, config, fingerprint, format, result, expected, received,
          size, notes, inputs_checked, stamp, created_by)
        select id, ${name}, ${version}, ${key}, ${config}, ${fingerprint}, ${FORMAT}, ${JSON.stringify(result)},
          ${expected}, ${expected}, ${body.length}, ${textArray(marks.notes)}, ${marks.inputsChecked}, ${stamp}, ${createdBy}
        from (${lockOn(workflowId, 'key share')}) as locked
        on conflict do nothing returning workflow_id, created_at
      ), stored as (${insertContent(content)})
      select created_at from written`),
  );
  if (rows[0]) {
    const untouched = { missing: [], refused: [], note: null, discarded: null };
    const createdAt = new Date(rows[0].created_at);
    return {
      run: { ...head, ...marks, ...untouched, fingerprint, result, received: expected, createdAt },
      created: true,
    };
  }
  const [run] = await findRuns(db, workflowId, [name]);
  return { run, created: run?.stamp === stamp };
}

/** Follows a `with written as (…)` that returns the workflow's id only if the run took this content. */
export function insertContent({ fingerprint, body }: Content): SQL {
  return sql`insert into ${contents} (workflow_id, fingerprint, format, body)
    select workflow_id, ${fingerprint}, ${FORMAT}, ${body.toString()} from written on conflict do nothing`;
}

import { and, eq, sql } from 'drizzle-orm';
import type { StoredLiveRecord } from '../../engine/live/record.ts';
import type { CheckOutcome } from '../../engine/live/right-route.ts';
import type { Database } from '../database.ts';
import { bytesOf, rowsThatFit, textArray } from '../fragments.ts';
import { liveChecks, liveKeyed, liveRecords } from './schema.ts';

export type CheckedRecord = StoredLiveRecord & CheckOutcome & { id: string };

const RECORDS_AT_ONCE = 2_000;

/** Lists the next checked records, by id, each with its latest check. */
export function listChecked(db: Database, workflowId: string, after: string): Promise<CheckedRecord[]> {
  const checked = sql`
    select id, verdict, correction::json, stratum, body, input, fields,
      ${bytesOf('correction', 'body', 'input', 'fields')} as bytes
    from (
      select distinct on (id) id, verdict, correction from ${liveChecks} where workflow_id = ${workflowId} and id > ${after}
      order by id, sequence desc limit ${RECORDS_AT_ONCE}
    ) as latest, lateral (
      select stratum, body, input, fields from ${liveRecords} where workflow_id = ${workflowId} and id = latest.id limit 1
    ) as record`;
  return db.execute<CheckedRecord>(rowsThatFit(checked, sql`id`));
}

export async function markKeyed(db: Database, workflowId: string, ids: readonly string[]): Promise<void> {
  await db.execute(sql`
    insert into ${liveKeyed} (workflow_id, id) select ${workflowId}::uuid, unnest(${textArray(ids)}) on conflict do nothing`);
}

export async function wasKeyed(db: Database, workflowId: string, id: string): Promise<boolean> {
  const where = and(eq(liveKeyed.workflowId, workflowId), eq(liveKeyed.id, id));
  return (await db.run((orm) => orm.select().from(liveKeyed).where(where))).length > 0;
}

export async function listKeyed(db: Database, workflowId: string): Promise<Set<string>> {
  const rows = await db.run((orm) =>
    orm.select({ id: liveKeyed.id }).from(liveKeyed).where(eq(liveKeyed.workflowId, workflowId)),
  );
  return new Set(rows.map(({ id }) => id));
}

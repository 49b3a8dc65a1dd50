import type { SQL } from 'drizzle-orm';
import { and, eq, isNull, sql } from 'drizzle-orm';
import { FORMAT } from '../engine/canonical.ts';
import type { Message } from '../engine/schemas/figures.ts';
import { LIMITS } from '../limits.ts';
import type { Database } from './database.ts';
import { idsAfter, WALK_INDEXES } from './key-records.ts';
import { isNamed, type RunHead } from './runs.ts';
import { runs } from './schema.ts';

/** A refusal about more records than this names none of them, and so is never shown as resolved. */
export const RECORDS_NAMED = 20;

/** The oldest stored refusals have no time and no records. */
export type KeptRefusal = Message & { at?: string; records?: string[] };

/**
 * Puts a refusal first among a collecting run's, and opens the run if need be. A run that holds only refusals is
 * provisional: it has no version, it follows the current key, and it is deleted once there are enough newer ones.
 */
export async function keepRunRefusal(db: Database, head: RunHead, refusal: KeptRefusal): Promise<void> {
  const { workflowId, key, config, expected, createdBy, createdById } = head;
  const opened = {
    ...head,
    version: null,
    format: FORMAT,
    refused: [JSON.stringify(refusal)],
    refusedIds: refusal.records,
  };
  const missing = sql`array(${idsAfter(head, sql`''`, sql`${LIMITS.missingListed}`)})`;
  await db.run((orm) =>
    orm.batch([
      orm.execute(WALK_INDEXES),
      orm
        .insert(runs)
        .values(opened)
        .onConflictDoUpdate({
          target: [runs.workflowId, runs.name],
          set: {
            refused: sql`(excluded.refused || runs.refused)[1:${LIMITS.refusalsKept}]`,
            refusedIds: sql`(excluded.refused_ids || runs.refused_ids)[1:${LIMITS.refusalsKept * RECORDS_NAMED}]`,
          },
          setWhere: isNull(runs.fingerprint),
        }),
      orm
        .update(runs)
        .set({ key, config, expected, missing, createdBy, createdById, createdAt: sql`now()` })
        .where(and(isNamed(head), eq(runs.received, 0))),
      orm.execute(deleteOldestRefusedRuns(workflowId)),
    ]),
  );
}

/** A locked run is skipped. It is about to take a record or a refusal, and waiting for it could deadlock. */
function deleteOldestRefusedRuns(workflowId: string): SQL {
  return sql`
    delete from ${runs} where id in (
      select id from ${runs} where received = 0 and id in (
        select id from ${runs} where workflow_id = ${workflowId} and fingerprint is null and received = 0
        order by created_at desc offset ${LIMITS.refusedRunsKept})
      for update skip locked)`;
}

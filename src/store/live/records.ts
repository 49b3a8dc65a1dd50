import { and, desc, eq } from 'drizzle-orm';
import type { Database } from '../database.ts';
import { liveDraws, liveRecords } from './schema.ts';

export type FoundRecord = typeof liveRecords.$inferSelect & { drawnIn: number | null };

export async function findRecord(db: Database, workflowId: string, id: string): Promise<FoundRecord | undefined> {
  const [row] = await db.run((orm) =>
    orm
      .select({ record: liveRecords, drawnIn: liveDraws.round })
      .from(liveRecords)
      .leftJoin(liveDraws, and(eq(liveDraws.workflowId, workflowId), eq(liveDraws.id, id)))
      .where(and(eq(liveRecords.workflowId, workflowId), eq(liveRecords.id, id)))
      .orderBy(desc(liveDraws.round)),
  );
  return row && { ...row.record, drawnIn: row.drawnIn };
}

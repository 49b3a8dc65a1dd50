import { eq, max } from 'drizzle-orm';
import type { Database } from './database.ts';
import { runs } from './schema.ts';

export async function largestRunSize(db: Database, workflowId: string): Promise<number> {
  const [largest] = await db.run((orm) =>
    orm
      .select({ size: max(runs.size) })
      .from(runs)
      .where(eq(runs.workflowId, workflowId)),
  );
  return largest?.size ?? 0;
}

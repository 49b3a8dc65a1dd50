import { eq, sql } from 'drizzle-orm';
import type { Database } from './database.ts';
import type { liveShares } from './live/schema.ts';
import type { shares, tokens } from './schema.ts';

const PRECISION_MS = 60_000;

/**
 * Notes that a token or a share link is being used. It writes once a minute at most, so that a burst does not queue on
 * one row. A failure is ignored, because a database that is full must still answer reads and take deletes.
 */
export async function noteUse(
  db: Database,
  table: typeof tokens | typeof shares | typeof liveShares,
  { id, lastUsedAt }: { id: string; lastUsedAt: Date | null },
): Promise<void> {
  if (lastUsedAt && Date.now() - lastUsedAt.getTime() < PRECISION_MS) return;
  await db.runOnce((orm) => orm.update(table).set({ lastUsedAt: sql`now()` }).where(eq(table.id, id))).catch(() => {});
}

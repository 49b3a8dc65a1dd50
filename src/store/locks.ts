import { eq } from 'drizzle-orm';
import type { BatchItem } from 'drizzle-orm/batch';
import type { Orm } from './database.ts';
import { workflows } from './schema.ts';

/**
 * Runs share content, so deleting one must not overlap a post of the same content. A write that adds content begins
 * with the shared lock, and a delete with the exclusive one.
 */
export function lockWorkflow(orm: Orm, workflowId: string, strength: 'key share' | 'update'): BatchItem<'pg'> {
  return orm.select({ id: workflows.id }).from(workflows).where(eq(workflows.id, workflowId)).for(strength);
}

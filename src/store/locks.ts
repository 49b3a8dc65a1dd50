import { type SQL, sql } from 'drizzle-orm';
import { workflows } from './schema.ts';

/**
 * Runs share content, so deleting one must not overlap a post of the same content. A write that adds content begins
 * with the `key share` lock, and a delete with the `update` lock.
 */
export function lockWorkflow(workflowId: string, strength: 'key share' | 'update'): SQL {
  return sql`select id from ${workflows} where id = ${workflowId} for ${sql.raw(strength)}`;
}

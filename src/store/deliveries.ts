import { and, asc, desc, eq, gt, inArray, isNotNull, lt, lte, min, type SQL, sql } from 'drizzle-orm';
import type { Database } from './database.ts';
import { olderThan } from './fragments.ts';
import { workflows } from './schema.ts';
import type { StoredWebhook } from './webhooks.ts';
import { deliveries, webhooks } from './webhooks-schema.ts';

export type StoredDelivery = typeof deliveries.$inferSelect;
export type ReceiverReply = Pick<StoredDelivery, 'responseStatus' | 'failure'>;

export interface Receiver {
  webhook: StoredWebhook;
  workflow: string;
}

/** `new` picks the deliveries that have never been tried, and a time picks all that are due by then. */
export type Due = 'new' | Date;

/** The wait after an attempt doubles from half a minute up to an hour. */
const RETRY_AFTER = sql`least(interval '30 seconds' * power(2, least(attempts, 7)), interval '1 hour')`;

/**
 * Lists the webhooks that have something to be sent. Teams take turns, so that one whose receivers all hang cannot use
 * up the time for sending. Within a turn, the one that has waited longest is first.
 */
export function listReceivers(db: Database, due: Due, limit: number): Promise<Receiver[]> {
  const dueSince = min(deliveries.dueAt);
  const turn = sql`row_number() over (partition by ${workflows.teamId} order by ${dueSince})`;
  return db.run((orm) =>
    orm
      .select({ webhook: webhooks, workflow: workflows.name })
      .from(deliveries)
      .innerJoin(webhooks, eq(webhooks.id, deliveries.webhookId))
      .innerJoin(workflows, eq(workflows.id, webhooks.workflowId))
      .where(isDue(due))
      .groupBy(webhooks.id, workflows.id)
      .orderBy(turn, dueSince)
      .limit(limit),
  );
}

/**
 * Takes a webhook's oldest due delivery, and schedules its next attempt before this one is made. So nobody else sends
 * it meanwhile, and it is tried again even if this Worker is killed.
 */
export async function claimDelivery(db: Database, webhookId: string, due: Due): Promise<StoredDelivery | undefined> {
  const now = due === 'new' ? sql`now()` : sql`greatest(now(), ${due.toISOString()}::timestamptz)`;
  const [claimed] = await db.run((orm) => {
    const oldest = orm
      .select({ id: deliveries.id })
      .from(deliveries)
      .where(and(eq(deliveries.webhookId, webhookId), isDue(due)))
      .orderBy(asc(deliveries.position))
      .limit(1)
      .for('update', { skipLocked: true });
    return orm
      .update(deliveries)
      .set({ attempts: sql`attempts + 1`, attemptedAt: now, dueAt: sql`${now} + ${RETRY_AFTER}` })
      .where(eq(deliveries.id, sql`(${oldest})`))
      .returning();
  });
  return claimed;
}

export async function saveReply(db: Database, id: string, reply: ReceiverReply, isLast: boolean): Promise<void> {
  await db.run((orm) =>
    orm
      .update(deliveries)
      .set({ ...reply, ...(isLast && { dueAt: null }) })
      .where(eq(deliveries.id, id)),
  );
}

/** Stores a delivery that has been tried once, and will not be tried again. */
export async function insertTried(db: Database, delivery: Omit<StoredDelivery, 'position'>): Promise<void> {
  await db.run((orm) => orm.insert(deliveries).values(delivery).onConflictDoNothing());
}

/** Gives up on deliveries made before one time, unless they were never tried, and forgets those before another. */
export async function expireDeliveries(db: Database, giveUpBefore: Date, forgetBefore: Date): Promise<void> {
  const { createdAt, dueAt, attempts } = deliveries;
  const wasTried = gt(attempts, 0);
  await db.run((orm) =>
    orm.batch([
      orm
        .update(deliveries)
        .set({ dueAt: null })
        .where(and(isNotNull(dueAt), lt(createdAt, giveUpBefore), wasTried)),
      orm.delete(deliveries).where(and(lt(createdAt, forgetBefore), wasTried)),
    ]),
  );
}

export function listDeliveries(
  db: Database,
  webhookIds: string[],
  limit: number,
  before?: number,
): Promise<StoredDelivery[]> {
  const where = and(inArray(deliveries.webhookId, webhookIds), olderThan(deliveries.position, before));
  return db.run((orm) => orm.select().from(deliveries).where(where).orderBy(desc(deliveries.position)).limit(limit));
}

function isDue(due: Due): SQL | undefined {
  return due === 'new' ? and(isNotNull(deliveries.dueAt), eq(deliveries.attempts, 0)) : lte(deliveries.dueAt, due);
}

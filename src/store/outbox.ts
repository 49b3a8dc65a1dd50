import { type SQL, sql } from 'drizzle-orm';
import type { Database } from './database.ts';
import { textArray } from './fragments.ts';
import { deliveries, type WorkflowEvent, webhooks } from './webhooks-schema.ts';

/** Each request has a `Database` of its own, so this tells the end of a request whether it has events to send. */
const wroteEvents = new WeakSet<Database>();

/**
 * Queues events for the webhooks of each row of `cause`, which has a `workflow_id`. Given the rows that the same
 * statement changed, an event is stored exactly when its cause is, and only once.
 */
export function insertEvents(db: Database, cause: SQL, events: WorkflowEvent[]): SQL {
  wroteEvents.add(db);
  const types = textArray(events.map((event) => event.type));
  const bodies = textArray(events.map((event) => JSON.stringify(event)));
  return sql`insert into ${deliveries} (webhook_id, event)
    select webhooks.id, event.body
    from ${webhooks} join unnest(${types}, ${bodies}) with ordinality as event (type, body, place) on event.type = any (events)
    where workflow_id in (select workflow_id from ${cause})
    order by place for key share of webhooks`;
}

export function mayHaveWrittenEvents(db: Database): boolean {
  return wroteEvents.has(db);
}

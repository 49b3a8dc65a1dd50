import { sql } from 'drizzle-orm';
import { index, pgTable, smallint, text, uuid } from 'drizzle-orm/pg-core';
import { authored, createdAt, jsonText, ofWorkflow, serial, textList, time } from './schema.ts';

export const WEBHOOK_EVENTS = ['run.graded', 'release.failed', 'round.drawn', 'alert.opened', 'alert.closed'] as const;
export const WEBHOOK_FORMATS = ['json', 'slack', 'discord', 'teams'] as const;

/** An event leaves this server, so it never holds a record's input. */
export interface WorkflowEvent {
  type: (typeof WEBHOOK_EVENTS)[number] | 'webhook.test';
  /** This is the whole of a chat message, so it must make sense alone. */
  summary: string;
  /** This is the path of the page that shows more, under the workflow's own. */
  page: string;
  /** A receiver of JSON gets these beside the summary and the link. */
  fields: Record<string, unknown>;
}

export const webhooks = pgTable(
  'webhooks',
  {
    id: uuid('id').primaryKey(),
    position: serial('position'),
    workflowId: ofWorkflow(),
    url: text('url').notNull(),
    events: textList('events'),
    format: text('format', { enum: WEBHOOK_FORMATS }).notNull(),
    /** Signing needs the secret itself, so it cannot be kept as a hash. */
    secret: text('secret').notNull(),
    /** A retry has no request to take this server's address from, so links use the one that the webhook was made at. */
    origin: text('origin').notNull(),
    ...authored(),
  },
  (table) => [index().on(table.workflowId, table.position)],
);

/**
 * This table is the outbox. A delivery is one event on its way to one webhook, and its id is the `webhook-id` of every
 * attempt.
 */
export const deliveries = pgTable(
  'deliveries',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    position: serial('position'),
    webhookId: uuid('webhook_id')
      .notNull()
      .references(() => webhooks.id, { onDelete: 'cascade' }),
    event: jsonText<WorkflowEvent>('event').notNull(),
    createdAt: createdAt(),
    attempts: smallint('attempts').notNull().default(0),
    attemptedAt: time('attempted_at'),
    /** This is null once the event has been delivered or given up. */
    dueAt: time('due_at').defaultNow(),
    /** The latest attempt ended with one of these two. */
    responseStatus: smallint('response_status'),
    failure: text('failure', { enum: ['unreachable', 'timed_out', 'address_not_allowed'] }),
  },
  (table) => [index().on(table.webhookId, table.position), index().on(table.dueAt).where(sql`due_at is not null`)],
);

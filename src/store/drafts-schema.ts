import { index, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { teams } from './schema.ts';

/** A set-up that someone has begun in the browser. Only the set-up's pages know what its two texts hold. */
export const drafts = pgTable(
  'drafts',
  {
    id: uuid('id').primaryKey(),
    teamId: uuid('team_id')
      .notNull()
      .references(() => teams.id, { onDelete: 'cascade' }),
    progress: text('progress').notNull(),
    files: text('files').notNull(),
    changedAt: timestamp('changed_at', { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [index().on(table.teamId, table.changedAt)],
);

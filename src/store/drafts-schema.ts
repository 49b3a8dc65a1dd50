import { index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { ofTeam, time } from './schema.ts';

/** A draft is a set-up that someone has begun in the browser. Only the set-up's pages know what its two texts hold. */
export const drafts = pgTable(
  'drafts',
  {
    id: uuid('id').primaryKey(),
    teamId: ofTeam(),
    progress: text('progress').notNull(),
    files: text('files').notNull(),
    changedAt: time('changed_at').notNull().defaultNow(),
  },
  (table) => [index().on(table.teamId, table.changedAt)],
);

import { sql } from 'drizzle-orm';
import { bigint, boolean, index, integer, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import type { Code } from '../../catalogue/catalogue.ts';
import type { Correction } from '../../engine/live/correction.ts';
import { STRATA } from '../../engine/live/strata.ts';
import { type Statement, VERDICTS } from '../../engine/schemas/live.ts';
import { authored, jsonText, ofWorkflow, ofWorkflowUnchecked, recordId, serial, textList, time } from '../schema.ts';

const count = (name: string) => integer(name).notNull();
const stratum = () => text('stratum', { enum: STRATA }).notNull();
/** A record with no version has the empty text, since a primary key can hold no null. */
const version = () => text('version').notNull();

/**
 * Each workflow with live traffic has one stream. Every write to its records, rounds or checks locks that row first.
 */
export const liveStreams = pgTable('live_streams', {
  workflowId: ofWorkflow().primaryKey(),
  records: bigint('records', { mode: 'number' }).notNull().default(0),
  /** The records' size counts toward the team's storage limit. */
  recordBytes: bigint('record_bytes', { mode: 'number' }).notNull().default(0),
  firstReceivedAt: time('first_received_at'),
  lastReceivedAt: time('last_received_at'),
  /** A record that arrives now will be covered by this round. */
  nextRound: integer('next_round').notNull().default(1),
  /** This is a digest of the conditions by which that round's suspects were flagged. */
  flaggedBy: text('flagged_by'),
  /** When the conditions have changed, the records after this id are still to be flagged again. */
  staleAfter: recordId('stale_after'),
  /** No record before this time has an input left to erase. */
  oldestInputAt: time('oldest_input_at'),
  /** This rises with each draw and batch of checks, so that an alert worked out from an older state is not written. */
  revision: integer('revision').notNull().default(0),
  watchedHour: integer('watched_hour'),
  refused: textList('refused'),
});

export const liveRecords = pgTable(
  'live_records',
  {
    workflowId: ofWorkflowUnchecked(),
    at: time('at').notNull(),
    /** This is set only if the record arrived before its own time. Its input's age then counts from the arrival. */
    arrivedEarlyAt: time('arrived_early_at'),
    /** The round is given on arrival, so that a draw covers any number of records without writing to one. */
    round: count('round'),
    failed: boolean('failed').notNull(),
    id: recordId('id').notNull(),
    version: version(),
    route: jsonText<string>('route').notNull(),
    stratum: stratum(),
    /** Two digests cover all that was sent, so that a repeat is still recognized when the input has been erased. */
    digest: text('digest').notNull(),
    body: text('body').notNull(),
    input: text('input'),
    /** The record's other short fields can be as personal as its input, so they are erased with it. */
    fields: text('fields'),
  },
  (table) => [
    primaryKey({ columns: [table.workflowId, table.id] }),
    // These conditions always hold. They bar a look-up by id from these indexes, which Postgres would pick for a workflow
    // that its statistics have not seen yet: 300 look-ups among 5,000 records then took 1,600 ms in place of 1.
    index().on(table.workflowId, table.at).where(sql`${table.at} is not null`),
    index().on(table.workflowId, table.round, table.id).where(sql`${table.round} is not null`),
    index().on(table.workflowId, table.arrivedEarlyAt).where(sql`${table.arrivedEarlyAt} is not null`),
  ],
);

/**
 * Records are counted by the hour as they are written, so that a statement need not read them, however many there are.
 */
export const liveTallies = pgTable(
  'live_tallies',
  {
    workflowId: ofWorkflow(),
    hour: time('hour').notNull(),
    round: count('round'),
    version: version(),
    route: jsonText<string>('route').notNull(),
    stratum: stratum(),
    records: count('records'),
    failed: count('failed'),
  },
  (table) => [
    primaryKey({
      name: 'live_tallies_pk',
      columns: [table.workflowId, table.hour, table.round, table.version, table.route, table.stratum],
    }),
    index().on(table.workflowId, table.round),
  ],
);

/** Counts the records that had each label on each day. Only the weeks that alerts look at are kept. */
export const liveLabels = pgTable(
  'live_labels',
  {
    workflowId: ofWorkflow(),
    day: time('day').notNull(),
    label: jsonText<[output: string, value: string]>('label').notNull(),
    records: count('records'),
  },
  (table) => [primaryKey({ columns: [table.workflowId, table.day, table.label] })],
);

/** Counts the records received in each hour, whatever their own times. The same weeks are kept. */
export const liveArrivals = pgTable(
  'live_arrivals',
  { workflowId: ofWorkflow(), hour: time('hour').notNull(), records: count('records') },
  (table) => [primaryKey({ columns: [table.workflowId, table.hour] })],
);

export const liveRounds = pgTable(
  'live_rounds',
  {
    workflowId: ofWorkflow(),
    number: count('number'),
    covers: count('covers'),
    size: count('size'),
    routes: text('routes', { enum: ['auto', 'all'] }).notNull(),
    /** A draw leaves a random stamp here, so that a retry after a lost reply can tell that the work was its own. */
    stamp: uuid('stamp').notNull(),
    ...authored(),
  },
  (table) => [primaryKey({ columns: [table.workflowId, table.number] })],
);

/** A draw repeats what a statement needs of its record, so that no record has to be looked up. */
export const liveDraws = pgTable(
  'live_draws',
  {
    workflowId: ofWorkflow(),
    round: count('round'),
    position: count('position'),
    id: recordId('id').notNull(),
    at: time('at').notNull(),
    version: version(),
    route: jsonText<string>('route').notNull(),
    stratum: stratum(),
    /** The latest check since the draw gives the verdict. */
    verdict: text('verdict', { enum: VERDICTS }),
    /** A record that was handed to one checker is kept from the others until `heldUntil`. */
    holder: text('holder'),
    heldUntil: time('held_until'),
  },
  (table) => [
    primaryKey({ columns: [table.workflowId, table.round, table.position] }),
    // A record that was drawn as `held` can be drawn once more, if its route turns out to be one that goes out.
    index().on(table.id, table.workflowId),
  ],
);

/** Checks are only ever added, and a record's latest one stands. */
export const liveChecks = pgTable(
  'live_checks',
  {
    sequence: serial('sequence'),
    workflowId: ofWorkflow(),
    id: recordId('id').notNull(),
    /** This is null if the record had not been drawn. */
    round: integer('round'),
    verdict: text('verdict', { enum: VERDICTS }).notNull(),
    correction: jsonText<Correction>('correction').notNull(),
    note: text('note'),
    ...authored(),
  },
  (table) => [
    primaryKey({ columns: [table.workflowId, table.sequence] }),
    index().on(table.workflowId, table.id, table.sequence),
  ],
);

/** These records joined the key from their checks, and reports on a key that has them say so. */
export const liveKeyed = pgTable('live_keyed', { workflowId: ofWorkflow(), id: recordId('id').notNull() }, (table) => [
  primaryKey({ columns: [table.workflowId, table.id] }),
]);

/** Only open alerts are here. Activity holds those that have closed. */
export const liveAlerts = pgTable(
  'live_alerts',
  {
    workflowId: ofWorkflow(),
    code: text('code').$type<Code>().notNull(),
    message: text('message').notNull(),
    since: time('since').notNull(),
  },
  (table) => [primaryKey({ columns: [table.workflowId, table.code] })],
);

export const liveShares = pgTable(
  'live_shares',
  {
    id: uuid('id').primaryKey(),
    position: serial('position'),
    workflowId: ofWorkflow(),
    secretHash: text('secret_hash').notNull().unique(),
    label: text('label'),
    statement: jsonText<Statement>('statement').notNull(),
    lastUsedAt: time('last_used_at'),
    ...authored(),
  },
  (table) => [index().on(table.workflowId, table.position)],
);

import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  check,
  customType,
  index,
  integer,
  pgTable,
  primaryKey,
  smallint,
  text,
  timestamp,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import type { ActivityKind } from '../activity-kinds.ts';
import type { KeyChanges } from '../engine/keys/key-changes.ts';
import type { Reading } from '../engine/reading.ts';
import type { Result } from '../engine/report/result.ts';
import type { Message } from '../engine/schemas/figures.ts';
import type { RulingKind, ShownAnswer } from '../engine/schemas/rulings.ts';

/** JSON is kept as text, which is faster to write than jsonb and can hold any string. */
export const jsonText = <T>(name: string) =>
  customType<{ data: T; driverData: string }>({
    dataType: () => 'text',
    toDriver: (value) => JSON.stringify(value),
    fromDriver: (stored) => JSON.parse(stored),
  })(name);

/** Ids are ordered by their bytes, whatever the database's locale. */
export const recordId = customType<{ data: string }>({ dataType: () => 'text COLLATE "C"' });

export const serial = (name: string) => bigint(name, { mode: 'number' }).generatedAlwaysAsIdentity();
export const textList = (name: string) => text(name).array().notNull().default(sql`'{}'`);
export const time = (name: string) => timestamp(name, { withTimezone: true });
export const createdAt = () => time('created_at').notNull().defaultNow();
/** The id is a token's. It has no foreign key, as it outlives the token, and the oldest rows have only the name. */
export const authored = () => ({
  createdAt: createdAt(),
  createdBy: text('created_by').notNull(),
  createdById: uuid('created_by_id'),
});
export const ofTeam = () =>
  uuid('team_id')
    .notNull()
    .references(() => teams.id, { onDelete: 'cascade' });
export const ofWorkflow = () =>
  uuid('workflow_id')
    .notNull()
    .references(() => workflows.id, { onDelete: 'cascade' });
/** Checking a foreign key row by row would double a freeze's time. A trigger deletes these with their workflow. */
export const ofWorkflowUnchecked = () => uuid('workflow_id').notNull();
const ofRun = () =>
  bigint('run_id', { mode: 'number' })
    .notNull()
    .references(() => runs.id, { onDelete: 'cascade' });

export interface Author {
  createdBy: string;
  createdById: string | null;
}

export const teams = pgTable('teams', {
  id: uuid('id').primaryKey(),
  position: serial('position').unique(),
  name: text('name').notNull(),
  storageLimit: bigint('storage_limit', { mode: 'number' }),
  createdAt: createdAt(),
});

export const tokens = pgTable(
  'tokens',
  {
    id: uuid('id').primaryKey(),
    position: serial('position'),
    teamId: ofTeam(),
    name: text('name').notNull(),
    scopes: textList('scopes'),
    secretHash: text('secret_hash').notNull().unique(),
    /** Whoever opens the invitation gets a new secret for this token. Until then, nobody may know its secret at all. */
    invitationHash: text('invitation_hash').unique(),
    invitationExpiresAt: time('invitation_expires_at'),
    lastUsedAt: time('last_used_at'),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.teamId, table.position)],
);

export const workflows = pgTable(
  'workflows',
  {
    id: uuid('id').primaryKey(),
    teamId: ofTeam(),
    name: text('name').notNull(),
    config: text('config').notNull(),
    createdAt: createdAt(),
  },
  (table) => [unique().on(table.teamId, table.name)],
);

/** Such a table holds texts that never change, each found by its fingerprint within one workflow. */
const byFingerprint = <Name extends string>(name: Name) =>
  pgTable(
    name,
    {
      workflowId: ofWorkflow(),
      fingerprint: text('fingerprint').notNull(),
      format: smallint('format').notNull(),
      body: text('body').notNull(),
    },
    (table) => [primaryKey({ columns: [table.workflowId, table.fingerprint] })],
  );

export const configs = byFingerprint('configs');
export const contents = byFingerprint('contents');

/**
 * Rows are only ever added. The current key has the highest sequence, so two freezes at once collide and neither is
 * lost.
 */
export const keyVersions = pgTable(
  'key_versions',
  {
    workflowId: ofWorkflow(),
    sequence: integer('sequence').notNull(),
    fingerprint: text('fingerprint').notNull(),
    parent: text('parent'),
    reason: text('reason'),
    config: text('config').notNull(),
    reading: jsonText<Reading>('reading').notNull(),
    records: integer('records').notNull(),
    size: integer('size').notNull(),
    inputSize: integer('input_size').notNull(),
    changes: jsonText<KeyChanges>('changes').notNull(),
    notes: textList('notes'),
    warnings: jsonText<Message[]>('warnings').notNull(),
    ...authored(),
  },
  (table) => [
    primaryKey({ columns: [table.workflowId, table.sequence] }),
    index().on(table.workflowId, table.fingerprint),
  ],
);

/** A record has one row for as long as it stays the same, so a version of the key stores only what it changed. */
export const keyRecords = pgTable(
  'key_records',
  {
    workflowId: ofWorkflowUnchecked(),
    id: recordId('id').notNull(),
    /**
     * `since` is the sequence of the first version that has this row, and `until` that of the first later one that
     * lacks it.
     */
    since: integer('since').notNull(),
    until: integer('until'),
    body: text('body').notNull(),
    /** If rulings have changed the record, this keeps the form that was uploaded. */
    sheet: text('sheet'),
    inputDigest: text('input_digest').notNull(),
    erased: boolean('erased').notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.workflowId, table.id, table.since] }),
    index('key_records_ruled_index').on(table.workflowId).where(sql`sheet is not null`),
  ],
);

/** An input is stored once, for every version of the key in which the record has it. */
export const inputs = pgTable(
  'inputs',
  {
    workflowId: ofWorkflowUnchecked(),
    id: recordId('id').notNull(),
    digest: text('digest').notNull(),
    body: text('body').notNull(),
  },
  (table) => [primaryKey({ columns: [table.workflowId, table.id, table.digest] })],
);

export const runs = pgTable(
  'runs',
  {
    id: serial('id').primaryKey(),
    workflowId: ofWorkflow(),
    name: text('name').notNull(),
    version: text('version'),
    key: text('key').notNull(),
    config: text('config').notNull(),
    /** The fingerprint and the result are null while the run is collecting. */
    fingerprint: text('fingerprint'),
    format: smallint('format').notNull(),
    result: jsonText<Result>('result'),
    /** A result that another `JUDGING_VERSION` gave is worked out again when it is next read. */
    judging: smallint('judging').notNull().default(1),
    /**
     * A token that may not read is not told when its upload disagrees with the key, so the run's readers are told here.
     */
    keyConflicts: jsonText<Message>('key_conflicts').array().notNull().default(sql`'{}'`),
    expected: integer('expected').notNull(),
    received: integer('received').notNull().default(0),
    size: integer('size').notNull().default(0),
    notes: textList('notes'),
    inputsChecked: boolean('inputs_checked').notNull().default(true),
    /** A collecting run counts its stated values, the outputs that some record had, and whether any call succeeded. */
    stated: integer('stated').notNull().default(0),
    outputsSeen: textList('outputs_seen'),
    answered: boolean('answered').notNull().default(false),
    refused: textList('refused'),
    /** A refused record's id stays here until the record arrives, which shows that its refusal is resolved. */
    refusedIds: textList('refused_ids'),
    /**
     * After an editor changes the version, the sender still gives the former one with each record, and must not be
     * refused.
     */
    formerVersions: textList('former_versions'),
    /**
     * Only the first ids that have not arrived are kept. Each part tops the list up, so no run holds a copy of the key.
     */
    missing: textList('missing'),
    claimedAt: time('claimed_at'),
    /** A write leaves a random stamp here, so that a retry after a lost reply can tell that the work was its own. */
    stamp: uuid('stamp'),
    note: text('note'),
    discarded: text('discarded'),
    ...authored(),
  },
  (table) => [
    // Only the history's index starts with the workflow, so that Postgres cannot take another for it and sort.
    index().on(table.workflowId, table.id),
    unique().on(table.name, table.workflowId),
    index().on(table.version, table.workflowId, table.id),
    index('runs_collecting_index').on(table.workflowId).where(sql`fingerprint is null`),
  ],
);

/**
 * These are a collecting run's records. Grading clears the bodies, and keeps the hashes to tell a late retry from a
 * conflict.
 */
export const runRecords = pgTable(
  'run_records',
  { runId: ofRun(), id: recordId('id').notNull(), hash: text('hash').notNull(), body: text('body') },
  (table) => [primaryKey({ columns: [table.runId, table.id] })],
);

export const baselines = pgTable(
  'baselines',
  {
    workflowId: ofWorkflow().primaryKey(),
    runId: bigint('run_id', { mode: 'number' }).references(() => runs.id, { onDelete: 'cascade' }),
    version: text('version'),
  },
  () => [check('baselines_run_or_version', sql`num_nonnulls(run_id, version) = 1`)],
);

/** Rulings are only ever added, and are numbered so that two batches at once collide and neither is lost. */
export const rulings = pgTable(
  'rulings',
  {
    workflowId: ofWorkflow(),
    sequence: integer('sequence').notNull(),
    id: recordId('id').notNull(),
    output: text('output'),
    value: jsonText<ShownAnswer>('value'),
    ruling: text('ruling').$type<RulingKind>().notNull(),
    note: text('note'),
    by: text('ruled_by'),
    on: text('ruled_on'),
    key: text('key').notNull(),
    ...authored(),
  },
  (table) => [primaryKey({ columns: [table.workflowId, table.sequence] }), index().on(table.workflowId, table.id)],
);

export const shares = pgTable(
  'shares',
  {
    id: uuid('id').primaryKey(),
    position: serial('position'),
    runId: ofRun(),
    secretHash: text('secret_hash').notNull().unique(),
    label: text('label'),
    lastUsedAt: time('last_used_at'),
    key: text('key').notNull(),
    config: text('config').notNull(),
    ...authored(),
  },
  (table) => [index().on(table.runId, table.position)],
);

export const activity = pgTable(
  'activity',
  {
    id: serial('id').primaryKey(),
    workflowId: ofWorkflow(),
    action: text('action').$type<ActivityKind>().notNull(),
    subject: text('subject').notNull(),
    detail: text('detail'),
    ...authored(),
  },
  (table) => [index().on(table.workflowId, table.id)],
);

import { type SQL, sql } from 'drizzle-orm';
import { type Result, summarizeRun } from '../engine/report/result.ts';
import type { Message } from '../engine/schemas/figures.ts';
import { plural } from '../engine/words.ts';
import { insertActivity } from './activity.ts';
import type { Database } from './database.ts';
import { insertEvents } from './outbox.ts';
import type { RunHead } from './runs.ts';
import type { WorkflowEvent } from './webhooks-schema.ts';

/**
 * Adds a graded run's line of activity and its webhook events to a statement. That statement must begin with `with
 * written as (…)`, which returns the workflow's id only if this write graded the run.
 */
export function announceRun(db: Database, run: RunHead, result: Result): SQL {
  const records = plural(run.expected, 'record');
  const detail = run.version === null ? records : `${records}, version ${run.version}`;
  const posted = insertActivity(sql`written`, { action: 'run_posted', subject: run.name, detail }, run);
  return sql`logged as (${posted}), announced as (${insertEvents(db, sql`written`, eventsOf(run, result))})`;
}

/** A warning's message can quote a record, so only its code is sent. */
function eventsOf({ name, version, key, config }: RunHead, result: Result): WorkflowEvent[] {
  const { headline, warnings } = result;
  const release = result.release && { ...result.release, reasons: result.release.reasons.map(withoutIds) };
  const page = `/runs/${encodeURIComponent(name)}`;
  const fields = { run: name, version, key, config, headline, release, warnings: warnings.map(({ code }) => code) };
  const summary = summarizeRun(name, result);
  const graded: WorkflowEvent = { type: 'run.graded', summary, page, fields };
  if (!release || release.passed) return [graded];
  const reasons = release.reasons.map(({ message }) => message);
  return [graded, { ...graded, type: 'release.failed', summary: [summary, ...reasons].join(' ') }];
}

/** The `fail_on` reason lists records, and a record's id can be its very input, such as the question that was asked. */
function withoutIds(reason: Message): Message {
  if (reason.code !== 'fail_on') return reason;
  return { ...reason, message: 'Some records have findings that are too severe for a release.' };
}

import { digest } from '../../engine/canonical.ts';
import { DAYS_WATCHED } from '../../engine/live/alerts/history.ts';
import { labelsOf, liveRecordWriter, withoutMark } from '../../engine/live/record.ts';
import { digestOfConditions, stratumFinder } from '../../engine/live/suspects.ts';
import type { Message } from '../../engine/schemas/figures.ts';
import { DAY_MS } from '../../engine/time.ts';
import { listSome, plural, quote } from '../../engine/words.ts';
import type { Upload } from '../../intake/formats/upload.ts';
import { describeNotes } from '../../intake/notes.ts';
import { type LiveEntry, readLive, refuseChangedRecords } from '../../intake/read-live.ts';
import type { Refusal } from '../../refusal.ts';
import { wholeNumberIn } from '../../spelling/numbers.ts';
import { insertRecords, type NewRecord } from '../../store/live/posting.ts';
import { keepRefusal } from '../../store/live/streams.ts';
import type { LiveReceipt } from '../schemas/live.ts';
import type { LiveContext } from './context.ts';

/** JSON has 12.5 and 3 where a sheet has 12.50 and pandas has 3.0. */
const TRAILING_ZEROS = /(?<="-?\d+)(?:[.,]00?|([.,]\d)0)(?=\\?")/g;

/** Stores one record of live traffic, or many, all or none. */
export async function postLive(live: LiveContext, upload: Upload, version?: string): Promise<LiveReceipt> {
  const { db, workflowId, setup, now } = live;
  const read = await readLive(setup, upload);
  const records = read.records.map(recordToStore(live));
  const post = { workflowId, version, receivedAt: now, flaggedBy: digestOfConditions(setup), records };
  const { received, conflicts } = await insertRecords(db, post);
  refuseChangedRecords(conflicts);
  const warnings = unknownRoutesIn(records);
  const repeated = read.repeated + records.length - received;
  return { received, repeated, notes: describeNotes(read.notes), warnings };
}

/** Senders swallow errors, so a refused post is kept for the Live page to show. */
export function keepLiveRefusal({ db, workflowId, now }: LiveContext, { code, message }: Refusal): Promise<void> {
  return keepRefusal(db, workflowId, { code, message, at: now.toISOString() });
}

function recordToStore({ setup, now }: LiveContext): (entry: LiveEntry) => NewRecord {
  const [write, stratumOf] = [liveRecordWriter(setup), stratumFinder(setup)];
  const watchedFrom = now.getTime() - DAYS_WATCHED * DAY_MS;
  return ({ record, inputs, canonicalInputs, time, asSent }) => {
    const { body, input, fields } = write(record, inputs);
    const at = time ?? now;
    return {
      id: record.id,
      at,
      route: record.route,
      stratum: stratumOf(record),
      failed: record.failed,
      digests: [digestOfContent(`${withoutMark(body)}\n${fields}`, canonicalInputs, time), asSent],
      body,
      input,
      fields,
      labels: at.getTime() < watchedFrom ? [] : labelsOf(setup, record),
    };
  };
}

/** The arrival is no part of a record's content, or a repeat could never match. */
function digestOfContent(stored: string, inputs: LiveEntry['canonicalInputs'], time: Date | undefined): string {
  const plainInputs = inputs.map((input = '') => wholeNumberIn(input));
  return digest(`${stored.replace(TRAILING_ZEROS, '$1')}\n${time?.getTime()}\n${plainInputs.join('\0')}`);
}

function unknownRoutesIn(records: readonly NewRecord[]): Message[] {
  const unknown = records.filter(({ stratum }) => stratum === 'unknown');
  if (unknown.length === 0) return [];
  const routes = listSome([...new Set(unknown.map(({ route }) => route))].map(quote));
  const message = `${plural(unknown.length, 'record')} took a route with no meaning set: ${routes}. Nothing is lost, and rounds can draw them once the workflow's settings say where it leads.`;
  return [{ code: 'live_route_unknown', message }];
}

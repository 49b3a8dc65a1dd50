import { digest } from '../engine/canonical.ts';
import type { RunRecord } from '../engine/records.ts';
import type { Setup } from '../engine/setup.ts';
import { Problems } from '../refusal.ts';
import { liveId } from '../spelling/ids.ts';
import { optionalReader } from './cells/column.ts';
import type { Format, Upload } from './formats/upload.ts';
import { NOTHING_STORED } from './key-conflicts.ts';
import { timeReader } from './live/time.ts';
import type { Notes } from './notes.ts';
import { readLabels } from './records/groups.ts';
import { withIds } from './records/ids.ts';
import { inputsReader, readCanonicalInput } from './records/inputs.ts';
import { refuseLiveRowNumbers } from './records/row-numbers.ts';
import { type RecordReader, runRecordReader } from './records/run-record.ts';
import { hasField, openSheet, type Sheet } from './records/sheet.ts';

export interface LiveEntry {
  record: RunRecord;
  /** This has the value of each input field as it was sent, or null. */
  inputs: unknown[];
  /** These are the inputs in a form that no file format changes. */
  canonicalInputs: (string | undefined)[];
  time: Date | undefined;
  /** This is a digest of its row, so it stays the same when the config changes. */
  asSent: string;
}

interface ReadLive {
  records: LiveEntry[];
  /** This many further records were copies of those, and were left out. */
  repeated: number;
  format: Format;
  notes: Notes;
}

/** Reads records that have no key. They cannot be run again, so a route or a label that the config lacks is kept. */
export async function readLive(setup: Setup, upload: Upload): Promise<ReadLive> {
  const timeField = setup.config.live?.time_field;
  const sheet = await openSheet(setup, 'run', upload, timeField ? [timeField] : []);
  refuseLiveRowNumbers(setup, sheet);
  const recordIn = withKeyGroups(sheet, setup, runRecordReader(sheet, setup, timeField));
  const inputsIn = inputsReader(setup);
  const timeIn = timeReader(sheet, setup);
  const canonical = setup.inputFields.map((field) => optionalReader(sheet, field, readCanonicalInput));
  const records = withIds(sheet, setup.idFields.run).map((sent) => {
    const entry = { ...sent, id: liveId(sent.id) };
    return {
      record: recordIn(entry),
      inputs: inputsIn(entry),
      canonicalInputs: canonical.map((read) => read(entry)),
      time: timeIn(entry),
      asSent: digest(JSON.stringify(entry.row)),
    };
  });
  sheet.problems.refuseIfAny(422, NOTHING_STORED);
  if (!setup.inputFields.some((field) => hasField(sheet, field))) sheet.notes.add('input_absent');
  const distinct = withoutRepeats(records);
  return { records: distinct, repeated: records.length - distinct.length, format: sheet.format, notes: sheet.notes };
}

export function refuseChangedRecords(ids: readonly string[]): void {
  const problems = new Problems();
  const message =
    'another live record has this id, and other content. If it is the same record, leave it out. If not, give it an id of its own.';
  for (const record of ids) problems.add({ code: 'live_record_changed', message, record });
  problems.refuseIfAny(409, NOTHING_STORED);
}

/** An export may hold a record twice, as when a sender's retry was logged. */
function withoutRepeats(entries: readonly LiveEntry[]): LiveEntry[] {
  const byId = new Map(entries.map((entry) => [entry.record.id, entry]));
  const contentOf = ({ record, canonicalInputs, time }: LiveEntry): string =>
    JSON.stringify([record, canonicalInputs, time]);
  const changed = entries.filter((entry) => {
    const kept = byId.get(entry.record.id)!;
    return entry !== kept && contentOf(entry) !== contentOf(kept);
  });
  refuseChangedRecords(changed.map(({ record }) => record.id));
  return [...byId.values()];
}

/** The key's groups join a record's other fields, for a key that is made from checks. */
function withKeyGroups(sheet: Sheet, { keyGroups }: Setup, recordIn: RecordReader): RecordReader {
  if (keyGroups.length === 0) return recordIn;
  // A group that cannot be read is no reason to lose a record, so its problem is not passed on.
  const lenient = { ...sheet, problems: new Problems() };
  const groups = keyGroups.map(({ field }) => ({ field, read: optionalReader(lenient, field, readLabels) }));
  return (entry) => {
    const record = recordIn(entry);
    const labelled = groups.map(({ field, read }) => [field, read(entry) ?? []] as const);
    const added = Object.fromEntries(labelled.filter(([, labels]) => labels.length > 0));
    return { ...record, fields: { ...record.fields, ...added } };
  };
}

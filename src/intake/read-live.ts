import type { Fields, RunRecord } from '../engine/records.ts';
import type { Setup } from '../engine/setup.ts';
import { Problems } from '../refusal.ts';
import { optionalReader, type Place } from './cells/column.ts';
import type { Format, Upload } from './formats/upload.ts';
import { NOTHING_STORED } from './key-conflicts.ts';
import { timeReader } from './live/time.ts';
import type { Notes } from './notes.ts';
import { readLabels } from './records/groups.ts';
import { identify } from './records/ids.ts';
import { digestsReader, inputsReader } from './records/inputs.ts';
import { runRecordReader } from './records/run-record.ts';
import { hasField, openSheet, type Sheet } from './records/sheet.ts';

export interface LiveEntry {
  record: RunRecord;
  /** The value of each input field as it was sent, or null. */
  inputs: unknown[];
  inputDigests: string[];
  time: Date | undefined;
}

export interface ReadLive {
  records: LiveEntry[];
  format: Format;
  notes: Notes;
}

/** Reads records that have no key. They cannot be run again, so a route or a label that the config lacks is kept. */
export async function readLive(setup: Setup, upload: Upload): Promise<ReadLive> {
  const timeField = setup.config.live?.time_field;
  const sheet = await openSheet(setup, 'predictions', upload, timeField ? [timeField] : []);
  const [recordIn, fieldsIn] = [runRecordReader(sheet, setup), fieldsReader(sheet, setup)];
  const [inputsIn, digestsIn, timeIn] = [inputsReader(setup), digestsReader(sheet, setup), timeReader(sheet, setup)];
  const records = identify(sheet, setup.idFields.predictions).map((entry) => {
    const record = recordIn(entry);
    return {
      record: { ...record, fields: fieldsIn(entry, record.fields) },
      inputs: inputsIn(entry),
      inputDigests: digestsIn(entry),
      time: timeIn(entry),
    };
  });
  sheet.problems.refuseIfAny(422, NOTHING_STORED);
  if (!setup.inputFields.some((field) => hasField(sheet, field))) sheet.notes.add('input_absent');
  return { records, format: sheet.format, notes: sheet.notes };
}

/** The time is kept apart from the other fields. The key's groups join them, for a key that is made from checks. */
function fieldsReader(sheet: Sheet, { config, keyGroups }: Setup): (place: Place, fields: Fields) => Fields {
  // A group that cannot be read is no reason to lose a record, so its problem is not passed on.
  const lenient = { ...sheet, problems: new Problems() };
  const groups = keyGroups.map(({ field }) => ({ field, read: optionalReader(lenient, field, readLabels) }));
  return (place, fields) => {
    const others = Object.entries(fields).filter(([name]) => name !== config.live?.time_field);
    const labelled = groups.map(({ field, read }) => [field, read(place) ?? []] as const);
    return Object.fromEntries([...others, ...labelled.filter(([, labels]) => labels.length > 0)]);
  };
}

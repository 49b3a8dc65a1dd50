import type { RunRecord } from '../engine/records.ts';
import type { Setup } from '../engine/setup.ts';
import type { Place } from './cells/column.ts';
import type { Format, Upload } from './formats/upload.ts';
import { NOTHING_STORED } from './key-conflicts.ts';
import type { Notes } from './notes.ts';
import { identify } from './records/ids.ts';
import { digestsReader, inputsReader } from './records/inputs.ts';
import { runRecordReader } from './records/run-record.ts';
import { openSheet } from './records/sheet.ts';

export interface LiveEntry extends Place {
  record: RunRecord;
  /** The value of each input field as it was sent, or null. */
  inputs: unknown[];
  inputDigests: string[];
}

export interface ReadLive {
  records: LiveEntry[];
  format: Format;
  notes: Notes;
}

/** Reads records that have no key. They cannot be run again, so a route or a label that the config lacks is kept. */
export async function readLive(setup: Setup, upload: Upload, timeFields: string[] = []): Promise<ReadLive> {
  const sheet = await openSheet(setup, 'predictions', upload, timeFields);
  const recordIn = runRecordReader(sheet, setup);
  const [inputsIn, digestsIn] = [inputsReader(setup), digestsReader(sheet, setup)];
  const records = identify(sheet, setup.idFields.predictions).map((entry) => ({
    row: entry.row,
    line: entry.line,
    record: recordIn(entry),
    inputs: inputsIn(entry),
    inputDigests: digestsIn(entry),
  }));
  sheet.problems.refuseIfAny(422, NOTHING_STORED);
  return { records, format: sheet.format, notes: sheet.notes };
}

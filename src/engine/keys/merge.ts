import { differingKeySetting, keyReading } from '../reading.ts';
import type { KeyRecord } from '../records.ts';
import { indexById, isSameRecord, type RuledKey } from './ruled-key.ts';

/**
 * Brings an edit that was made on an earlier key into the current one. A record that only one of the two changed takes
 * that change. A record that both changed, in different ways, is a conflict.
 */
export function mergeEdit(base: RuledKey, edited: RuledKey, current: RuledKey): RuledKey & { conflicts: string[] } {
  const [was, mine, theirs] = [indexById(base.key), indexById(edited.key), indexById(current.key)];
  // A record that was read from other fields may lack parts that the edited key has.
  const isReadAlike = differingKeySetting(edited.setup, keyReading(current.setup)) === undefined;
  const key: KeyRecord[] = [];
  const sheet = new Map<string, KeyRecord>();
  const conflicts: string[] = [];
  for (const id of [...new Set([...mine.keys(), ...theirs.keys()])].sort()) {
    const isMine = isSameRecord(theirs.get(id), was.get(id)) || isSameRecord(theirs.get(id), mine.get(id));
    if (!isMine && !(isReadAlike && isSameRecord(mine.get(id), was.get(id)))) conflicts.push(id);
    const [record, asUploaded] = isMine
      ? [mine.get(id), edited.sheet.get(id)]
      : [theirs.get(id), current.sheet.get(id)];
    if (record) key.push(record);
    if (asUploaded) sheet.set(id, asUploaded);
  }
  return { setup: edited.setup, key, sheet, conflicts };
}

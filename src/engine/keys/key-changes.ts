import { writeKeyRecord } from '../canonical.ts';
import { pairUp } from '../pairing.ts';
import type { Key } from '../records.ts';

export interface KeyChanges {
  added: string[];
  removed: string[];
  changed: string[];
}

export function keyChanges(before: Key, after: Key): KeyChanges {
  const { answers: earlier, missing: removed } = pairUp(before, after);
  const changes: KeyChanges = { added: [], removed, changed: [] };
  after.forEach((record, i) => {
    const was = earlier[i];
    if (!was) changes.added.push(record.id);
    else if (was !== record && writeKeyRecord(was) !== writeKeyRecord(record)) changes.changed.push(record.id);
  });
  return changes;
}

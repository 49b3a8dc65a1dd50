import { counted, thousands } from '../../engine/live/words.ts';
import type { Key } from '../../engine/records.ts';
import type { Message } from '../../engine/schemas/figures.ts';

/** Suspects and held records are drawn more often than they occur, and complaints are nearly all errors. */
export function ifFromChecks(key: Key, keyed: ReadonlySet<string>): Message[] {
  const count = key.filter(({ id }) => keyed.has(id)).length;
  const message = `${thousands(count)} of this key's ${counted(key.length, 'record')} came from checks of live traffic. Such a key holds more than its share of hard cases, so use it to compare versions, and the live statement for the rate on real work.`;
  return count === 0 ? [] : [{ code: 'key_from_checks', message }];
}

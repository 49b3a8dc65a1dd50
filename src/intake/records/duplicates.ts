import type { Key } from '../../engine/records.ts';
import { quote } from '../../engine/words.ts';
import type { Problems } from '../../refusal.ts';
import { wholeNumberIn } from '../../spelling/numbers.ts';
import { looseId } from '../../spelling/text.ts';
import { kindOf, NOTHING } from '../cells/kinds.ts';

/**
 * Points each copy at a record of the key, or of the `frozen` one that it adds to. Every chain of copies must end at an
 * original, or no record in it would be wanted.
 */
export function linkDuplicates(key: Key, frozen: Key, field: string, problems: Problems): void {
  const all = [...new Map([...frozen, ...key].map((record) => [record.id, record])).values()];
  const ids = new Set(all.map((record) => record.id));
  const alike = new Map(all.map(({ id }) => [looseId(id), id]));
  for (const record of key) {
    const named = record.duplicateOf;
    if (named === null || ids.has(named)) continue;
    const original = meantBy(named);
    if (original === null || ids.has(original)) record.duplicateOf = original;
    else {
      const meant = alike.get(looseId(named));
      const remedy = meant ? `Did you mean ${quote(meant)}?` : 'Give the id of the record that it repeats, or a blank.';
      const message = `${field} names ${quote(named)}, which is not in the key. ${remedy}`;
      problems.add({ code: 'unknown_duplicate', message, record: record.id, field });
    }
  }
  for (const record of startsOfLoops(all)) {
    const message = `following ${field} leads in a circle. Leave it blank on the original.`;
    problems.add({ code: 'duplicate_loop', message, record, field });
  }
}

/** A mark that is no record's id may be a placeholder for a blank, or the id 7 saved as 7.0. */
export function meantBy(mark: string): string | null {
  return NOTHING.has(kindOf(mark)) ? null : wholeNumberIn(mark);
}

/** Each record is walked through once, however long the chains. */
function* startsOfLoops(key: Key): Iterable<string> {
  const primaries = new Map(key.map((record) => [record.id, record.duplicateOf]));
  const reachedFrom = new Map<string, string>();
  for (const { id } of key) {
    let next: string | null | undefined = id;
    for (; next && !reachedFrom.has(next); next = primaries.get(next)) reachedFrom.set(next, id);
    if (next && reachedFrom.get(next) === id) yield next;
  }
}

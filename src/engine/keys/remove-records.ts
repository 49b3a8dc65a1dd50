import type { KeyRecord } from '../records.ts';
import { indexById, type RuledKey } from './ruled-key.ts';

/** If a removed record had duplicates, the first of them becomes the original of the rest. */
export function withoutRecords({ setup, key, sheet }: RuledKey, ids: ReadonlySet<string>): RuledKey {
  const records = indexById(key);
  const firstCopies = new Map<string, string>();
  const originalOf = (record: KeyRecord): string | null => {
    let original = record.duplicateOf;
    while (original !== null && ids.has(original)) {
      const next: string | null = records.get(original)!.duplicateOf ?? firstCopies.get(original) ?? null;
      if (next === null) firstCopies.set(original, record.id);
      original = next;
    }
    return original;
  };
  const left = key.filter(({ id }) => !ids.has(id)).map((record) => ({ ...record, duplicateOf: originalOf(record) }));
  const ruled = left.flatMap(({ id, duplicateOf }) =>
    sheet.has(id) ? [[id, { ...sheet.get(id)!, duplicateOf }] as const] : [],
  );
  return { setup, key: left, sheet: new Map(ruled) };
}

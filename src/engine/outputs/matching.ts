import { accepts, NONE, type Slot, type Stated } from '../records.ts';
import type { Match } from './output.ts';

export const ALL_RIGHT: Match = { wrong: NONE, missing: NONE };

/** Compares values that are right only when they are spelled as the key spells them. */
export function matchByName(values: readonly Stated[], slots: readonly Slot[]): Match {
  return {
    wrong: compactFilter(values, ({ value }) => !slots.some((slot) => accepts(slot, value))),
    missing: compactFilter(slots, (slot) => !values.some(({ value, applied }) => applied && accepts(slot, value))),
  };
}

export function isAllRight({ wrong, missing }: Match): boolean {
  return missing.length === 0 && !wrong.some((stated) => stated.applied);
}

/**
 * `filter` leaves spare room in its list, and a run holds two of these for each output of each record. A copy has none.
 */
function compactFilter<T>(items: readonly T[], holds: (item: T) => boolean): readonly T[] {
  const found = items.filter(holds);
  if (found.length === 0) return NONE;
  return found.length === items.length ? items : found.slice();
}

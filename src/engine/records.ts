/** This is one value that a run stated for an output. Records share equal ones, so they must never be changed. */
export interface Stated {
  readonly value: string;
  /** Null means that the confidence is unknown, which is not the same as 0. */
  readonly confidence: number | null;
  readonly applied: boolean;
  readonly inherited: boolean;
  readonly declined: boolean;
}

/** A record's other fields are kept as text. Only a field that names groups can hold a list. */
export type Fields = Readonly<Record<string, string | readonly string[]>>;

export interface RunRecord {
  id: string;
  route: string;
  failed: boolean;
  /** There is one list for each output, in the order of the outputs' names. */
  values: readonly (readonly Stated[])[];
  fields: Fields;
}

/** Here `values` are as they are judged, with equivalents joined and declines applied. The record's own are as sent. */
export interface RecordValues {
  record: RunRecord;
  values: RunRecord['values'];
}

/** A slot is a value that the key expects, or several of which any one will do. */
export type Slot = string | readonly string[];

export interface KeyRecord {
  id: string;
  route: string | null;
  /** There is one list for each output, in the order of the outputs' names. */
  slots: readonly (readonly Slot[])[];
  traps: readonly string[];
  /** There is one list of labels for each of the key's groups, in the order of the groups' names. */
  groups: readonly (readonly string[])[];
  duplicateOf: string | null;
  /** There is a digest for each input field. The inputs themselves stay out of grading. */
  inputs: readonly string[];
}

/** Keys and runs are kept in id order, so pairing them is one walk and needs no index. */
export type Key = readonly KeyRecord[];
export type Run = readonly RunRecord[];

/** Everything that has nothing to list shares this, which spares an array for each record. */
export const NONE: readonly never[] = [];

export function compareText(a: string, b: string): number {
  return a < b ? -1 : a === b ? 0 : 1;
}

export function byId(a: { id: string }, b: { id: string }): number {
  return compareText(a.id, b.id);
}

export function fieldOf(record: RunRecord, name: string): Fields[string] | undefined {
  return Object.hasOwn(record.fields, name) ? record.fields[name] : undefined;
}

export function labelsIn(record: RunRecord, name: string): readonly string[] {
  const labels = fieldOf(record, name) ?? NONE;
  return typeof labels === 'string' ? [labels] : labels;
}

export function accepts(slot: Slot, value: string): boolean {
  return typeof slot === 'string' ? slot === value : slot.includes(value);
}

export function inSlots(slots: readonly Slot[], value: string): boolean {
  return slots.includes(value) || slots.some((slot) => accepts(slot, value));
}

/** Lists every value that would fill one of the slots. */
export function valuesIn(slots: readonly Slot[]): readonly string[] {
  return offersNoChoice(slots) ? slots : slots.flat();
}

function offersNoChoice(slots: readonly Slot[]): slots is readonly string[] {
  return slots.every((slot) => typeof slot === 'string');
}

export function describeSlot(slot: Slot): string {
  return typeof slot === 'string' ? slot : `one of ${slot.join(', ')}`;
}

/** Sorts the values. One that is stated twice is applied if either was, at the highest applied confidence. */
export function mergeRepeats(values: readonly Stated[]): readonly Stated[] {
  return sortedWithoutRepeats(values, bestStatementFirst, ({ value }, i, all) => i === 0 || value > all[i - 1]!.value);
}

/** Sorts slots and drops repeats, so that their order changes no fingerprint. Single values come before choices. */
export function tidySlots(slots: readonly Slot[]): readonly Slot[] {
  if (offersNoChoice(slots)) return distinct(slots);
  const choices = slots.map((slot) => distinct([slot].flat()));
  const singles = choices.filter((choice) => choice.length === 1).flat();
  const several = choices.filter((choice) => choice.length > 1).map((choice) => JSON.stringify(choice));
  return [...distinct(singles), ...distinct(several).map((choice): string[] => JSON.parse(choice))];
}

/** Sorts the texts, and drops repeats. */
export function distinct(texts: readonly string[]): readonly string[] {
  return sortedWithoutRepeats(texts, compareText, (text, i, all) => i === 0 || text > all[i - 1]!);
}

/**
 * Sorts a list and drops its repeats. Many lists are in order already, and those are not copied. A filtered list holds
 * spare room, so one is made only if there is a repeat.
 */
function sortedWithoutRepeats<T>(
  items: readonly T[],
  compare: (a: T, b: T) => number,
  isNew: (item: T, place: number, all: readonly T[]) => boolean,
): readonly T[] {
  if (items.every(isNew)) return items;
  const sorted = items.toSorted(compare);
  return sorted.every(isNew) ? sorted : sorted.filter(isNew);
}

function bestStatementFirst(a: Stated, b: Stated): number {
  return (
    compareText(a.value, b.value) ||
    Number(b.applied) - Number(a.applied) ||
    (b.confidence ?? -1) - (a.confidence ?? -1) ||
    Number(a.inherited) - Number(b.inherited)
  );
}

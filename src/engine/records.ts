/** One value that a run stated for an output. A null confidence is unknown, not 0. Records share equal ones. */
export interface Stated {
  readonly value: string;
  readonly confidence: number | null;
  readonly applied: boolean;
  readonly inherited: boolean;
  readonly declined: boolean;
}

/** A run's other fields, as text. Only a field that names groups can hold a list. */
export type Fields = Readonly<Record<string, string | readonly string[]>>;

export interface RunRecord {
  id: string;
  route: string;
  failed: boolean;
  /** One list for each output, in the order of the outputs' names. */
  values: readonly (readonly Stated[])[];
  fields: Fields;
}

/** A value that the key expects, or several of which any one will do. */
export type Slot = string | readonly string[];

export interface KeyRecord {
  id: string;
  route: string | null;
  /** One list for each output, in the order of the outputs' names. */
  slots: readonly (readonly Slot[])[];
  traps: readonly string[];
  /** One list of labels for each of the key's groups, in the order of the groups' names. */
  groups: readonly (readonly string[])[];
  duplicateOf: string | null;
  /** A digest for each input field. The inputs themselves stay out of grading. */
  inputs: readonly string[];
}

/** Keys and runs are kept in id order, so pairing them is one walk and needs no index. */
export type Key = readonly KeyRecord[];
export type Run = readonly RunRecord[];

/** Shared by everything that has nothing to list, to spare an array per record. */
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
  for (let i = 0; i < slots.length; i++) if (accepts(slots[i]!, value)) return true;
  return false;
}

export function isFilled(slot: Slot, values: readonly Stated[]): boolean {
  for (let i = 0; i < values.length; i++) if (values[i]!.applied && accepts(slot, values[i]!.value)) return true;
  return false;
}

/** The usual case, which one walk shows as both are sorted: the very values that the key expects, all applied. */
export function isAsExpected(values: readonly Stated[], slots: readonly Slot[]): boolean {
  if (values.length !== slots.length) return false;
  for (let i = 0; i < values.length; i++) if (values[i]!.value !== slots[i] || !values[i]!.applied) return false;
  return true;
}

export function describeSlot(slot: Slot): string {
  return typeof slot === 'string' ? slot : `one of ${slot.join(', ')}`;
}

/** Sorts in place. A value stated twice is applied if either was, at the highest applied confidence. */
export function mergeRepeats(values: Stated[]): Stated[] {
  return values.length < 2 || sortShort(values, isBetterStatement).every(isNewValue)
    ? values
    : values.filter(isNewValue);
}

/** Sorted and without repeats: single values first, then the choices. */
export function tidySlots(slots: readonly Slot[]): readonly Slot[] {
  if (slots.every(isSingle)) return distinct(slots);
  const choices = slots.map((slot) => distinct([slot].flat()));
  const singles = choices.filter((choice) => choice.length === 1).flat();
  const several = choices.filter((choice) => choice.length > 1).map((choice) => JSON.stringify(choice));
  return [...distinct(singles), ...distinct(several).map((choice): string[] => JSON.parse(choice))];
}

/** Sorted and without repeats. */
export function distinct(texts: readonly string[]): readonly string[] {
  if (texts.length < 2) return texts;
  const sorted = sortShort(texts.slice(), isBefore);
  return sorted.every(isNewText) ? sorted : sorted.filter(isNewText);
}

/** Sorts in place by insertion. On the few values of a record, that is several times faster than `sort`. */
export function sortShort<T>(items: T[], precedes: (a: T, b: T) => boolean): T[] {
  for (let i = 1; i < items.length; i++) {
    const item = items[i]!;
    let place = i;
    for (; place > 0 && precedes(item, items[place - 1]!); place--) items[place] = items[place - 1]!;
    items[place] = item;
  }
  return items;
}

function isSingle(slot: Slot): slot is string {
  return typeof slot === 'string';
}

function isBefore(a: string, b: string): boolean {
  return a < b;
}

function isNewText(text: string, i: number, sorted: string[]): boolean {
  return i === 0 || text !== sorted[i - 1];
}

function isNewValue({ value }: Stated, i: number, sorted: Stated[]): boolean {
  return i === 0 || value !== sorted[i - 1]!.value;
}

function isBetterStatement(a: Stated, b: Stated): boolean {
  if (a.value !== b.value) return a.value < b.value;
  if (a.applied !== b.applied) return a.applied;
  if (a.confidence !== b.confidence) return (a.confidence ?? -1) > (b.confidence ?? -1);
  return !a.inherited && b.inherited;
}

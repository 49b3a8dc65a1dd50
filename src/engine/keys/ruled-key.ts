import { writeKeyRecord } from '../canonical.ts';
import { distinct, type Key, type KeyRecord, type Slot, valuesIn } from '../records.ts';
import type { Output, Setup } from '../setup.ts';

/** A key is the uploaded sheet plus its rulings. */
export interface RuledKey {
  setup: Setup;
  /** Runs are graded on these records, which have the rulings applied. */
  key: Key;
  /** For each record that rulings have changed, this keeps the form that was uploaded. */
  sheet: ReadonlyMap<string, KeyRecord>;
}

export type KeyWithSetup = Pick<RuledKey, 'setup' | 'key'>;

/** A ruling can set one output's answer or, where `output` is null, the route. */
export interface FieldAnswer {
  output: string | null;
  field: string;
  slots: readonly Slot[];
}

export function indexById(key: Key): Map<string, KeyRecord> {
  return new Map(key.map((record) => [record.id, record]));
}

export function isSameRecord(a: KeyRecord | undefined, b: KeyRecord | undefined): boolean {
  return a === b || (a !== undefined && b !== undefined && writeKeyRecord(a) === writeKeyRecord(b));
}

/** Gives the key as it was uploaded, with every ruling undone. */
export function sheetOf({ key, sheet }: RuledKey): Key {
  return key.map((record) => sheet.get(record.id) ?? record);
}

export function fieldAnswersOf({ goldField, outputs }: Setup, record: KeyRecord): FieldAnswer[] {
  const route = goldField === undefined ? [] : [{ output: null, field: goldField, slots: [record.route ?? []].flat() }];
  const ofOutput = ({ name, keyField, index }: Output): FieldAnswer => ({
    output: name,
    field: keyField,
    slots: record.slots[index]!,
  });
  return [...route, ...outputs.map(ofOutput)];
}

/**
 * Changes every part of a record that is read from this field. One column can be an output, the route and a group at
 * once, and a key in which they differed could not be written as a sheet.
 */
export function withField(setup: Setup, record: KeyRecord, field: string, slots: readonly Slot[]): KeyRecord {
  const labels = distinct(valuesIn(slots));
  return {
    ...record,
    route: setup.goldField === field ? (labels[0] ?? null) : record.route,
    slots: setup.outputs.map(({ keyField, index }) => (keyField === field ? slots : record.slots[index]!)),
    traps: setup.config.trap_field === field ? labels : record.traps,
    groups: setup.keyGroups.map((group, i) => (group.field === field ? labels : record.groups[i]!)),
  };
}

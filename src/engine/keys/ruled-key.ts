import { writeKeyRecord } from '../canonical.ts';
import { distinct, type Key, type KeyRecord, type Slot } from '../records.ts';
import type { Output, Setup } from '../setup.ts';

/** A key is the uploaded sheet plus its rulings. */
export interface RuledKey {
  setup: Setup;
  /** The records as rulings have left them. Runs are graded on these. */
  key: Key;
  /** The records that rulings have changed, as the sheet has them. */
  sheet: ReadonlyMap<string, KeyRecord>;
}

/** What a ruling can set: one output's answer or, where `output` is null, the route. */
export interface Answer {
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

/** The whole key as its sheet has it. */
export function sheetOf({ key, sheet }: RuledKey): Key {
  return key.map((record) => sheet.get(record.id) ?? record);
}

export function answersOf({ goldField, outputs }: Setup, record: KeyRecord): Answer[] {
  const route = goldField === undefined ? [] : [{ output: null, field: goldField, slots: [record.route ?? []].flat() }];
  const ofOutput = ({ name, keyField, index }: Output): Answer => ({
    output: name,
    field: keyField,
    slots: record.slots[index]!,
  });
  return [...route, ...outputs.map(ofOutput)];
}

/**
 * A record as it would be if that field of the sheet held these values. One column can be an output, the route and a
 * group at once, and a key in which they differed could not be written as a sheet.
 */
export function withField(setup: Setup, record: KeyRecord, field: string, slots: readonly Slot[]): KeyRecord {
  const labels = distinct(slots.flat());
  return {
    ...record,
    route: setup.goldField === field ? (labels[0] ?? null) : record.route,
    slots: setup.outputs.map(({ keyField, index }) => (keyField === field ? slots : record.slots[index]!)),
    traps: setup.config.trap_field === field ? labels : record.traps,
    groups: setup.keyGroups.map((group, i) => (group.field === field ? labels : record.groups[i]!)),
  };
}

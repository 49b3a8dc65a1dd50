import { cellsIn } from '../outputs/row-text.ts';
import { showValue } from '../outputs/types.ts';
import { pairUp } from '../pairing.ts';
import { describeSlot, type Key, type KeyRecord, type Slot, valuesIn } from '../records.ts';
import type { ShownAnswer } from '../schemas/rulings.ts';
import { type Output, outputNamed, type Setup } from '../setup.ts';
import { listSome, quote } from '../words.ts';
import { isSameRecord } from './ruled-key.ts';

export interface KeyChanges {
  added: string[];
  removed: string[];
  changed: string[];
}

interface Part {
  kind: 'output' | 'route' | 'input' | 'traps' | 'groups' | 'duplicate_of';
  /** This names the output, the group or the input field. Other parts have no name. */
  name: string;
  field: string;
  slots: readonly Slot[];
}

/** `from` or `to` is undefined when the config of that version has no such part. */
export interface ChangedPart extends Omit<Part, 'slots'> {
  from: readonly Slot[] | undefined;
  to: readonly Slot[] | undefined;
}

/** A record stores its parts by position, so it takes its set-up to name them. */
export interface RecordWithSetup {
  setup: Setup;
  record: KeyRecord;
}

export function keyChanges(before: Key, after: Key): KeyChanges {
  const { answers: earlier, missing: removed } = pairUp(before, after);
  const changes: KeyChanges = { added: [], removed, changed: [] };
  for (const [i, record] of after.entries()) {
    if (!earlier[i]) changes.added.push(record.id);
    else if (!isSameRecord(earlier[i], record)) changes.changed.push(record.id);
  }
  return changes;
}

/** Parts are matched by what they are for, since a later config may read one from another field. */
export function changedParts(before: RecordWithSetup, after: RecordWithSetup): ChangedPart[] {
  const [was, now] = [partsOf(before), partsOf(after)];
  return [...new Map([...now, ...was]).keys()].flatMap((role) => {
    const [from, to] = [was.get(role)?.slots, now.get(role)?.slots];
    const { kind, name, field } = now.get(role) ?? was.get(role)!;
    return JSON.stringify(from) === JSON.stringify(to) ? [] : { kind, name, field, from, to };
  });
}

/** The key's reader takes this form back, so it is also the value of a `set` ruling. */
export function showAnswer({ holds, fields }: Pick<Output, 'holds' | 'fields'>, slots: readonly Slot[]): ShownAnswer {
  if (holds === 'one') return valuesIn(slots)[0] ?? null;
  return slots.map((slot) => {
    if (typeof slot !== 'string') return { any_of: [...slot] };
    const cells = fields.length > 0 ? cellsIn(slot, fields) : undefined;
    return cells ? Object.fromEntries(fields.map(({ keyField }, i) => [keyField, cells[i] ?? ''])) : slot;
  });
}

/**
 * Writes values for a message, as `"refund", "card"` or `nothing`. `outputName` is null for a part that is no output.
 */
export function quoteSlots(setup: Setup, outputName: string | null, slots: readonly Slot[] = []): string {
  const output = outputName === null ? undefined : outputNamed(setup, outputName);
  const shown = slots.map(describeSlot).map((value) => (output ? showValue(output, value) : value));
  return listSome(shown.map((value) => quote(value))) || 'nothing';
}

function partsOf({ setup, record }: RecordWithSetup): Map<string, Part> {
  const { goldField, outputs, keyGroups, inputFields, config } = setup;
  const parts = new Map<string, Part>();
  const add = (kind: Part['kind'], name: string, field: string | undefined, slots: readonly Slot[]): void => {
    if (field !== undefined) parts.set(`${kind} ${name}`, { kind, name, field, slots });
  };
  add('route', '', goldField, [record.route ?? []].flat());
  for (const { name, keyField, index } of outputs) add('output', name, keyField, record.slots[index]!);
  add('traps', '', config.trap_field, record.traps);
  for (const [i, { name, field }] of keyGroups.entries()) add('groups', name, field, record.groups[i]!);
  add('duplicate_of', '', config.duplicate_of_field, [record.duplicateOf ?? []].flat());
  for (const [i, field] of inputFields.entries()) add('input', field, field, [record.inputs[i]!]);
  return parts;
}

import { LIMITS } from '../../limits.ts';
import { Problems } from '../../refusal.ts';
import { asText, sameButForCase } from '../../spelling/text.ts';
import { getOrAdd } from '../maps.ts';
import { readSlots } from '../outputs/equivalents.ts';
import { inSlots, type Key, type KeyRecord, type Slot, tidySlots } from '../records.ts';
import type { NewRuling } from '../schemas/rulings.ts';
import { firstName, type Output, outputNamed, type Setup } from '../setup.ts';
import { didYouMean, quote } from '../words.ts';

export interface Ruling {
  id: string;
  output: string;
  value: string;
  ruling: NewRuling['ruling'];
  note: string | null;
  by: string | null;
  on: string | null;
  createdBy: string;
  /** The value is in the key because of a ruling, so a later one can take it out again. */
  added: boolean;
}

/** The latest ruling on each value. */
export type Standing = ReadonlyMap<string, Ruling>;

export function subjectOf(id: string, output: string, value: string): string {
  return `${id}\0${output}\0${value}`;
}

/** From rulings in the order that they were made. */
export function standingRulings(setup: Setup, rulings: readonly Ruling[]): Map<string, Ruling> {
  return new Map(rulings.map((ruling) => [subjectUnder(setup, ruling), ruling]));
}

function subjectUnder(setup: Setup, { id, output: name, value }: Ruling): string {
  const output = outputNamed(setup, name);
  return subjectOf(id, name, output ? firstName(output, value) : value);
}

/** Those whose value is in the key because of them. Names that were made equivalent later each count. */
export function addingRulings(rulings: readonly Ruling[]): Ruling[] {
  const latest = new Map(rulings.map((ruling) => [subjectOf(ruling.id, ruling.output, ruling.value), ruling]));
  return [...latest.values()].filter((ruling) => ruling.added);
}

/** The key as a batch leaves it, and the rulings to record. A retry, which repeats what stands, is not recorded. */
export function applyRulings(
  setup: Setup,
  key: Key,
  earlier: readonly Ruling[],
  batch: readonly NewRuling[],
  createdBy: string,
): { key: Key; rulings: Ruling[] } {
  const records = indexById(key);
  const standing = standingRulings(setup, earlier);
  const addedAs = new Map<string, string[]>();
  for (const ruling of addingRulings(earlier))
    getOrAdd(addedAs, subjectUnder(setup, ruling), () => []).push(ruling.value);
  const problems = new Problems();
  const rulings: Ruling[] = [];
  for (const { ruling, note = null, by = null, on = null, ...given } of batch) {
    const id = asText(given.id);
    const record = records.get(id);
    const output = outputNamed(setup, given.output);
    const value = output ? firstName(output, asText(given.value)) : '';
    const objection = objectTo(setup, record, output, { ...given, ruling, value });
    if (objection || !record || !output) {
      problems.add({ code: 'bad_ruling', message: objection!, record: id });
      continue;
    }
    const subject = subjectOf(id, output.name, value);
    const previous = standing.get(subject);
    const ruled = rule(record, output, value, ruling === 'add', addedAs.get(subject) ?? []);
    const next = { id, output: output.name, value, ruling, note, by, on, createdBy, added: ruled.added };
    if (ruled.record !== record || !previous || !isRepeat(previous, next)) rulings.push(next);
    records.set(id, ruled.record);
    standing.set(subject, next);
    addedAs.set(subject, ruled.added ? [...(addedAs.get(subject) ?? []), value] : []);
  }
  problems.refuseIfAny(422, 'No ruling was recorded.');
  return { key: [...records.values()], rulings };
}

export function indexById(key: readonly KeyRecord[]): Map<string, KeyRecord> {
  return new Map(key.map((record) => [record.id, record]));
}

export function expects(record: KeyRecord, output: Output, value: string): boolean {
  return inSlots(readSlots(output, record.slots[output.index]!), value);
}

export function withValue(record: KeyRecord, { index }: Output, value: string): KeyRecord {
  return { ...record, slots: record.slots.with(index, tidySlots([...record.slots[index]!, value])) };
}

function withoutValues(record: KeyRecord, { index }: Output, values: readonly Slot[]): KeyRecord {
  return {
    ...record,
    slots: record.slots.with(
      index,
      record.slots[index]!.filter((slot) => !values.includes(slot)),
    ),
  };
}

function rule(
  record: KeyRecord,
  output: Output,
  value: string,
  add: boolean,
  addedAs: readonly Slot[],
): { record: KeyRecord; added: boolean } {
  const wasAdded = record.slots[output.index]!.some((slot) => addedAs.includes(slot));
  if (!add) return { record: wasAdded ? withoutValues(record, output, addedAs) : record, added: false };
  if (expects(record, output, value)) return { record, added: wasAdded };
  return { record: withValue(record, output, value), added: true };
}

function isRepeat(a: Ruling, b: Ruling): boolean {
  return a.ruling === b.ruling && a.note === b.note && a.by === b.by && a.on === b.on && a.createdBy === b.createdBy;
}

export function objectTo(
  setup: Setup,
  record: KeyRecord | undefined,
  output: Output | undefined,
  { output: name, value, ruling }: Pick<Ruling, 'output' | 'value' | 'ruling'>,
): string | undefined {
  if (!record) return 'not in the current key. Check the id.';
  if (!output) return `there is no output ${quote(name)}.${didYouMean(name, Object.keys(setup.config.outputs))}`;
  if (output.type !== 'set') return `${name} is not a set. To change a label, post the key again with a reason.`;
  if (value === '') return 'the value is empty. Name the value to rule on.';
  const slots = readSlots(output, record.slots[output.index]!);
  if (ruling !== 'add' || inSlots(slots, value)) return undefined;
  if (output.allowed && !output.allowed.has(value))
    return `${quote(value)} is not among the allowed_values of ${name}. Add it there first.`;
  if (!output.allowed && slots.flat().some((expected) => sameButForCase(expected, value)))
    return `${quote(value)} differs only by letter case from a value in the key. List both under equivalents.`;
  if (slots.length >= LIMITS.valuesPerOutput) return `${name} already has ${LIMITS.valuesPerOutput} values, the limit.`;
  return undefined;
}

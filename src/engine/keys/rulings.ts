import { LIMITS } from '../../limits.ts';
import { Problems } from '../../refusal.ts';
import { sameButForCase } from '../../spelling/text.ts';
import { readSlots } from '../outputs/equivalents.ts';
import { meaningOf } from '../outputs/types.ts';
import { answerTo } from '../pairing.ts';
import { describeSlot, inSlots, type KeyRecord, type Slot, tidySlots, valuesIn } from '../records.ts';
import type { GapRuling, RulingKind, ShownAnswer } from '../schemas/rulings.ts';
import { firstName, type Output, outputNamed, type Setup } from '../setup.ts';
import { quote } from '../words.ts';
import { isSameRecord, type RuledKey, withField } from './ruled-key.ts';

interface Ruling {
  id: string;
  ruling: RulingKind;
  /** This is null for `set_route`. */
  output: string | null;
  /** For `set` this is the whole answer. For any other ruling it is the one value or route in question. */
  value: ShownAnswer;
  note: string | null;
  by: string | null;
  on: string | null;
}

/** Intake adds the field of the sheet that a ruling changes, and its value as the key would hold it. */
export interface ReadRuling extends Ruling {
  field: string;
  slots: readonly Slot[];
}

type AuthoredRuling = Ruling & { createdBy: string };

/** Only the latest decision on a value stands. The map's keys come from `subjectOf`. */
export type StandingRulings = ReadonlyMap<string, { ruling: GapRuling }>;

/** Identifies the value that a ruling is about, however that value is spelled. */
export function subjectOf(id: string, output: Output, value: string): string {
  return `${id}\0${output.name}\0${meaningOf(output, firstName(output, value), 'key')}`;
}

/** Give the rulings oldest first, because a later one replaces an earlier one on the same value. */
export function standingRulings(setup: Setup, rulings: readonly Ruling[]): StandingRulings {
  const standing = new Map<string, { ruling: GapRuling }>();
  for (const each of rulings) {
    const { ruling } = each;
    if (ruling === 'add' || ruling === 'reject' || ruling === 'pending')
      standing.set(subjectUnder(setup, each), { ruling });
    else standing.delete(subjectUnder(setup, each));
  }
  return standing;
}

/** Gives the key after a batch, and the rulings to record. A retry only repeats what stands, so it is not recorded. */
export function applyRulings(
  before: RuledKey,
  earlier: readonly AuthoredRuling[],
  batch: readonly ReadRuling[],
  createdBy: string,
): RuledKey & { rulings: ReadRuling[] } {
  const { setup } = before;
  const latest = new Map<string, AuthoredRuling>(earlier.map((ruling) => [subjectUnder(setup, ruling), ruling]));
  const [changed, sheet] = [new Map<string, KeyRecord>(), new Map(before.sheet)];
  const problems = new Problems();
  const rulings: ReadRuling[] = [];
  for (const read of batch) {
    const ruling = { ...read, createdBy };
    const { id } = ruling;
    const record = changed.get(id) ?? answerTo(before.key, id);
    const whyNot = record ? whyNotAdded(setup, record, read) : 'not in the current key. Check the id.';
    if (whyNot) problems.add({ code: 'bad_ruling', message: whyNot, record: id });
    if (whyNot || !record) continue;

    const asUploaded = sheet.get(id) ?? record;
    const ruled = applyRuling(setup, record, asUploaded, read);
    const subject = subjectUnder(setup, ruling);
    if (!isSameRecord(ruled, record) || !isRepeat(ruling, latest.get(subject))) rulings.push(read);
    latest.set(subject, ruling);
    changed.set(id, ruled);
    if (isSameRecord(ruled, asUploaded)) sheet.delete(id);
    else sheet.set(id, asUploaded);
  }
  problems.refuseIfAny(422, NOTHING_RECORDED);
  return { setup, key: before.key.map((record) => changed.get(record.id) ?? record), sheet, rulings };
}

export const NOTHING_RECORDED = 'No ruling was recorded.';

function applyRuling(setup: Setup, record: KeyRecord, asUploaded: KeyRecord, read: ReadRuling): KeyRecord {
  const { ruling, field, slots } = read;
  if (ruling === 'set' || ruling === 'set_route') return withField(setup, record, field, slots);
  const output = outputNamed(setup, read.output!)!;
  const [now, value] = [record.slots[output.index]!, read.value as string];
  if (ruling === 'add' && !expects(output, now, value))
    return withField(setup, record, field, tidySlots([...now, value]));
  const isOther = (slot: Slot): boolean => describeSlot(readSlots(output, [slot])[0]!) !== value;
  if (ruling === 'remove') return withField(setup, record, field, now.filter(isOther));
  if (ruling !== 'reject') return record;

  // Rejecting a value takes it back only if a ruling put it there. What the sheet says is changed with `set`.
  const inSheet = asUploaded.slots[output.index]!;
  const left = now.filter(
    (slot) => typeof slot !== 'string' || firstName(output, slot) !== value || inSheet.includes(slot),
  );
  if (left.length === now.length) return record;
  return withField(setup, record, field, output.holds === 'one' ? inSheet : left);
}

function whyNotAdded(setup: Setup, record: KeyRecord, read: ReadRuling): string | undefined {
  if (read.ruling !== 'add') return undefined;
  const output = outputNamed(setup, read.output!)!;
  const [slots, value] = [record.slots[output.index]!, read.value as string];
  if (expects(output, slots, value)) return undefined;
  if (!output.allowed && valuesIn(slots).some((expected) => sameButForCase(expected, value)))
    return `${quote(value)} differs only by letter case from a value in the key. List both under equivalents.`;
  if (slots.length >= LIMITS.valuesPerOutput)
    return `${output.name} already has ${LIMITS.valuesPerOutput} values, the limit.`;
  return undefined;
}

function expects(output: Output, slots: readonly Slot[], value: string): boolean {
  return inSlots(readSlots(output, slots), value);
}

function subjectUnder(setup: Setup, { id, output: name, value }: Ruling): string {
  const output = name === null ? undefined : outputNamed(setup, name);
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return output ? subjectOf(id, output, text) : `${id}\0\0${text}`;
}

function isRepeat(ruling: AuthoredRuling, previous: AuthoredRuling | undefined): boolean {
  return (['ruling', 'note', 'by', 'on', 'createdBy'] as const).every((part) => ruling[part] === previous?.[part]);
}

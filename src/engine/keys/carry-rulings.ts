import { meaningOf } from '../outputs/types.ts';
import { sameInput } from '../pairing.ts';
import type { Key, KeyRecord, Slot } from '../records.ts';
import { outputNamed, type Setup } from '../setup.ts';
import { type FieldAnswer, fieldAnswersOf, indexById, type RuledKey, withField } from './ruled-key.ts';

export type RuledAnswer = FieldAnswer & { id: string };

interface CarriedRulings extends RuledKey {
  kept: RuledAnswer[];
  lapsed: RuledAnswer[];
}

/**
 * Applies the frozen key's rulings to a newly uploaded sheet. A ruling stands unless the sheet itself changed that
 * answer, the record has gone or has another input, or `fits` says that the config no longer allows the answer.
 */
export function carryRulings(
  frozen: RuledKey,
  setup: Setup,
  upload: Key,
  fits: (record: KeyRecord) => boolean,
): CarriedRulings {
  const sheet = new Map<string, KeyRecord>();
  const [kept, lapsed]: [RuledAnswer[], RuledAnswer[]] = [[], []];
  const [ruledRecords, records] = [indexById(frozen.key), indexById(upload)];
  for (const [id, oldSheet] of frozen.sheet) {
    const newSheet = records.get(id);
    const before = fieldAnswersOf(frozen.setup, oldSheet);
    const now = newSheet && sameInput(oldSheet, newSheet) ? fieldAnswersOf(setup, newSheet) : [];
    for (const [i, ruled] of fieldAnswersOf(frozen.setup, ruledRecords.get(id)!).entries()) {
      const uploaded = now.find(({ output }) => output === ruled.output);
      if (isSameAnswer(ruled, before[i]) || isSameAnswer(ruled, uploaded)) continue;
      const record = uploaded && withField(setup, records.get(id)!, uploaded.field, ruled.slots);
      if (record && meansTheSame(setup, uploaded, before[i]) && fits(record)) {
        records.set(id, record);
        sheet.set(id, newSheet!);
        kept.push({ ...ruled, id });
      } else if (!meansTheSame(setup, ruled, uploaded)) lapsed.push({ ...ruled, id });
    }
  }
  return { setup, key: [...records.values()], sheet, kept, lapsed };
}

function isSameAnswer(a: FieldAnswer, b: FieldAnswer | undefined): boolean {
  return JSON.stringify(a.slots) === JSON.stringify(b?.slots);
}

/** A spreadsheet saves 1250.5 as 1,250.50 and respells its dates, which changes no answer. */
function meansTheSame(setup: Setup, a: FieldAnswer, b: FieldAnswer | undefined): boolean {
  const output = a.output === null ? undefined : outputNamed(setup, a.output);
  if (!output || !b) return isSameAnswer(a, b);
  const meaningsIn = (slot: Slot): string[] => [slot].flat().map((value) => meaningOf(output, value, 'key'));
  const meaning = ({ slots }: FieldAnswer): string =>
    JSON.stringify(slots.map((slot) => meaningsIn(slot).sort()).sort());
  return meaning(a) === meaning(b);
}

import type { Evidence } from '../evidence.ts';
import type { Judged } from '../judgment.ts';
import { describeSlot, inSlots, isAsExpected, isFilled } from '../records.ts';
import type { Scores } from '../schemas/figures.ts';
import type { Output, Setup } from '../setup.ts';
import { wilson } from '../statistics/wilson.ts';

export interface Counts {
  tp: number;
  fp: number;
  fn: number;
}

export function noCounts(): Counts {
  return { tp: 0, fp: 0, fn: 0 };
}

/** A failed call or a dropped duplicate says nothing of how good the values are. */
export function isScored({ evidence, went }: Judged): boolean {
  return !evidence.record.failed && went !== 'exclude';
}

/** Counts one record's values for one output, and says whether all were right. */
export function countValues(output: Output, evidence: Evidence, countsFor: (value: string) => Counts, by = 1): boolean {
  const values = evidence.values[output.index]!;
  const slots = evidence.slots[output.index]!;
  if (isAsExpected(values, slots)) {
    for (let i = 0; i < values.length; i++) countsFor(values[i]!.value).tp += by;
    return true;
  }
  let exact = true;
  for (const { value, applied } of values) {
    if (!applied) continue;
    if (inSlots(slots, value)) countsFor(value).tp += by;
    else {
      countsFor(value).fp += by;
      exact = false;
    }
  }
  for (const slot of slots) {
    if (isFilled(slot, values)) continue;
    countsFor(describeSlot(slot)).fn += by;
    exact = false;
  }
  return exact;
}

/** Adds one record to the pooled counts of the set outputs. */
export function countSets(setup: Setup, judged: Judged, pooled: Counts, by = 1): void {
  if (!isScored(judged)) return;
  for (const output of setup.outputs) if (output.type === 'set') countValues(output, judged.evidence, () => pooled, by);
}

export function pool(parts: Iterable<Counts>): Counts {
  const pooled = noCounts();
  for (const { tp, fp, fn } of parts) {
    pooled.tp += tp;
    pooled.fp += fp;
    pooled.fn += fn;
  }
  return pooled;
}

export function scoresOf({ tp, fp, fn }: Counts): Scores {
  const f1 = tp + fp + fn === 0 ? null : (2 * tp) / (2 * tp + fp + fn);
  return { tp, fp, fn, precision: wilson(tp, tp + fp), recall: wilson(tp, tp + fn), f1 };
}

import { cutRows } from '../cut-rows.ts';
import { getOrAdd } from '../maps.ts';
import { compareText, describeSlot } from '../records.ts';
import type { Rate, Scores } from '../schemas/figures.ts';
import type { Quality } from '../schemas/report.ts';
import { wilson } from '../statistics/wilson.ts';
import { isAllRight } from './matching.ts';
import type { Compared } from './output.ts';

/** This counts the applied values that were right (tp) and wrong (fp), and the slots left unfilled (fn). */
export interface ValueCounts {
  tp: number;
  fp: number;
  fn: number;
}

export function scoresOf({ tp, fp, fn }: ValueCounts): Scores {
  const f1 = tp + fp + fn === 0 ? null : (2 * tp) / (2 * tp + fp + fn);
  return { tp, fp, fn, precision: wilson(tp, tp + fp), recall: wilson(tp, tp + fn), f1 };
}

export function pool(parts: Iterable<ValueCounts>): ValueCounts {
  const pooled = noCounts();
  for (const { tp, fp, fn } of parts) {
    pooled.tp += tp;
    pooled.fp += fp;
    pooled.fn += fn;
  }
  return pooled;
}

export function countValues({ values, wrong, missing }: Compared): ValueCounts {
  const fp = countApplied(wrong);
  return { tp: countApplied(values) - fp, fp, fn: missing.length };
}

/** Scores the whole output and each of its values. The values with the most mistakes come first. */
export function scoresByValue(records: readonly Compared[], from = 0): Scores & Pick<Quality, 'per_value'> {
  const byValue = new Map<string, ValueCounts>();
  const countsOf = (value: string): ValueCounts => getOrAdd(byValue, value, noCounts);
  for (const { values, wrong, missing } of records) {
    for (const stated of values) if (stated.applied) countsOf(stated.value)[wrong.includes(stated) ? 'fp' : 'tp']++;
    for (const slot of missing) countsOf(describeSlot(slot)).fn++;
  }
  const mostMistaken = [...byValue].sort(([a, x], [b, y]) => y.fp + y.fn - (x.fp + x.fn) || compareText(a, b));
  return {
    ...scoresOf(pool(byValue.values())),
    per_value: Object.fromEntries(cutRows(mostMistaken, from).map(([value, counts]) => [value, scoresOf(counts)])),
  };
}

export function shareAllRight(records: readonly Compared[]): Rate {
  return wilson(records.filter(isAllRight).length, records.length);
}

function countApplied(values: Compared['values']): number {
  return values.reduce((count, { applied }) => count + Number(applied), 0);
}

function noCounts(): ValueCounts {
  return { tp: 0, fp: 0, fn: 0 };
}

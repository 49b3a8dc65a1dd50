import { LIMITS } from '../../limits.ts';
import { getOrAdd, increment } from '../maps.ts';
import { describeSlot } from '../records.ts';
import type { Rate } from '../schemas/figures.ts';
import type { Quality } from '../schemas/report.ts';
import { wilson } from '../statistics/wilson.ts';
import type { Compared } from './output.ts';

export const DECLINED = '(declined)';
const NO_ANSWER = '(no answer)';

/** Every figure about a label is a sum over these cells of its confusion matrix. */
export interface ConfusionCell {
  expected: string;
  given: string;
  records: number;
}

export function cellsOf(records: readonly Compared[]): ConfusionCell[] {
  const rows = new Map<string, Map<string, number>>();
  for (const { values, slots } of records) {
    const [stated] = values;
    const row = getOrAdd(rows, describeSlot(slots[0] ?? DECLINED), () => new Map());
    increment(row, stated?.applied ? stated.value : stated?.declined ? DECLINED : NO_ANSWER);
  }
  return [...rows].flatMap(([expected, row]) => [...row].map(([given, records]) => ({ expected, given, records })));
}

/** Only the fullest cells are listed, as a model can invent a label for every record. */
export function confusionOf(cells: readonly ConfusionCell[]): Quality['confusion'] {
  const rows = new Map<string, [string, number][]>();
  const fullest = cells.toSorted((a, b) => b.records - a.records).slice(0, LIMITS.reportRows);
  for (const { expected, given, records } of fullest) getOrAdd(rows, expected, () => []).push([given, records]);
  return Object.fromEntries([...rows].map(([expected, row]) => [expected, Object.fromEntries(row)]));
}

export function total(cells: readonly ConfusionCell[], measure: (cell: ConfusionCell) => number = () => 1): number {
  return cells.reduce((sum, cell) => sum + cell.records * measure(cell), 0);
}

export function shareOf(cells: readonly ConfusionCell[], holds: (cell: ConfusionCell) => boolean): Rate {
  return wilson(total(cells.filter(holds)), total(cells));
}

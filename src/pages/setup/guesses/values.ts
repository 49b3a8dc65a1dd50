import { increment } from '../../../engine/maps.ts';
import type { SurveyedColumn } from '../../../intake/survey.ts';
import { amountIn } from '../../../spelling/amounts.ts';
import { daysIn } from '../../../spelling/dates.ts';

const CONFIDENCE_AFTER = /\s*@\s*[\d.,]+%?(?=\s*($|[|;,\n]))/g;
/** Reading every cell as an amount and as a date would be slow, and these are enough to tell what a column holds. */
const SAMPLED = 500;
/** A few cells of any real column are typing mistakes, or say "unknown". */
const NEARLY_ALL = 0.9;

export function withoutConfidences(cell: string): string {
  return cell.replace(CONFIDENCE_AFTER, '');
}

export function valueCounts({ cells }: SurveyedColumn): [value: string, records: number][] {
  const counts = new Map<string, number>();
  for (const cell of cells) if (cell) increment(counts, withoutConfidences(cell));
  return [...counts].sort(([, a], [, b]) => b - a);
}

export function distinctValues(column: SurveyedColumn): string[] {
  return valueCounts(column).map(([value]) => value);
}

export function sampleCells({ cells }: SurveyedColumn): string[] {
  return cells.filter(Boolean).slice(0, SAMPLED).map(withoutConfidences);
}

export function shareWhere<Item>(items: readonly Item[], test: (item: Item) => unknown): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

export function holdsAmounts(column: SurveyedColumn): boolean {
  return shareWhere(sampleCells(column), (cell) => amountIn(cell, '.') ?? amountIn(cell, ',')) >= NEARLY_ALL;
}

export function holdsDates(column: SurveyedColumn): boolean {
  return shareWhere(sampleCells(column), (cell) => Object.values(daysIn(cell)).some(Boolean)) >= NEARLY_ALL;
}

export function holdsProse(column: SurveyedColumn): boolean {
  return !column.isList && shareWhere(sampleCells(column), (cell) => cell.split(/\s+/, 6).length > 5) > 0.5;
}

/** Confidences go up to 1 or to 100, so a column with any other numbers holds something else. */
export function confidenceScaleOf(column: SurveyedColumn): 1 | 100 | undefined {
  const cells = sampleCells(column).filter((cell) => /\d/.test(cell));
  const numbers = cells.map((cell) => Number(cell.replace(',', '.').replace(/\s*%$/, 'e-2')));
  if (numbers.length === 0) return undefined;
  return ([1, 100] as const).find((top) => numbers.every((number) => number >= 0 && number <= top));
}

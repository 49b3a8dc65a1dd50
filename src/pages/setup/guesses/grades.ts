import type { SurveyedColumn } from '../../../intake/survey.ts';
import { distinctValues, sampleCells } from './values.ts';

export const MOST_GRADES = 20;

/** People grade with these words, and each scale goes from low to high. */
const SCALES = [
  'none, trivial, very low, low, minor, normal, medium, moderate, high, major, very high, severe, urgent, critical',
  'very negative, negative, neutral, positive, very positive',
  'terrible, bad, poor, fair, ok, average, good, great, excellent',
  'cold, warm, hot',
  '0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10',
].map((words) => words.split(', '));

/** A column with such a name holds counts, even when they are all small enough to look like grades. */
const COUNT = /qty|quantity|count|amount|total|price|number|pages|days|hours/i;

export function holdsGrades(column: SurveyedColumn): boolean {
  const values = distinctValues(column);
  const recurs = sampleCells(column).length > values.length;
  return values.length > 2 && recurs && !COUNT.test(column.name) && scaleOf(values) !== undefined;
}

function scaleOf(values: string[]): string[] | undefined {
  return SCALES.find((words) => values.every((value) => words.includes(value.toLowerCase())));
}

/** A scale of numbers has every step between its ends, whether or not the file does. */
export function lowestFirst(values: string[]): string[] {
  const scale = scaleOf(values);
  if (!scale || values.length === 0) return values.toSorted(new Intl.Collator('en', { numeric: true }).compare);
  const rank = (value: string): number => scale.indexOf(value.toLowerCase());
  const sorted = values
    .toSorted((a, b) => rank(a) - rank(b))
    .filter((value, i, all) => i === 0 || rank(value) > rank(all[i - 1]!));
  return scale[0] === '0' ? scale.slice(rank(sorted[0]!), rank(sorted.at(-1)!) + 1) : sorted;
}

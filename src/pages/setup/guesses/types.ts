import type { Column } from '../../../intake/survey.ts';
import { LIMITS } from '../../../limits.ts';
import { amountIn } from '../../../spelling/amounts.ts';
import { type DateOrder, daysIn } from '../../../spelling/dates.ts';
import { partsOf } from '../../common/fields.ts';
import type { OutputAnswers, PartAnswers } from '../../config-form/answers.ts';
import { CONFIDENCE } from './names.ts';
import { commonestFirst, holdsAmounts, holdsDates, sampleCells, shareWhere } from './values.ts';

/** Words that people grade with, from low to high. */
const SCALES = [
  'none, trivial, very low, low, minor, normal, medium, moderate, high, major, very high, severe, urgent, critical',
  'very negative, negative, neutral, positive, very positive',
  'terrible, bad, poor, fair, ok, average, good, great, excellent',
  'cold, warm, hot',
  '0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10',
].map((words) => words.split(', '));
const MOST_GRADES = 20;
const SHORT_FILE = 100;
/** Such a column holds counts even when they are all small, and a count can be any number. */
const COUNT = /qty|quantity|count|amount|total|price|number|pages|days|hours/i;
const ABOUT_A_VALUE = /^(applied|inherited_from|any_of|reason|why|explanation)(\.|$)/;

/** What kind of answer a column holds, with the settings that its values suggest. */
export function guessType(column: Column): OutputAnswers {
  const values = commonestFirst(column).map(([value]) => value);
  const fields = column.parts.filter(({ name }) => !CONFIDENCE.test(name) && !ABOUT_A_VALUE.test(name));
  const scale = values.length <= MOST_GRADES ? inOrder(values) : undefined;
  const parts = fields.map((part): PartAnswers => ({ name: part.name, ...guessSingle(part) }));
  if (column.isList) return { type: fields.length > 1 ? 'rows' : 'set', parts };

  const single = guessSingle(column);
  if (single.type === 'date') return single;
  if (isGrade(column, values)) return { type: 'ordinal', scale };
  return single.type !== 'number' && holdsSeveral(column) ? { type: 'set', scale } : { ...single, scale };
}

function guessSingle(column: Column): PartAnswers {
  if (holdsDates(column)) return { type: 'date', order: orderOf(column) };
  if (holdsAmounts(column) && !holdsCodes(column)) return { type: 'number' };
  return { type: holdsFreeText(column) ? 'text' : 'label' };
}

/** The order that more of the dates demand. If none demands one, it is left for a person to say. */
function orderOf(column: Column): DateOrder | undefined {
  const days = sampleCells(column).map(daysIn);
  const lead = shareWhere(days, ({ DMY }) => DMY) - shareWhere(days, ({ MDY }) => MDY);
  if (lead === 0) return undefined;
  return lead > 0 ? 'DMY' : 'MDY';
}

/** As numbers, the code 007 would equal 7, and clause 1.10 would equal clause 1.1. */
function holdsCodes(column: Column): boolean {
  const values = [...new Set(sampleCells(column))];
  const amounts = values.flatMap((value) => amountIn(value, '.') ?? []);
  return (
    values.some((value) => /^0\d+$/.test(value)) ||
    (values.length <= MOST_GRADES && new Set(amounts).size < amounts.length)
  );
}

/** Labels recur. If many values are seen only once, the next record will probably bring a new one. */
function holdsFreeText(column: Column): boolean {
  const counts = commonestFirst(column);
  const records = counts.reduce((sum, [, count]) => sum + count, 0);
  const shareSeenOnce = counts.filter(([, count]) => count === 1).length / records;
  const looksWritten = shareWhere(counts, ([value]) => /\s|\d{3}/.test(value)) > 0.5;
  if (counts.some(([value]) => value.length > LIMITS.textLength)) return true;
  // In a short file any label may be seen only once, so the values themselves have to look like text.
  return records > SHORT_FILE ? shareSeenOnce > 0.2 : looksWritten && shareSeenOnce > 0.5;
}

/** A mark parts values if a piece is also a whole cell, or if most pieces recur. Neither is so of "Acme, Inc.". */
function holdsSeveral(column: Column): boolean {
  const cells = new Set(sampleCells(column));
  return ['|', ';', '\n', ','].some((mark) => {
    const pieces = [...cells].flatMap((cell) => (cell.includes(mark) ? partsOf(cell, mark) : []));
    if (pieces.length === 0) return false;
    return (
      mark === '|' ||
      shareWhere(pieces, (piece) => cells.has(piece)) >= 0.25 ||
      new Set(pieces).size <= pieces.length / 2
    );
  });
}

function isGrade(column: Column, values: string[]): boolean {
  const recurs = sampleCells(column).length > values.length;
  return values.length > 2 && recurs && !COUNT.test(column.name) && scaleOf(values) !== undefined;
}

function scaleOf(values: string[]): string[] | undefined {
  return SCALES.find((words) => values.every((value) => words.includes(value.toLowerCase())));
}

/** A scale of numbers has every step between its ends, whether or not the file does. */
function inOrder(values: string[]): string[] {
  const scale = scaleOf(values);
  if (!scale || values.length === 0) return values.toSorted(new Intl.Collator('en', { numeric: true }).compare);
  const rank = (value: string): number => scale.indexOf(value.toLowerCase());
  const sorted = values
    .toSorted((a, b) => rank(a) - rank(b))
    .filter((value, i, all) => i === 0 || rank(value) > rank(all[i - 1]!));
  return scale[0] === '0' ? scale.slice(rank(sorted[0]!), rank(sorted.at(-1)!) + 1) : sorted;
}

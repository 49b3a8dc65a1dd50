import { LIMITS } from '../../limits.ts';
import type { Evidence } from '../evidence.ts';
import { stepsOff } from '../faults.ts';
import { getOrAdd, increment } from '../maps.ts';
import { compareText } from '../records.ts';
import type { Quality } from '../schemas/report.ts';
import type { Output } from '../setup.ts';
import { wilson } from '../statistics/wilson.ts';
import { type Counts, countValues, noCounts, pool, scoresOf } from './scores.ts';

const DECLINED = '(declined)';
const NO_ANSWER = '(no answer)';

/** How good one output's applied values are, wherever the records went. */
export function qualityOf(output: Output, scored: readonly Evidence[]): Quality {
  const byValue = new Map<string, Counts>();
  const countsFor = (value: string): Counts => getOrAdd(byValue, value, noCounts);
  let exact = 0;
  for (const evidence of scored) if (countValues(output, evidence, countsFor)) exact++;
  const mostMistaken = [...byValue]
    .sort(([a, x], [b, y]) => y.fp + y.fn - (x.fp + x.fn) || compareText(a, b))
    .slice(0, LIMITS.reportRows);
  return {
    type: output.type,
    ...scoresOf(pool(byValue.values())),
    per_value: Object.fromEntries(mostMistaken.map(([value, counts]) => [value, scoresOf(counts)])),
    ...(output.type === 'set' ? { exact_match: wilson(exact, scored.length) } : labelQuality(output, scored)),
  };
}

/** One cell of a confusion matrix. Every figure about a label is a sum over these. */
interface Cell {
  expected: string;
  given: string;
  records: number;
}

function labelQuality(output: Output, scored: readonly Evidence[]): Partial<Quality> {
  const cells = cellsOf(output, scored);
  const answers = cells.filter((cell) => cell.given !== DECLINED);
  return {
    accuracy: share(answers, (cell) => cell.given === cell.expected),
    confusion: confusionOf(cells),
    ...(output.type === 'ordinal' && ordinalQuality(output, cells)),
    ...(output.canDecline && {
      coverage: share(cells, (cell) => cell.given !== DECLINED),
      needless_declines: share(
        cells.filter((cell) => cell.given === DECLINED),
        (cell) => cell.expected !== DECLINED,
      ),
      should_have_declined: share(answers, (cell) => cell.expected === DECLINED),
    }),
  };
}

function cellsOf({ index }: Output, scored: readonly Evidence[]): Cell[] {
  const rows = new Map<string, Map<string, number>>();
  for (const { values, slots } of scored) {
    const stated = values[index]![0];
    const row = getOrAdd(rows, (slots[index]![0] as string | undefined) ?? DECLINED, () => new Map());
    increment(row, stated?.applied ? stated.value : stated?.declined ? DECLINED : NO_ANSWER);
  }
  return [...rows].flatMap(([expected, row]) => [...row].map(([given, records]) => ({ expected, given, records })));
}

/** The fullest cells, as a model can invent a label for every record. */
function confusionOf(cells: Cell[]): Quality['confusion'] {
  const rows = new Map<string, [string, number][]>();
  const fullest = cells.toSorted((a, b) => b.records - a.records).slice(0, LIMITS.reportRows);
  for (const { expected, given, records } of fullest) getOrAdd(rows, expected, () => []).push([given, records]);
  return Object.fromEntries([...rows].map(([expected, row]) => [expected, Object.fromEntries(row)]));
}

function ordinalQuality(output: Output, cells: Cell[]): Partial<Quality> {
  const steps = (cell: Cell): number | undefined => stepsOff(output, cell.given, cell.expected);
  const onScale = cells.filter((cell) => steps(cell) !== undefined);
  const mean = (measure: (cell: Cell) => number): number | null =>
    onScale.length === 0 ? null : total(onScale, measure) / total(onScale);
  return {
    within_one_step: share(cells, (cell) => Math.abs(steps(cell) ?? Number.POSITIVE_INFINITY) <= 1),
    mean_distance: mean((cell) => Math.abs(steps(cell)!)),
    lean: mean((cell) => steps(cell)!),
  };
}

function total(cells: Cell[], measure: (cell: Cell) => number = () => 1): number {
  return cells.reduce((sum, cell) => sum + cell.records * measure(cell), 0);
}

function share(cells: Cell[], holds: (cell: Cell) => boolean): Quality['precision'] {
  return wilson(total(cells.filter(holds)), total(cells));
}

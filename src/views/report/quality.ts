import type { Scores } from '../../engine/schemas/figures.ts';
import type { Calibration, Quality, Report } from '../../engine/schemas/report.ts';
import { type Block, type Cell, firstOf, paragraph, section, table } from '../document/blocks.ts';
import { TERMS, type Wording } from '../words/figures.ts';
import { points, score } from '../words/numbers.ts';
import { describeBucket, describeThreshold } from '../words/report.ts';

const MOST_BUCKETS = 20;

const LABEL_FIGURES = [
  'accuracy',
  'within_one_step',
  'mean_distance',
  'lean',
  'coverage',
  'needless_declines',
  'should_have_declined',
] as const;

export function qualitySection(report: Report): Block[] {
  return section(
    'Output quality',
    table(
      setRows(report),
      ['Output', ([name]) => name],
      [TERMS.precision.label, ([, scores]) => scores.precision],
      [TERMS.recall.label, ([, scores]) => scores.recall],
      [TERMS.f1.label, ([, scores]) => score(scores.f1), 'right'],
    ),
    table(
      labelRows(report),
      ['Output', (row) => row.output],
      ['Figure', (row) => row.wording.label],
      ['Result', (row) => row.cell],
    ),
  );
}

export function calibrationSection({ average_gap: gap, buckets, thresholds }: Calibration): Block[] {
  if (gap === null) return [];
  return section(
    'Calibration',
    paragraph(`The average gap between stated confidence and being right is ${points(gap)} points.`),
    firstOf(buckets.toReversed(), MOST_BUCKETS, (shown) =>
      table(shown, ['Confidence', describeBucket], ['Right', (bucket) => bucket.accuracy]),
    ),
    table(
      thresholds,
      ['Threshold', describeThreshold],
      ['Right at or above it', (line) => line.at_or_above],
      ['Right below it', (line) => line.below],
    ),
  );
}

/** The figures that these two sections show for this report. */
export function qualityWordings(report: Report): Wording[] {
  return [
    ...(setRows(report).length > 0 ? [TERMS.precision, TERMS.recall, TERMS.f1] : []),
    ...new Set(labelRows(report).map((row) => row.wording)),
    ...(report.calibration.average_gap === null ? [] : [TERMS.average_gap]),
  ];
}

function setRows({ outputs, overall }: Report): [string, Scores][] {
  const sets = Object.entries(outputs).filter(([, quality]) => quality.type === 'set');
  return sets.length > 1 ? [...sets, ['All sets', overall]] : sets;
}

function labelRows({ outputs }: Report): { output: string; wording: Wording; cell: Cell }[] {
  return Object.entries(outputs).flatMap(([output, quality]) =>
    LABEL_FIGURES.filter((name) => quality[name] !== undefined).map((name, i) => ({
      output: i === 0 ? output : '',
      wording: TERMS[name],
      cell: cellOf(quality[name] ?? null),
    })),
  );
}

function cellOf(figure: NonNullable<Quality[(typeof LABEL_FIGURES)[number]]> | null): Cell {
  if (typeof figure === 'number') return `${score(figure, 2)} steps`;
  return figure ?? score(null);
}

import type { Figure } from '../../engine/outputs/output.ts';
import { typeOf } from '../../engine/outputs/types.ts';
import type { Quality, Report } from '../../engine/schemas/report.ts';
import { type Block, fold, long, section, table, terms } from '../document/blocks.ts';
import type { TableCell } from '../document/columns.ts';
import { valueLink } from '../record-entry.ts';
import { score } from '../words/numbers.ts';
import { QUALITY_FIGURES } from '../words/quality.ts';

const MOST_VALUES = 5;
const POOLED: readonly Figure[] = ['precision', 'recall', 'f1'];

interface Row {
  /** An output is named only on its first row. */
  output: string;
  figure: Figure;
  result: TableCell;
}

export function qualitySection({ run, outputs, overall }: Report): Block[] {
  const named = Object.entries(outputs);
  const pooled = named.filter(([, quality]) => typeOf(quality).figures.includes('f1')).map(([name]) => name);
  const rows = [
    ...named.flatMap(([name, quality]) => rowsOf(name, quality, typeOf(quality).figures)),
    ...(pooled.length > 1 ? rowsOf('All lists together', overall, POOLED) : []),
  ];
  return section(
    { heading: 'Output quality', lead: "How well the values matched the key's, whether or not a person saw them." },
    table(
      rows,
      ['Output', (row) => row.output],
      ['Figure', (row) => QUALITY_FIGURES[row.figure].label],
      ['Result', (row) => row.result],
    ),
    ...named.map(([name, quality]) => weakestValues(run, name, quality)),
    fold('What these figures mean', terms([...new Set(rows.map((row) => QUALITY_FIGURES[row.figure]))])),
  );
}

function rowsOf(output: string, quality: Partial<Quality>, figures: readonly Figure[]): Row[] {
  return figures
    .filter((figure) => quality[figure] !== undefined)
    .map((figure, i) => {
      const value = quality[figure] ?? null;
      const { write = score } = QUALITY_FIGURES[figure];
      return {
        output: i === 0 ? output : '',
        figure,
        result: typeof value === 'number' ? write(value) : (value ?? score(null)),
      };
    });
}

export function weakestValues(run: string, output: string, { per_value }: Pick<Quality, 'per_value'>): Block[] {
  const weakest = Object.entries(per_value)
    .filter(([, { fp, fn }]) => fp + fn > 0)
    .sort(([, a], [, b]) => b.fp + b.fn - a.fp - a.fn);
  return fold(
    `The values of ${output} that went wrong most`,
    long(weakest, { most: MOST_VALUES }, (shown) =>
      table(
        shown,
        ['Value', ([value]) => valueLink(value, run, { output })],
        ['Right', ([, scores]) => scores.tp],
        ['Wrongly applied', ([, scores]) => scores.fp],
        ['Missed', ([, scores]) => scores.fn],
      ),
    ),
  );
}

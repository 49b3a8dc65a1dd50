import type { RateName } from '../../engine/rates.ts';
import type { Spread, Variance } from '../../engine/schemas/variance.ts';
import { percent } from '../../engine/words.ts';
import type { ColumnOf } from '../document/blocks.ts';
import { FIGURES, TERMS } from './figures.ts';
import { points } from './numbers.ts';

export const NO_FLIPS = 'Every record took the same kind of route, with the same outcome, in every run.';

/** A table of the rates that were measured. */
export function spreadColumns({ metrics }: Variance): ColumnOf<RateName, string>[] {
  const column = (title: string, figure: keyof Spread, show: (share: number) => string): ColumnOf<RateName, string> => [
    title,
    (name) => show(metrics[name]![figure]),
    'right',
  ];
  const inPoints = (share: number): string => `${points(share)} points`;
  return [
    ['Figure', (name) => FIGURES[name].label],
    column('Mean', 'mean', percent),
    column('Lowest', 'min', percent),
    column('Highest', 'max', percent),
    column(TERMS.spread.label, 'spread', inPoints),
    column(TERMS.sd.label, 'sd', inPoints),
  ];
}

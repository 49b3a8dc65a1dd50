import * as z from 'zod/mini';
import { count, listOf, value } from '../schemas/settings.ts';
import { type ConfusionCell, cellsOf, shareOf, total } from './confusion.ts';
import { checkLabels, LABEL, labelFaults, labelQuality, withLabels } from './label.ts';
import { EVERY_SINGLE_VALUE, type Output, type OutputType } from './output.ts';

export const OrdinalSettings = z.strictObject({
  type: z.literal('ordinal'),
  ...EVERY_SINGLE_VALUE,
  labels: listOf(value),
  near_miss_steps: z.optional(count),
});

/** An ordinal is one label from a scale, such as a priority, on which a miss can be near or far. */
export const ORDINAL: OutputType<z.infer<typeof OrdinalSettings>> = {
  ...LABEL,
  title: 'One grade on a scale',
  figures: ['accuracy', 'within_one_step', 'mean_distance', 'lean'],

  compile: (output, { labels, confidence_field, near_miss_steps = 1 }) => ({
    ...withLabels(output, labels),
    confidenceField: confidence_field,
    // A file is read the same whether its labels are a scale or not.
    readAs: { key: 'label', run: 'label' },
    nearMissSteps: near_miss_steps,
  }),

  badSettings: (output, { labels }) => checkLabels(output, labels),

  faults: (output, record, isInKey) =>
    labelFaults(output, record, isInKey, (given, expected) =>
      Math.abs(stepsAbove(output, { given, expected })) <= output.nearMissSteps ? 'SP-NEAR-MISS' : 'SP-WRONG',
    ),

  quality(output, records) {
    const cells = cellsOf(records);
    const steps = (cell: ConfusionCell): number => stepsAbove(output, cell);
    const onScale = cells.filter((cell) => Number.isFinite(steps(cell)));
    const mean = (measure: (cell: ConfusionCell) => number): number | null =>
      onScale.length === 0 ? null : total(onScale, measure) / total(onScale);
    return {
      ...labelQuality(records, cells),
      within_one_step: shareOf(cells, (cell) => Math.abs(steps(cell)) <= 1),
      mean_distance: mean((cell) => Math.abs(steps(cell))),
      lean: mean(steps),
    };
  },
};

/** Counts how far the run's label is above the key's. One that is not on the scale is infinitely far from it. */
function stepsAbove({ labels }: Output, { given, expected }: Pick<ConfusionCell, 'given' | 'expected'>): number {
  return (labels.get(given) ?? Number.POSITIVE_INFINITY) - labels.get(expected)!;
}

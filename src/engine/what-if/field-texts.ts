import { splitId } from '../../spelling/ids.ts';
import { meaningOf } from '../outputs/types.ts';
import type { RecordValues } from '../records.ts';
import { labelsIn, NONE } from '../records.ts';
import type { Output, Setup } from '../setup.ts';

// Groups, conditions and the `whatif` mark all read a run's fields here, so that they agree on what a field holds.

export function outputIn(setup: Setup, field: string): Output | undefined {
  return setup.outputs.find((output) => output.field === field);
}

/**
 * An output's own field gives its values as they are judged: with equivalents joined, numbers and dates in one
 * spelling, and no confidences.
 */
export function labelsReader(setup: Setup, field: string): (one: RecordValues) => readonly string[] {
  const output = outputIn(setup, field);
  if (!output) return ({ record }) => labelsIn(record, field);
  return ({ values }) =>
    values[output.index]!.flatMap(({ value, applied }) =>
      (output.holds === 'list' ? applied : value !== '') ? meaningOf(output, value, 'run') : [],
    );
}

/** Some fields are stored apart from the others: the id, the route, the failed-call flag and each label's own. */
export function textsIn(setup: Setup, one: RecordValues, field: string): readonly string[] {
  const { record } = one;
  if (field === setup.routeField && !outputIn(setup, field)) return [record.route];
  const idFields = setup.idFields.run;
  if (idFields.includes(field)) return [splitId(record.id, idFields.length)[idFields.indexOf(field)]!];
  if (field === 'scored') return [String(!record.failed)];
  if (field === setup.failedField) return [String(record.failed)];
  for (const output of setup.outputs) {
    const [stated] = record.values[output.index]!;
    if (field === output.declineField) return [String(stated?.declined ?? false)];
    if (field === output.confidenceField)
      return typeof stated?.confidence === 'number' ? [String(stated.confidence)] : NONE;
  }
  return labelsReader(setup, field)(one);
}

/** Only true or false is stored of these fields, whatever they held. */
export function isFlagField({ failedField, outputs }: Setup, field: string): boolean {
  return field === 'scored' || field === failedField || outputs.some((output) => output.declineField === field);
}

import type { Judged } from '../../engine/judgment.ts';
import type { Setup } from '../../engine/setup.ts';
import { commonestValues } from '../../engine/suggestions/candidates.ts';
import { searchableOutputs } from '../../engine/threshold/cutoffs.ts';

const MOST_VALUES = 200;

export interface RunChoices {
  outputs: string[];
  searchable: string[];
  /** A gate's threshold is a number, or the name of the field that holds each record's own. */
  gates: { output: string; threshold: number | string }[];
  /** A floor applies only to an output that holds a list, so other workflows have none. */
  floor: { configured: number | undefined } | undefined;
  fields: string[];
  /** The browser offers these while someone types a value. */
  values: string[];
}

export function choicesFor(setup: Setup, judgments: readonly Judged[]): RunChoices {
  const { gates, floor, floorOutputs } = setup.thresholds;
  const values = setup.outputs.flatMap((output) =>
    commonestValues(output, judgments, MOST_VALUES / setup.outputs.length),
  );
  return {
    outputs: setup.outputs.map(({ name }) => name),
    searchable: searchableOutputs(setup, judgments).map(({ name }) => name),
    gates: gates.map(({ output, threshold }) => ({ output: output.name, threshold })),
    floor: floorOutputs.length > 0 ? { configured: floor } : undefined,
    fields: [...new Set(judgments.flatMap(({ record }) => Object.keys(record.fields)))].sort().slice(0, MOST_VALUES),
    values: [...new Set(values)].filter(Boolean).sort(),
  };
}

import { comparedIn, isScored, type Judged } from '../judgment.ts';
import type { Output } from '../outputs/output.ts';
import { countValues, pool, scoresOf, type ValueCounts } from '../outputs/scores.ts';
import { typeOf } from '../outputs/types.ts';
import type { Scores } from '../schemas/figures.ts';
import type { Quality } from '../schemas/report.ts';
import type { Setup } from '../setup.ts';

/** Measures how good one output's applied values are, wherever the records went. */
export function qualityOf(output: Output, scored: readonly Judged[]): Quality {
  const records = scored.map((judged) => comparedIn(judged, output));
  return { type: output.type, ...typeOf(output).quality(output, records) };
}

/** The overall scores pool those of the outputs that hold lists. */
export function listsOf({ outputs }: Setup): Output[] {
  return outputs.filter((output) => output.holds === 'list');
}

export function overallScores(setup: Setup, judgments: readonly Judged[]): Scores {
  const scored = judgments.filter(isScored);
  const countsOf = (output: Output): ValueCounts =>
    pool(scored.map((judged) => countValues(comparedIn(judged, output))));
  return scoresOf(pool(listsOf(setup).map(countsOf)));
}

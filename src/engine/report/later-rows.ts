import { LIMITS } from '../../limits.ts';
import type { Outcome } from '../codes.ts';
import { comparedIn, isScored, type Judged } from '../judgment.ts';
import { scoresByValue } from '../outputs/scores.ts';
import type { LaterRows, Quality } from '../schemas/report.ts';
import type { Output, Setup } from '../setup.ts';
import { faultPatterns, reviewPatterns } from './patterns.ts';
import { qualityOf } from './quality.ts';
import { groupSlices, trapSlices } from './slices.ts';

/** Carries on each list that a report cuts short, starting at the row `from`. */
export function laterRows(setup: Setup, judgments: readonly Judged[], from: number): LaterRows {
  const withOutcome = (outcome: Outcome): Judged[] => judgments.filter((judged) => judged.outcome === outcome);
  const scored = judgments.filter(isScored);
  const patterns = {
    silent_errors: faultPatterns(setup, withOutcome('silent_error'), from),
    needless_reviews: reviewPatterns(setup, withOutcome('needless_review'), judgments, from),
  };
  const traps = trapSlices(setup, judgments, from);
  const groups = groupSlices(setup, judgments, from);
  const outputs = Object.fromEntries(
    setup.outputs.map((output) => [output.name, { per_value: laterValues(output, scored, from) }]),
  );
  const lists = [
    patterns.silent_errors,
    patterns.needless_reviews.values,
    traps,
    ...Object.values(groups),
    ...Object.values(outputs).map(({ per_value }) => Object.keys(per_value)),
  ];
  const mayGoOn = lists.some((list) => list.length === LIMITS.reportRows);
  return { patterns, traps, groups, outputs, next_from: mayGoOn ? from + LIMITS.reportRows : null };
}

/** Some types, such as numbers, have no scores by value in a report, and so none to carry on with. */
function laterValues(output: Output, scored: readonly Judged[], from: number): Quality['per_value'] {
  if (Object.keys(qualityOf(output, scored).per_value).length === 0) return {};
  const records = scored.map((judged) => comparedIn(judged, output));
  return scoresByValue(records, from).per_value;
}

import { cutRows } from '../cut-rows.ts';
import { faultsOf, type Judged } from '../judgment.ts';
import { getOrAdd, increment } from '../maps.ts';
import { showValue } from '../outputs/types.ts';
import { compareText } from '../records.ts';
import type { Fault, Patterns } from '../schemas/report.ts';
import type { Output, Setup } from '../setup.ts';
import { median } from '../statistics/median.ts';

export function hasConfidences(judgments: readonly Judged[], outputs: readonly Output[]): boolean {
  return outputs.some(({ index }) =>
    judgments.some((judged) => judged.values[index]!.some((stated) => stated.confidence !== null)),
  );
}

/** Groups the silent errors by their faults, to show why they happened. */
export function faultPatterns(setup: Setup, silentErrors: readonly Judged[], from = 0): Patterns['silent_errors'] {
  const alike = new Map<string, Omit<Patterns['silent_errors'][number], 'confidence'> & { stated: number[] }>();
  for (const judged of silentErrors)
    for (const [name, { output, value, kind, set_aside, confidence }] of distinctFaults(setup, judged)) {
      const fresh = () => ({ output, value, kind, records: 0, set_aside: 0, stated: [] });
      const pattern = getOrAdd(alike, name, fresh);
      pattern.records++;
      if (set_aside) pattern.set_aside++;
      if (confidence !== null) pattern.stated.push(confidence);
    }
  const commonest = commonestFirst(
    [...alike.values()].sort((a, b) => compareText(a.kind, b.kind)),
    from,
  );
  return commonest.map(({ stated, ...pattern }) => {
    stated.sort((a, b) => a - b);
    const confidence = stated.length === 0 ? null : { min: stated[0]!, median: median(stated), max: stated.at(-1)! };
    return { ...pattern, confidence };
  });
}

/** A row can be wrong twice in one record, which is still one record of that pattern. */
function distinctFaults(setup: Setup, judged: Judged): Map<string, Fault> {
  return new Map(faultsOf(setup, judged).map((fault) => [`${fault.kind}\0${fault.output}\0${fault.value}`, fault]));
}

/** Counts the values that were applied in needless reviews, to show why they happened. */
export function reviewPatterns(
  setup: Setup,
  reviews: readonly Judged[],
  judgments: readonly Judged[],
  from = 0,
): Patterns['needless_reviews'] {
  const fromRule = new Set<Judged>();
  const values = setup.outputs.flatMap((output) => {
    if (output.isRoute) return [];
    // Every record has a label, so one that never comes with a confidence says nothing of where it came from.
    const showsRules = (output.holds === 'list' && output.hasConfidence) || hasConfidences(judgments, [output]);
    const counts = new Map<string, number>();
    for (const judged of reviews)
      for (const { value, applied, confidence } of judged.values[output.index]!) {
        if (!applied || value === '') continue;
        increment(counts, showValue(output, value));
        if (confidence === null && showsRules) fromRule.add(judged);
      }
    return [...counts].map(([value, records]) => ({ output: output.name, value, records }));
  });
  return {
    from_rule: hasConfidences(judgments, setup.outputs) ? fromRule.size : null,
    values: commonestFirst(values, from),
  };
}

function commonestFirst<T extends { output: string; value: string; records: number }>(
  patterns: T[],
  from: number,
): T[] {
  patterns.sort((a, b) => b.records - a.records || compareText(a.output, b.output) || compareText(a.value, b.value));
  return cutRows(patterns, from);
}

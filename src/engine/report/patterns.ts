import { LIMITS } from '../../limits.ts';
import type { Evidence } from '../evidence.ts';
import type { Judged } from '../judgment.ts';
import { getOrAdd, increment } from '../maps.ts';
import { compareText } from '../records.ts';
import type { Rules } from '../rules.ts';
import type { Fault, Patterns } from '../schemas/report.ts';
import { median } from '../statistics/median.ts';

/** Why the silent errors and the needless reviews happened. */
export function findPatterns(rules: Rules, judgments: readonly Judged[]): Patterns {
  const withOutcome = (outcome: Judged['outcome']): Evidence[] =>
    judgments.filter((judged) => judged.outcome === outcome).map((judged) => judged.evidence);
  return {
    silent_errors: faultPatterns(withOutcome('silent_error')),
    needless_reviews: reviewPatterns(rules, withOutcome('needless_review'), hasConfidences(judgments)),
  };
}

export function hasConfidences(judgments: readonly Judged[]): boolean {
  return judgments.some(({ evidence }) =>
    evidence.values.some((values) => values.some((stated) => stated.confidence !== null)),
  );
}

function faultPatterns(silentErrors: Evidence[]): Patterns['silent_errors'] {
  const alike = new Map<string, Fault[]>();
  for (const { faults } of silentErrors)
    for (const fault of faults) getOrAdd(alike, `${fault.kind}\0${fault.output}\0${fault.value}`, () => []).push(fault);
  const patterns = [...alike.values()].map((faults) => {
    const { output, value, kind } = faults[0]!;
    const stated = faults
      .map((fault) => fault.confidence)
      .filter((confidence) => confidence !== null)
      .sort((a, b) => a - b);
    return {
      output,
      value,
      kind,
      records: faults.length,
      set_aside: faults.filter((fault) => fault.set_aside).length,
      confidence: stated.length === 0 ? null : { min: stated[0]!, median: median(stated), max: stated.at(-1)! },
    };
  });
  return commonestFirst(patterns.sort((a, b) => compareText(a.kind, b.kind)));
}

function reviewPatterns(rules: Rules, reviews: Evidence[], confident: boolean): Patterns['needless_reviews'] {
  const fromRule = new Set<Evidence>();
  const values = rules.outputs.flatMap((output) => {
    if (output.isRoute) return [];
    const counts = new Map<string, number>();
    for (const evidence of reviews)
      for (const { value, applied, confidence } of evidence.values[output.index]!) {
        if (!applied) continue;
        increment(counts, value);
        if (confidence === null) fromRule.add(evidence);
      }
    return [...counts].map(([value, records]) => ({ output: output.name, value, records }));
  });
  return { from_rule: confident ? fromRule.size : null, values: commonestFirst(values) };
}

function commonestFirst<T extends { output: string; value: string; records: number }>(patterns: T[]): T[] {
  return patterns
    .sort((a, b) => b.records - a.records || compareText(a.output, b.output) || compareText(a.value, b.value))
    .slice(0, LIMITS.reportRows);
}

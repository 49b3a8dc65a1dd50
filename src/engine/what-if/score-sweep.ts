import { comparedIn, isScored, type Judged } from '../judgment.ts';
import { countValues, pool, scoresOf, type ValueCounts } from '../outputs/scores.ts';
import type { WhatIfRow } from '../schemas/what-if.ts';
import type { Output } from '../setup.ts';
import { compilePolicy } from './reroute.ts';
import { type RecordedRun, rowFor } from './score-policy.ts';
import type { SweepStep } from './sweep.ts';

interface SweptRecord {
  judged: Judged;
  counts: ValueCounts;
  /** The judgment holds until the threshold passes this, which is the next of the record's own confidences. */
  until: number;
}

/**
 * Scores a sweep's steps, which come lowest first. A record is judged again only when a step passes one of its
 * confidences: judging each at every step made a 101-step floor sweep cost 23 times a report, and the goal is 8.
 */
export function scoreSweep(run: RecordedRun, steps: readonly SweepStep[], outputs: readonly Output[]): WhatIfRow[] {
  const { setup, judgments, movable } = run;
  const lists = setup.outputs.filter((output) => output.holds === 'list');
  let records: SweptRecord[] = [];
  return steps.map(({ threshold, policy }) => {
    const reroute = compilePolicy(setup, policy);
    records = judgments.map((asRun, i) => {
      if (records[i] && threshold <= records[i].until) return records[i];
      const judged = reroute(asRun, movable[i]!);
      const scored = isScored(judged) ? lists : [];
      const counts = pool(scored.map((output) => countValues(comparedIn(judged, output))));
      return { judged, counts, until: nextConfidence(asRun, outputs, threshold) };
    });
    const overall = scoresOf(pool(records.map(({ counts }) => counts)));
    const now = records.map(({ judged }) => judged);
    return { ...rowFor(run, policy, now, overall), threshold };
  });
}

/** An unknown confidence passes a threshold of 0 and no other, as a confidence of 0 does. */
function nextConfidence({ values }: Judged, outputs: readonly Output[], threshold: number): number {
  let next = Number.POSITIVE_INFINITY;
  for (const { index } of outputs)
    for (const { confidence } of values[index]!)
      if ((confidence ?? 0) >= threshold) next = Math.min(next, confidence ?? 0);
  return next;
}

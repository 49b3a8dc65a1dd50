import { headlineOf } from '../headline.ts';
import type { Judged } from '../judgment.ts';
import { hasConfidences } from '../report/patterns.ts';
import { whyUnusable } from '../report/usable.ts';
import type { Message } from '../schemas/figures.ts';
import type { SafeThreshold, ThresholdQuestion } from '../schemas/threshold.ts';
import type { Setup } from '../setup.ts';
import { outages } from '../variance.ts';
import { checkGate, gateWarnings } from '../what-if/check-gate.ts';
import { assumptionOf } from '../what-if/score-policy.ts';
import { TUNING_NOTES } from '../what-if/what-if.ts';
import { laxestCertified, stepsOf } from './certify.ts';
import { dialFor, outputToSearch } from './dial.ts';
import { explainNone, summarize } from './summary.ts';

/** Finds the threshold that lets the most records out while the silent error rate is certified under a target. */
export function findSafeThreshold(
  setup: Setup,
  run: string,
  judgments: readonly Judged[],
  { target, output: asked }: ThresholdQuestion,
  keyConflicts: readonly Message[] = [],
): SafeThreshold {
  const output = outputToSearch(setup, judgments, asked);
  const asRun = headlineOf(setup, judgments);
  const dial = dialFor(setup, judgments, output);
  // A threshold of 0 is never offered, since it would let out records whose confidence is unknown.
  const steps = stepsOf(
    judgments.map(({ unfit }, i) => ({ cutoff: dial.cutoffs[i]!, isError: unfit })).filter(({ cutoff }) => cutoff > 0),
  );
  const obstacle =
    whyUnusable({ headline: asRun, warnings: keyConflicts })?.message ??
    (hasConfidences(judgments, [output]) ? undefined : `The run gives no confidence for ${output.name}.`) ??
    (steps.length > 0 ? undefined : 'No record would go out at any threshold.');
  const found = obstacle ? undefined : laxestCertified(steps, target);
  const headline = found ? headlineOf(setup, dial.judgeAt(found.threshold)) : null;
  const reason = found ? null : (obstacle ?? explainNone(steps, target));
  const assumption = dial.movesGate ? assumptionOf(setup, { movesGate: true, movesFloor: false }) : null;
  const answer = {
    run,
    output: output.name,
    target,
    threshold: found?.threshold ?? null,
    headline,
    reason,
    as_run: asRun,
  };
  return {
    ...answer,
    summary: summarize(answer),
    tried: steps.length,
    assumption,
    notes: TUNING_NOTES,
    warnings: [
      ...outages([{ name: run, headline: asRun }]),
      ...gateWarnings(assumption ? checkGate(setup, judgments) : null, judgments),
    ],
  };
}

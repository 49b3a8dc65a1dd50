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
import { laxestCertified, thresholdSteps } from './certify.ts';
import { cutoffsFor, outputToSearch } from './cutoffs.ts';
import { explainNone, summarizeThreshold } from './summary.ts';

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
  const { cutoffs, judgeAt, movesGate } = cutoffsFor(setup, judgments, output);
  // A threshold of 0 is never offered, since it would let out records whose confidence is unknown.
  const steps = thresholdSteps(
    judgments.map(({ unfit }, i) => ({ cutoff: cutoffs[i]!, isError: unfit })).filter(({ cutoff }) => cutoff > 0),
  );
  const obstacle =
    whyUnusable({ headline: asRun, warnings: keyConflicts })?.message ??
    (hasConfidences(judgments, [output]) ? undefined : `The run gives no confidence for ${output.name}.`) ??
    (steps.length > 0 ? undefined : 'No record would go out at any threshold.');
  const found = obstacle ? undefined : laxestCertified(steps, target);
  const headline = found ? headlineOf(setup, judgeAt(found.threshold)) : null;
  const reason = found ? null : (obstacle ?? explainNone(steps, target));
  const assumption = movesGate ? assumptionOf(setup, { movesGate: true, movesFloor: false }) : null;
  const threshold = found?.threshold ?? null;
  const answer = { run, output: output.name, target, threshold, headline, reason, as_run: asRun };
  return {
    ...answer,
    summary: summarizeThreshold(answer),
    tried: steps.length,
    assumption,
    notes: TUNING_NOTES,
    warnings: [
      ...outages([{ name: run, headline: asRun }]),
      ...gateWarnings(assumption ? checkGate(setup, judgments) : null, judgments),
    ],
  };
}

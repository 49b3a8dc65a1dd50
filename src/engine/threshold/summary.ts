import type { SafeThreshold } from '../schemas/threshold.ts';
import { assessTarget, leastBase } from '../statistics/target.ts';
import { describeRate, plural } from '../words.ts';
import type { ThresholdStep } from './certify.ts';

type Figures = Pick<SafeThreshold, 'output' | 'target' | 'threshold' | 'headline' | 'reason' | 'as_run'>;

export function summarizeThreshold({ output, target, threshold, headline, reason, as_run: asRun }: Figures): string {
  const goal = `the silent error rate under ${describeTarget(target)}`;
  if (!headline) return `No threshold on ${output} is shown to keep ${goal}. ${reason}`;
  const { straight_through: out, silent_error_rate: errors } = headline;
  // The threshold is given in full, because rounding it would let other records out.
  return [
    `To keep ${goal}, let a record out only when its ${output} confidence is ${threshold} or more.`,
    `On this run, ${out.count} of ${plural(out.of, 'record')} would then go out unseen, with a silent error rate of ${describeRate(errors)}.`,
    `As it was run, ${asRun.straight_through.count} went out${asRun.silent_error_rate.of > 0 ? `, at ${describeRate(asRun.silent_error_rate)}` : ''}.`,
  ].join(' ');
}

export function explainNone(steps: readonly ThresholdStep[], target: number): string {
  const [most, least] = [steps.at(-1)!.errors.of, leastBase(target)];
  if (most < least)
    return `There are too few records. Even with no errors, at least ${least} must go out, and at most ${most} can here. Add records to the key, or choose a higher target.`;
  const nearest = steps.reduce((best, step) => (step.errors.high! < best.errors.high! ? step : best));
  const came = `The nearest is ${nearest.threshold}, at ${describeRate(nearest.errors)}.`;
  const { shown, planned } = assessTarget(nearest.errors, target);
  if (shown)
    return `${came} The best of many thresholds can look that good by luck. Add records to the key, and search again.`;
  if (planned !== null)
    return `${came} If that rate is true, a fresh run in which about ${planned} records go out would be likely to show it.`;
  return `${came} Look at the most confident silent errors, which may be mistakes in the key, or choose a higher target.`;
}

/** A target is written in full, since one decimal would show 0.05% as 0.1%. */
export function describeTarget(target: number): string {
  return `${Number((target * 100).toPrecision(10))}%`;
}

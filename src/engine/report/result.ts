import type { Judged } from '../judgment.ts';
import type { Rules } from '../rules.ts';
import type { Report } from '../schemas/report.ts';
import { Tally } from '../tally.ts';
import { describeRate } from '../words.ts';
import { checkRelease } from './release.ts';
import { isOutage, runWarnings } from './warnings.ts';

/** The part of a report that is stored with the run, so that history needs no regrading. */
export type Result = Pick<Report, 'headline' | 'release' | 'warnings'>;

export function resultOf(rules: Rules, judgments: readonly Judged[], tally = new Tally(rules, judgments)): Result {
  const headline = tally.headline();
  return {
    headline,
    release: checkRelease(rules, judgments, headline),
    warnings: runWarnings(rules, judgments, headline),
  };
}

/** One sentence, for a chat message. */
export function summarize(run: string, { headline, release }: Result): string {
  const { silent_error_rate: errors, straight_through: out, failed_calls: failed } = headline;
  const clauses = [
    errors.of === 0
      ? `nothing went out unseen, so there is no silent error rate to measure`
      : `the silent error rate is ${describeRate(errors)}, with ${out.count} of ${out.of} records going out unseen`,
    isOutage(headline) && `${failed} of the model calls failed, which makes this an outage and no evidence`,
    release && `the release check ${release.passed ? 'passed' : 'failed'}`,
  ];
  return `Run ${run}: ${clauses.filter(Boolean).join('; ')}.`;
}

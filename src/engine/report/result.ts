import { headlineOf } from '../headline.ts';
import type { Judged } from '../judgment.ts';
import type { Message } from '../schemas/figures.ts';
import type { Report } from '../schemas/report.ts';
import type { Setup } from '../setup.ts';
import { describeRate } from '../words.ts';
import { checkRelease } from './release.ts';
import { isOutage, putsHeadlineInDoubt } from './usable.ts';
import { runWarnings } from './warnings.ts';

/** This part of a report is stored with the run, so that history needs no regrading. */
export type Result = Pick<Report, 'headline' | 'release' | 'warnings'>;

/** `keyConflicts` are the ways in which the upload disagreed with the key, when it was taken all the same. */
export function resultOf(setup: Setup, judgments: readonly Judged[], keyConflicts: readonly Message[] = []): Result {
  const headline = headlineOf(setup, judgments);
  const warnings = [...keyConflicts, ...runWarnings(setup, judgments, headline)];
  return { headline, release: checkRelease(setup, judgments, { headline, warnings }), warnings };
}

/** This is written for a chat message, which has no room for the warnings themselves. */
export function summarizeRun(run: string, { headline, release, warnings }: Result): string {
  const { silent_error_rate: errors, straight_through: out, failed_calls: failed } = headline;
  const clauses = [
    errors.of === 0
      ? `nothing went out unseen, so there is no silent error rate to measure`
      : `the silent error rate is ${describeRate(errors)}, with ${out.count} of ${out.of} records going out unseen`,
    isOutage(headline) && `${failed} of the model calls failed, which makes this an outage and no evidence`,
    release && `the release check ${release.passed ? 'passed' : 'failed'}`,
  ];
  const caution = warnings.some(putsHeadlineInDoubt) ? ' The report has a warning that puts this figure in doubt.' : '';
  return `Run ${run}: ${clauses.filter(Boolean).join('; ')}.${caution}`;
}

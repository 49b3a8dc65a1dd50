import type { Comparison } from '../schemas/comparison.ts';
import { capitalized, describeRate, percent, plural } from '../words.ts';
import type { MistakeTest } from './evidence.ts';
import { nameSide } from './names.ts';
import { addsReviewsWithNoGain, type Evidence, hasOtherGain } from './verdict.ts';

type Figures = Omit<Comparison, 'summary' | 'regressions' | 'caveat' | 'warnings'>;

const VERDICT_PHRASES = {
  worse: 'is worse than',
  better: 'is better than',
  no_change: 'made no change from',
  unclear: 'is not clearly better or worse than',
};

const BEYOND_CHANCE = 'more than chance would explain';

/** Writes a few sentences for a chat message or a pull request, for a reader who is no statistician. */
export function summarizeComparison(figures: Figures, evidence: Evidence, coversAll: boolean): string {
  const { verdict, before, after, records, new_records: added, failed_calls_left_out: failed } = figures;
  const { mistakes } = evidence;
  const scope = coversAll ? '' : `, counting only the ${plural(records, 'record')} that both ran`;
  const sentences = [
    `${capitalized(nameSide(after))} ${VERDICT_PHRASES[verdict as keyof typeof VERDICT_PHRASES]} ${nameSide(before)}${scope}.`,
    before.key !== after.key && 'The two sides are graded on different keys, so a change may be due to the key alone.',
    evidence.configChanges.grading.length > 0 &&
      'The settings for what counts as an error changed too, and a mistake that they forgive counts on neither side.',
    added &&
      `On the ${plural(added.records, 'new record')}, which the verdict does not cover, the silent error rate is ${describeRate(added.silent_error_rate)}.`,
    describeRateChange(figures, evidence),
    describeAutomation(figures),
    describeMistakes('Silent errors', { ...mistakes.silent_errors, shown: null }),
    evidence.rate?.shown === 'worse' &&
      mistakes.silent_errors.shift.fixed > mistakes.silent_errors.shift.broke &&
      'There are fewer only because fewer records go out.',
    describeMistakes('Silent omissions', mistakes.silent_omissions),
    // The earlier side never had the safeguards that moved, so it did not fail them.
    (!evidence.configChanges.thresholds || mistakes.safeguard_failures.shown === 'worse') &&
      describeMistakes('Safeguard failures', mistakes.safeguard_failures),
    describeMistakes('Needless reviews', mistakes.needless_reviews),
    addsReviewsWithNoGain(evidence) &&
      !evidence.rate?.shown &&
      'People have more to review, with no clear gain in the rate.',
    verdict === 'unclear' &&
      evidence.rate &&
      evidence.rate.change > 0 &&
      hasOtherGain(evidence) &&
      'That gain does not decide it, because the rate rose.',
    describeLeftOut(figures.left_out.length, 'run'),
    describeLeftOut(failed.calls, 'failed model call'),
    figures.to_settle?.message,
  ];
  return sentences.filter(Boolean).join(' ');
}

export function summarizeUnreliable({ before, after }: Figures, reasons: readonly string[]): string {
  return [`${capitalized(nameSide(after))} cannot be compared with ${nameSide(before)}.`, ...reasons].join(' ');
}

function describeRateChange({ before, after, verdict }: Figures, { rate, hasStopped }: Evidence): string {
  const was = describeRate(before.compared.silent_error_rate);
  const now = describeRate(after.compared.silent_error_rate);
  if (hasStopped) return `Nothing goes out unseen any more. Before, the silent error rate was ${was}.`;
  if (!rate && after.compared.silent_error_rate.of === 0) return 'Nothing went out unseen on either side.';
  if (!rate) return `Nothing went out unseen before. The silent error rate is now ${now}.`;
  const subject = `${before.runs.length + after.runs.length > 2 ? 'In an average run, the' : 'The'} silent error rate`;
  if (verdict === 'no_change' || was === now) return `${subject} stayed at ${now}.`;
  const doubt = rate.isWithinNoise ? 'no more than repeats of one version differ' : 'a difference that could be chance';
  return `${subject} went from ${was} to ${now}, which is ${rate.shown ? BEYOND_CHANCE : doubt}.`;
}

function describeAutomation({ before, after }: Figures): string | false {
  const was = percent(before.compared.straight_through.rate ?? 0);
  const now = percent(after.compared.straight_through.rate ?? 0);
  return was !== now && `The share of records that go out unseen went from ${was} to ${now}.`;
}

function describeMistakes(label: string, test: MistakeTest | null): string | false {
  if (!test || test.shift.fixed + test.shift.broke === 0) return false;
  return `${label}: ${test.shift.fixed} fixed and ${test.shift.broke} new${test.shown ? `, ${BEYOND_CHANCE}` : ''}.`;
}

function describeLeftOut(count: number, noun: string): string | false {
  return count > 0 && `${plural(count, noun)} ${count === 1 ? 'was' : 'were'} left out.`;
}

import { isAtLeast, type Severity } from '../codes.ts';
import { findingsOf } from '../findings.ts';
import type { Judged } from '../judgment.ts';
import type { Message, Rate, Release } from '../schemas/figures.ts';
import { type Setup, severityOf } from '../setup.ts';
import { assessTarget, isShownUnder } from '../statistics/target.ts';
import { describeRate, listSome, percent, plural } from '../words.ts';
import type { Result } from './result.ts';
import { whyUnusable } from './usable.ts';

/** There is no result when the config sets no check, since a pass that nothing was asked of would mislead. */
export function checkRelease(
  setup: Setup,
  judgments: readonly Judged[],
  result: Pick<Result, 'headline' | 'warnings'>,
): Release | null {
  if (!setup.config.release) return null;
  const { max_silent_error_rate: most, min_straight_through: least, fail_on: bar } = setup.config.release;
  const { silent_error_rate: errors, straight_through: out } = result.headline;
  const unusable = whyUnusable(result);
  const reasons: Message[] = [
    ...(unusable ? [unusable] : []),
    ...result.warnings.filter(({ code }) => code === 'no_error_possible'),
  ];
  if (out.count === 0)
    reasons.push({ code: 'nothing_out', message: 'Nothing went out, so there is nothing to measure.' });
  else if (most !== undefined && !isShownUnder(errors, most))
    reasons.push({ code: 'max_silent_error_rate', message: explainNotShown(errors, most) });
  if (least !== undefined && out.rate! < least)
    reasons.push({
      code: 'min_straight_through',
      message: `Straight-through is ${describeRate(out)}, under the minimum of ${percent(least)}.`,
    });
  if (bar) reasons.push(...tooSevere(setup, judgments, bar));
  return { passed: reasons.length === 0, reasons };
}

function explainNotShown(errors: Rate, most: number): string {
  const { minimum, planned } = assessTarget(errors, most);
  const sentences = [
    `The silent error rate is ${describeRate(errors)}, and its whole range must be under ${percent(most)}.`,
    errors.of < minimum &&
      `To show that, at least ${plural(minimum, 'record')} must go out, even with no errors among them.`,
    planned !== null && `If the true rate is as measured, a test in which ${planned} go out would have an 80% chance.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

function tooSevere(setup: Setup, judgments: readonly Judged[], bar: Severity): Message[] {
  const ids = judgments
    .filter((judged) => findingsOf(setup, judged).some((code) => isAtLeast(severityOf(setup, code), bar)))
    .map((judged) => judged.record.id);
  if (ids.length === 0) return [];
  const level = bar === 'critical' ? 'a critical finding' : `a finding of ${bar} severity or worse`;
  return [{ code: 'fail_on', message: `${plural(ids.length, 'record')} with ${level}: ${listSome(ids)}.` }];
}

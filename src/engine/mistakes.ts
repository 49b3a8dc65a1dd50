import { failsSafeguard, wentOut } from './decision.ts';
import type { Judged } from './judgment.ts';
import { canFindOmissions } from './rates.ts';
import type { Shift } from './schemas/mistakes.ts';
import type { Setup } from './setup.ts';
import { tango } from './statistics/tango.ts';

/** These are the ways in which a record can go wrong, each of which a change can fix or break. */
export const MISTAKES = {
  silent_errors: (judged) => judged.outcome === 'silent_error',
  silent_omissions: (judged) => judged.outcome === 'silent_omission',
  safeguard_failures: failsSafeguard,
  needless_reviews: (judged) => judged.outcome === 'needless_review',
  misroutes: (judged) => judged.went !== judged.expected || (wentOut(judged) && judged.misrouted),
} as const satisfies Record<string, (judged: Judged) => boolean>;

export type Mistake = keyof typeof MISTAKES;
export type PerMistake<T> = Record<Exclude<Mistake, 'silent_omissions' | 'misroutes'>, T> &
  Record<'silent_omissions' | 'misroutes', T | null>;

/** A mistake that the key cannot show gets null, since a count of 0 would mislead. */
export function perMistake<T>(setup: Setup, figure: (mistake: Mistake) => T): PerMistake<T> {
  return {
    silent_errors: figure('silent_errors'),
    silent_omissions: canFindOmissions(setup) ? figure('silent_omissions') : null,
    safeguard_failures: figure('safeguard_failures'),
    needless_reviews: figure('needless_reviews'),
    misroutes: setup.keyHasRoutes ? figure('misroutes') : null,
  };
}

export function shiftOf(fixed: number, broke: number, records: number): Shift {
  const { low, high } = tango(broke, fixed, records);
  const verdict = high < 0 ? 'better' : low > 0 ? 'worse' : fixed + broke === 0 ? 'no_change' : 'unclear';
  return { fixed, broke, low, high, verdict };
}

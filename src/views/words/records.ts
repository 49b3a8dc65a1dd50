import type { Outcome, RouteClass } from '../../engine/codes.ts';
import type { Fault, Judgment } from '../../engine/schemas/report.ts';
import { plural } from '../../engine/words.ts';
import { LIMITS } from '../../limits.ts';
import { confidence } from './numbers.ts';

const MOST_FAULTS = 8;

export const OUTCOME_LABELS: Record<Outcome, string> = {
  silent_error: 'silent error',
  clean_pass: 'clean pass',
  needed_review: 'needed review',
  needless_review: 'needless review',
  silent_omission: 'silent omission',
  // This does not say "rightly left out", because a key with no routes may be unable to tell.
  left_out: 'left out',
};

export const OUTCOME_MEANINGS: Record<Outcome, string> = {
  silent_error: 'it went out unseen, and needed a person',
  clean_pass: 'it went out unseen, and was fit to',
  needed_review: 'it went to a person, and needed one',
  needless_review: 'it went to a person, and did not need one',
  silent_omission: 'it was wanted, and was dropped with nobody told',
  left_out: 'it was dropped, and nothing in the key says that it should not have been',
};

/** When a threshold decides, routes are named for their classes, which mean nothing to someone who never chose them. */
const UNNAMED_ROUTES: Partial<Record<RouteClass, string>> = { auto: 'went out unseen', review: 'went to a person' };

export function describeRouting({
  route,
  route_class,
  outcome,
  expected_route,
  expected_class,
  types,
}: Judgment): string {
  const went = (route === route_class && UNNAMED_ROUTES[route_class]) || `went to ${route}`;
  if (outcome === 'silent_omission')
    return expected_route === null ? `${went}, though it was wanted` : `${went}, should have gone to ${expected_route}`;
  if (outcome !== 'silent_error') return went;
  if (expected_class === 'exclude') return `${went}, should have been dropped as a duplicate`;
  if (expected_class === 'auto' && !types.includes('SP-MISROUTED'))
    return `${went} as the key expects, but its values needed a person`;
  return `${went}, should have gone to ${expected_route ?? 'a person'}`;
}

export function describeFaults(faults: readonly Fault[]): string[] {
  const more = faults.length - MOST_FAULTS;
  const first = faults.slice(0, MOST_FAULTS).map(describeFault);
  return more > 0 ? [...first, `and ${plural(more, 'more value')} at fault`] : first;
}

/** A text can fill pages, so lists show only its start. A cut through an emoji would leave half of it behind. */
export function shortened(text: string, length: number = LIMITS.textLength): string {
  return text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text;
}

export function describeFault(fault: Fault): string {
  const subject = `${fault.output}: ${shortened(fault.value)}`;
  const at = fault.confidence === null ? '' : ` at ${confidence(fault.confidence)}`;
  if (fault.kind === 'missing') {
    if (fault.set_aside) return `${subject} is missing (set aside${at})`;
    return `${subject} is missing (${fault.types.includes('SP-DECLINED') ? 'declined' : 'never stated'})`;
  }
  const remarks = [
    `applied${at}`,
    fault.types.includes('SP-INVALID') && 'not a valid value',
    fault.types.includes('SP-SHOULD-DECLINE') && 'the key declines',
    fault.expected !== null && `the key has ${shortened(fault.expected)}`,
  ];
  return `${subject} is wrong (${remarks.filter(Boolean).join('; ')})`;
}

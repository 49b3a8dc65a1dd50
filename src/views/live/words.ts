import type { TRAFFIC_ALERTS } from '../../engine/live/alerts/traffic.ts';
import type { RoundInPeriod } from '../../engine/schemas/live.ts';
import { setting } from '../../engine/setup.ts';
import type { Wording } from '../document/blocks.ts';
import { FIGURES } from '../words/figures.ts';

export const LIVE_FIGURES = {
  silent_error_rate: FIGURES.silent_error_rate,
  straight_through: FIGURES.straight_through,
  covered: { label: 'Covered', meaning: 'records that went out, and that a counted round of checks speaks for' },
  not_covered: { label: 'Not covered', meaning: 'records that went out, and of which nothing is known yet' },
  checked: { label: 'Checked', meaning: 'records drawn at random, on which a person gave a verdict' },
  found: { label: 'Found', meaning: 'checked records that needed a person' },
  undecided: { label: 'Undecided', meaning: `drawn records marked "can't tell", or passed over for a later one` },
  failed_calls: FIGURES.failed_calls,
} satisfies Record<string, Wording>;

export const STANDINGS: Record<RoundInPeriod['standing'], string> = {
  counted: 'Counted',
  open: 'Still being checked',
  too_few_checks: 'Too few checks to count',
  no_check_in_period: 'No check in this period',
};

const ALERT_TITLES: Record<keyof typeof TRAFFIC_ALERTS | 'over_limit', string> = {
  over_limit: 'Over the limit',
  straight_through_shifted: 'Straight-through shifted',
  failed_calls_shifted: 'Failed calls shifted',
  unknown_route_common: 'Unknown route',
  new_value_common: 'New value',
  records_stopped: 'Records stopped',
};

export function alertTitle(code: string): string {
  return setting(ALERT_TITLES, code) ?? code;
}

export const LIVE_CAVEAT =
  'A range is a 95% range. It allows for the luck of the draw, and for any undecided record being an error. It does not allow for a wrong verdict, or for records that were never posted.';

import type { Code } from '../../catalogue/catalogue.ts';
import type { Headline, Message } from '../schemas/figures.ts';

/**
 * These refusals would show what the key holds. A token that may not read gets none: its run is stored with a warning.
 */
const KEY_CONFLICTS: ReadonlySet<Code> = new Set(['key_changed', 'value_case']);

/** These warnings put the headline itself in doubt. */
const DOUBTS: ReadonlySet<Code> = new Set([
  ...KEY_CONFLICTS,
  'outage',
  'no_error_possible',
  'key_mostly_blank',
  'values_unknown',
  'values_respelt',
  'values_ambiguous',
]);

/** A run in which one call in twenty failed, or more, measured the model's availability and not the workflow. */
export function isOutage({ failed_calls, straight_through }: Headline): boolean {
  return failed_calls > 0 && failed_calls * 20 >= straight_through.of;
}

export function isKeyConflict({ code }: Pick<Message, 'code'>): boolean {
  return KEY_CONFLICTS.has(code);
}

/** Every rendering shows these above the headline, where they cannot be missed. */
export function putsHeadlineInDoubt({ code }: Message): boolean {
  return DOUBTS.has(code);
}

/**
 * Says why a run is no evidence about its workflow. Such a run passes no release check, and counts in no noise or
 * verdict.
 */
export function whyUnusable(run: { headline: Headline; warnings: readonly Message[] }): Message | undefined {
  if (isOutage(run.headline)) return { code: 'outage', message: 'Too many model calls failed for this run to count.' };
  const conflict = run.warnings.find(isKeyConflict);
  return conflict && { code: conflict.code, message: 'This run disagrees with the frozen key, so it does not count.' };
}

/** Says why a run is unusable in a phrase, for a list of runs that were left out. */
export function reasonToLeaveOut(run: Parameters<typeof whyUnusable>[0]): string | undefined {
  const unusable = whyUnusable(run);
  if (!unusable) return undefined;
  return unusable.code === 'outage' ? 'an outage: too many model calls failed' : 'it disagrees with the frozen key';
}

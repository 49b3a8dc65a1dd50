import { alertTitle } from './views/live/words.ts';
import { shortFingerprint } from './views/words/numbers.ts';

/**
 * What a workflow's activity can hold, and how each kind is said, given its subject. To add a kind, add a line here
 * and call `insertActivity` in the statement that makes the change.
 */
export const ACTIVITY_KINDS = {
  config_changed: (config) => `Saved config ${shortFingerprint(config)}`,
  key_frozen: (key) => `Froze key ${shortFingerprint(key)}`,
  key_restored: (key) => `Restored an earlier key, which left key ${shortFingerprint(key)}`,
  record_erased: (record) => `Erased record ${record}`,
  rulings_recorded: (key) => `Recorded rulings, which left key ${shortFingerprint(key)}`,
  ruling_made: (record) => `Ruled on record ${record}`,
  baseline_set: (run) => `Made run ${run} the baseline`,
  baseline_version_set: (version) => `Made version ${version} the baseline`,
  run_posted: (run) => `Posted run ${run}`,
  run_version_changed: (run) => `Changed the version of run ${run}`,
  run_discarded: (run) => `Discarded run ${run}`,
  run_restored: (run) => `Restored run ${run}`,
  run_deleted: (run) => `Deleted run ${run}`,
  round_drawn: (round) => `Drew round ${round} of live records to check`,
  alert_opened: (code) => `Opened an alert: ${alertTitle(code)}`,
  alert_closed: (code) => `Closed an alert: ${alertTitle(code)}`,
  live_input_erased: (record) => `Erased the input of live record ${record}`,
} satisfies Record<string, (subject: string) => string>;

export type ActivityKind = keyof typeof ACTIVITY_KINDS;

import { describeCount, thousands } from '../../engine/live/words.ts';
import type { Key } from '../../engine/records.ts';
import { doubtsAbout } from '../../engine/report/warnings.ts';
import type { Message } from '../../engine/schemas/figures.ts';
import type { StoredRun } from '../../store/runs.ts';
import type { JudgedRun } from './regrade.ts';

export function warnIfDiscarded({ name, discarded }: StoredRun): Message[] {
  return discarded === null ? [] : [{ code: 'discarded_run', message: `Run ${name} was discarded: ${discarded}` }];
}

/** These warnings go with any figure that is worked out from a run, besides the figure's own. */
export function warningsAbout(run: StoredRun, { setup, judgments, warnings }: JudgedRun): Message[] {
  return [...doubtsAbout(setup, run.name, judgments), ...warnings, ...warnIfDiscarded(run)];
}

export function withRunWarnings<T extends { warnings: Message[] }>(run: StoredRun, judgedRun: JudgedRun, answer: T): T {
  return { ...answer, warnings: [...judgedRun.keyConflicts, ...answer.warnings, ...warningsAbout(run, judgedRun)] };
}

/** Suspects and held records are drawn more often than they occur, and complaints are nearly all errors. */
export function warnIfFromChecks(key: Key, keyed: ReadonlySet<string>): Message[] {
  const count = key.filter(({ id }) => keyed.has(id)).length;
  const message = `${thousands(count)} of this key's ${describeCount(key.length, 'record')} came from checks of live traffic. Such a key holds more than its share of hard cases, so use it to compare versions, and the live statement for the rate on real work.`;
  return count === 0 ? [] : [{ code: 'key_from_checks', message }];
}

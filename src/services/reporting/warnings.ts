import { doubtsAbout } from '../../engine/report/warnings.ts';
import type { Message } from '../../engine/schemas/figures.ts';
import type { StoredRun } from '../../store/runs.ts';
import type { JudgedRun } from './regrade.ts';

export function ifDiscarded({ name, discarded }: StoredRun): Message[] {
  return discarded === null ? [] : [{ code: 'discarded_run', message: `Run ${name} was discarded: ${discarded}` }];
}

/** The warnings that go with any figure worked out from a run, besides those of the figure itself. */
export function warningsAbout(run: StoredRun, { setup, judgments, warnings }: JudgedRun): Message[] {
  return [...doubtsAbout(setup, run.name, judgments), ...warnings, ...ifDiscarded(run)];
}

export function withRunWarnings<T extends { warnings: Message[] }>(run: StoredRun, judgedRun: JudgedRun, answer: T): T {
  return { ...answer, warnings: [...judgedRun.keyConflicts, ...answer.warnings, ...warningsAbout(run, judgedRun)] };
}

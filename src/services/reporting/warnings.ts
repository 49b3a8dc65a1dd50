import type { Message } from '../../engine/schemas/figures.ts';
import type { StoredRun } from '../../store/runs.ts';
import type { JudgedRun } from './regrade.ts';

export function ifDiscarded({ name, discarded }: StoredRun): Message[] {
  return discarded === null ? [] : [{ code: 'discarded_run', message: `Run ${name} was discarded: ${discarded}` }];
}

export function withRunWarnings<T extends { warnings: Message[] }>(run: StoredRun, judgedRun: JudgedRun, answer: T): T {
  return {
    ...answer,
    warnings: [...judgedRun.keyConflicts, ...answer.warnings, ...judgedRun.warnings, ...ifDiscarded(run)],
  };
}

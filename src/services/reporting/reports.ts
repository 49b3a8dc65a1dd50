import { buildReport } from '../../engine/report/report.ts';
import type { Report } from '../../engine/schemas/report.ts';
import type { Question, Suggestions, WhatIf } from '../../engine/schemas/what-if.ts';
import { suggest } from '../../engine/suggestions/suggest.ts';
import { whatIf } from '../../engine/what-if/what-if.ts';
import type { StoredRun } from '../../store/runs.ts';
import type { WorkflowContext } from '../context.ts';
import { type Regrade, withLabelledJudgments } from './regrade.ts';
import { ifDiscarded, withRunWarnings } from './warnings.ts';

export function reportOf(context: WorkflowContext, run: StoredRun, regrade: Regrade): Promise<Report> {
  return withLabelledJudgments(context, run, regrade, ({ setup, judgments, ...judgedRun }) =>
    buildReport(setup, judgments, {
      run: run.name,
      key: judgedRun.key,
      config: judgedRun.config,
      inputs_checked: judgedRun.inputsChecked,
      keyConflicts: judgedRun.keyConflicts,
      warnings: [...judgedRun.warnings, ...ifDiscarded(run)],
    }),
  );
}

export function whatIfOf(
  context: WorkflowContext,
  run: StoredRun,
  regrade: Regrade,
  question: Question,
): Promise<WhatIf> {
  return withLabelledJudgments(context, run, regrade, (judgedRun) =>
    withRunWarnings(run, judgedRun, whatIf(judgedRun.setup, run.name, judgedRun.judgments, question)),
  );
}

export function suggestionsOf(context: WorkflowContext, run: StoredRun, regrade: Regrade): Promise<Suggestions> {
  return withLabelledJudgments(context, run, regrade, (judgedRun) =>
    withRunWarnings(run, judgedRun, suggest(judgedRun.setup, run.name, judgedRun.judgments)),
  );
}

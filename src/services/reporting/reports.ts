import type { FindingCode, Outcome } from '../../engine/codes.ts';
import { describeJudgment, findingsOf } from '../../engine/findings.ts';
import type { Judged } from '../../engine/judgment.ts';
import { buildReport } from '../../engine/report/report.ts';
import { UNLABELLED } from '../../engine/report/slices.ts';
import type { Judgment, Report } from '../../engine/schemas/report.ts';
import type { Question, Suggestions, WhatIf } from '../../engine/schemas/what-if.ts';
import type { Setup } from '../../engine/setup.ts';
import { suggest } from '../../engine/suggestions/suggest.ts';
import { whatIf } from '../../engine/what-if/what-if.ts';
import type { StoredRun } from '../../store/runs.ts';
import type { WorkflowContext } from '../context.ts';
import { cursorText, type Page, type Paging, pageOf } from '../paging.ts';
import { type JudgedRun, type Regrade, withJudgments, withLabelledJudgments } from './regrade.ts';
import { ifDiscarded, withRunWarnings } from './warnings.ts';

interface JudgmentFilter {
  outcome?: Outcome;
  type?: FindingCode;
  trap?: string;
}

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

export function listJudgments(
  context: WorkflowContext,
  run: StoredRun,
  request: Regrade & JudgmentFilter & Paging,
): Promise<Page<Judgment>> {
  const after = cursorText(request) ?? '';
  return withJudgments(context, run, request, ({ setup, judgments }) =>
    pageOf(
      judgments.filter((judged) => judged.record.id > after && matches(setup, judged, request)),
      request.limit,
      (judged) => judged.record.id,
      (judged) => describeJudgment(setup, judged),
    ),
  );
}

/** Hands every matching judgment to a writer, one at a time, so that they are never all held in full. */
export function exportJudgments(
  context: WorkflowContext,
  run: StoredRun,
  request: Regrade & JudgmentFilter,
  write: (all: Iterable<Judgment>) => string,
): Promise<string> {
  function* described({ setup, judgments }: JudgedRun): Iterable<Judgment> {
    for (const judged of judgments) if (matches(setup, judged, request)) yield describeJudgment(setup, judged);
  }
  return withJudgments(context, run, request, (judgedRun) => write(described(judgedRun)));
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

function matches(setup: Setup, judged: Judged, { outcome, type, trap }: JudgmentFilter): boolean {
  const { traps } = judged.answer;
  return (
    (outcome === undefined || judged.outcome === outcome) &&
    (type === undefined || findingsOf(setup, judged).includes(type)) &&
    (trap === undefined || (traps.length === 0 ? trap === UNLABELLED : traps.includes(trap)))
  );
}

import type { FindingCode, Outcome } from '../../engine/codes.ts';
import { describeJudgment, findingsOf, type Judged } from '../../engine/judgment.ts';
import { buildReport } from '../../engine/report/report.ts';
import { UNLABELLED } from '../../engine/report/slices.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Judgment, Report } from '../../engine/schemas/report.ts';
import type { Question, Suggestions, WhatIf } from '../../engine/schemas/what-if.ts';
import { suggest } from '../../engine/suggestions/suggest.ts';
import { whatIf } from '../../engine/what-if/what-if.ts';
import type { StoredRun } from '../../store/runs.ts';
import { cursorText, type Page, type Paging, pageOf } from '../paging.ts';
import type { Scope } from '../scope.ts';
import { type JudgedRun, type Regrade, withJudgments, withLabelledJudgments } from './regrade.ts';
import { ifDiscarded, withRunWarnings } from './warnings.ts';

interface JudgmentFilter {
  outcome?: Outcome;
  type?: FindingCode;
  trap?: string;
}

export function reportOf(scope: Scope, run: StoredRun, regrade: Regrade): Promise<Report> {
  return withLabelledJudgments(scope, run, regrade, ({ rules, judgments, key, config, inputsChecked, warnings }) =>
    buildReport(rules, judgments, {
      run: run.name,
      key,
      config,
      inputs_checked: inputsChecked,
      warnings: [...warnings, ...ifDiscarded(run)],
    }),
  );
}

export function listJudgments(
  scope: Scope,
  run: StoredRun,
  request: Regrade & JudgmentFilter & Paging,
): Promise<Page<Judgment>> {
  const after = cursorText(request) ?? '';
  return withJudgments(scope, run, request, ({ rules, judgments }) =>
    pageOf(
      judgments.filter((judged) => judged.evidence.record.id > after && matches(rules, judged, request)),
      request.limit,
      (judged) => judged.evidence.record.id,
      (judged) => describeJudgment(rules, judged),
    ),
  );
}

/** Hands every matching judgment to a writer, one at a time, so that they are never all held in full. */
export function exportJudgments(
  scope: Scope,
  run: StoredRun,
  request: Regrade & JudgmentFilter,
  write: (all: Iterable<Judgment>) => string,
): Promise<string> {
  function* described({ rules, judgments }: JudgedRun): Iterable<Judgment> {
    for (const judged of judgments) if (matches(rules, judged, request)) yield describeJudgment(rules, judged);
  }
  return withJudgments(scope, run, request, (judgedRun) => write(described(judgedRun)));
}

export function whatIfOf(scope: Scope, run: StoredRun, regrade: Regrade, question: Question): Promise<WhatIf> {
  return withLabelledJudgments(scope, run, regrade, (judgedRun) =>
    withRunWarnings(run, judgedRun, whatIf(judgedRun.rules, run.name, judgedRun.judgments, question)),
  );
}

export function suggestionsOf(scope: Scope, run: StoredRun, regrade: Regrade): Promise<Suggestions> {
  return withLabelledJudgments(scope, run, regrade, (judgedRun) =>
    withRunWarnings(run, judgedRun, suggest(judgedRun.rules, run.name, judgedRun.judgments)),
  );
}

function matches(rules: Rules, judged: Judged, { outcome, type, trap }: JudgmentFilter): boolean {
  const { traps } = judged.evidence.answer;
  return (
    (outcome === undefined || judged.outcome === outcome) &&
    (type === undefined || findingsOf(rules, judged).includes(type)) &&
    (trap === undefined || (traps.length === 0 ? trap === UNLABELLED : traps.includes(trap)))
  );
}

import { laterRows } from '../../engine/report/later-rows.ts';
import { buildReport } from '../../engine/report/report.ts';
import type { LaterRows, Report } from '../../engine/schemas/report.ts';
import { listKeyed } from '../../store/live/keyed.ts';
import type { StoredRun } from '../../store/runs.ts';
import type { WorkflowContext } from '../context.ts';
import { judgeWithGroups, type Regrade } from './regrade.ts';
import { warnIfDiscarded, warnIfFromChecks } from './warnings.ts';

export async function reportOf(context: WorkflowContext, run: StoredRun, regrade: Regrade): Promise<Report> {
  const [keyed, { setup, judgments, ...judgedRun }] = await Promise.all([
    listKeyed(context.db, context.workflow.id),
    judgeWithGroups(context, run, regrade),
  ]);
  return buildReport(setup, judgments, {
    run: run.name,
    key: judgedRun.key,
    config: judgedRun.config,
    inputs_checked: judgedRun.inputsChecked,
    keyConflicts: judgedRun.keyConflicts,
    warnings: [...judgedRun.warnings, ...warnIfDiscarded(run), ...warnIfFromChecks(judgedRun.answers, keyed)],
  });
}

export async function laterRowsOf(
  context: WorkflowContext,
  run: StoredRun,
  regrade: Regrade,
  from: number,
): Promise<LaterRows> {
  const { setup, judgments } = await judgeWithGroups(context, run, regrade);
  return laterRows(setup, judgments, from);
}

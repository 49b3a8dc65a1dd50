import { resultOf } from '../../engine/report/result.ts';
import { noSuch, Refusal } from '../../refusal.ts';
import * as changes from '../../store/run-changes.ts';
import { listRuns, type RunFilter, type StoredRun } from '../../store/runs.ts';
import { authorOf } from '../authorship.ts';
import type { WorkflowContext } from '../context.ts';
import { cursorNumber, type Page, type Paging, pageOf } from '../paging.ts';
import { may } from '../permissions.ts';
import { judgeAsAsked, type Regrade } from '../reporting/regrade.ts';
import type { DescribedRun, RunChanges } from '../schemas/runs.ts';
import { warnIfBaselineDiscarded } from './baseline.ts';
import { describeRun } from './describe-run.ts';
import { someUpToDate } from './up-to-date.ts';

export async function historyOf(context: WorkflowContext, request: RunFilter & Paging): Promise<Page<DescribedRun>> {
  const rows = await listRuns(context.db, context.workflow.id, request, request.limit + 1, cursorNumber(request));
  const runs = await someUpToDate(context.db, rows.slice(0, request.limit));
  // After an upgrade one request may judge only so many runs again, and the page then ends early.
  const describe = (run: StoredRun): DescribedRun => describeRun(context.caller, run);
  const page = pageOf([...runs, ...rows.slice(runs.length)], runs.length, (run) => run.id, describe);
  // A run that was found collecting may just have been graded.
  return { ...page, data: page.data.filter((run) => run.status === (request.status ?? run.status)) };
}

export async function getRun(context: WorkflowContext, run: StoredRun, regrade: Regrade): Promise<DescribedRun> {
  if (regrade.key === undefined && regrade.config === undefined) return describeRun(context.caller, run);
  const { setup, judgments, key, config, keyConflicts, warnings } = await judgeAsAsked(context, run, regrade);
  const result = resultOf(setup, judgments, keyConflicts);
  result.warnings.push(...warnings);
  return describeRun(context.caller, { ...run, key, config, result });
}

export async function changeRun(context: WorkflowContext, run: StoredRun, wanted: RunChanges): Promise<DescribedRun> {
  const { db, caller } = context;
  if (wanted.discarded && run.fingerprint === null) {
    const detail = `Run ${run.name} is still collecting, so it has no figures to discard. Delete it instead.`;
    throw new Refusal(409, 'run_collecting', detail);
  }
  const updated = await changes.updateRun(db, run, wanted, authorOf(caller));
  if (!updated) throw noSuch('run', run.name);
  const changed = describeRun(caller, updated);
  return { ...changed, warnings: [...changed.warnings, ...warnIfBaselineDiscarded(context, updated)] };
}

/** A graded run is evidence, so only an admin may delete one: even one that was graded a moment ago. */
export async function deleteRun({ db, caller }: WorkflowContext, run: StoredRun): Promise<void> {
  const gone = await changes.deleteRun(db, run, !may(caller, 'admin'), authorOf(caller));
  if (gone) return;
  const detail = `Run ${run.name} has been graded, so deleting it needs a token with the scope admin. Discard it instead.`;
  throw new Refusal(403, 'missing_scope', detail);
}

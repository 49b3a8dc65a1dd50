import type { Judged } from '../../engine/judgment.ts';
import type { Result } from '../../engine/report/result.ts';
import type { Report } from '../../engine/schemas/report.ts';
import type { Setup } from '../../engine/setup.ts';
import { noSuch, Refusal } from '../../refusal.ts';
import type { Database } from '../../store/database.ts';
import { listKeyed } from '../../store/live/keyed.ts';
import type { StoredRun } from '../../store/runs.ts';
import * as store from '../../store/shares.ts';
import type { WorkflowContext } from '../context.ts';
import { loadSetup } from '../materials.ts';
import { cursorNumber, type Page, type Paging, pageOf } from '../paging.ts';
import { requireGraded } from '../runs/find-runs.ts';
import { upToDate } from '../runs/up-to-date.ts';
import { isId } from '../schemas/common.ts';
import type { NewShare, Share } from '../schemas/runs.ts';
import { hashSecret } from '../secrets.ts';
import { describeShare, newShare } from '../share-links.ts';
import { isRegrade, judgeStored, judgeWithGroups, type Regrade } from './regrade.ts';
import { warnIfFromChecks } from './warnings.ts';
import { reportWithoutInputs } from './without-inputs.ts';

/** Anyone with the link sees this, so nothing in it is an input or a team's own note. */
export interface Shared {
  workflow: string;
  sharedAt: Date;
  report: Report;
  setup: Setup;
  judgments: readonly Judged[];
  /** If the link is of a regrade, the run's own result is shown beside it. */
  recorded: Result | undefined;
  isDiscarded: boolean;
}

/** A link keeps the key and the config of the view that was shared, so that later ones do not change what it shows. */
export async function shareReport(
  context: WorkflowContext,
  run: StoredRun,
  { label, ...regrade }: Regrade & { label?: string },
  origin: string,
): Promise<NewShare> {
  const { key, config } = await judgeWithGroups(context, run, regrade);
  const { stored, shown } = newShare(context.caller, label, `${origin}/shared`);
  await store.insertShare(context.db, { ...stored, runId: run.id, key, config });
  return shown;
}

export async function findShare(db: Database, secret: string): Promise<store.FoundShare> {
  const share = await store.findShare(db, hashSecret(secret));
  if (!share) throw new Refusal(404, 'not_found', 'This link does not open a report. It may have been revoked.');
  return share;
}

/** A link stores no figures, so it cannot come to disagree with the report. */
export async function openShare(db: Database, share: store.FoundShare): Promise<Shared> {
  const { workflow, basis, sharedAt } = share;
  const source = { db, workflow: { id: workflow.id } };
  const run = requireGraded(await upToDate(db, share.run));
  const [judgedRun, keyed] = await Promise.all([
    judgeStored(source, run, basis).catch(withoutDetails),
    listKeyed(db, workflow.id),
  ]);
  const { setup, ownSetup, inputsChecked, keyConflicts } = judgedRun;
  const warnings = [...judgedRun.warnings, ...warnIfFromChecks(judgedRun.answers, keyed)];
  const inputs = [setup, ownSetup, await loadSetup(source, workflow.config)].flatMap((each) => each.inputFields);
  const provenance = { ...basis, run: run.name, inputs_checked: inputsChecked, keyConflicts, warnings };
  return {
    workflow: workflow.name,
    sharedAt,
    setup,
    ...reportWithoutInputs(setup, judgedRun.judgments, provenance, inputs),
    recorded: isRegrade(run, basis) ? run.result : undefined,
    isDiscarded: run.discarded !== null,
  };
}

export async function listShares({ db }: WorkflowContext, run: StoredRun, paging: Paging): Promise<Page<Share>> {
  const rows = await store.listShares(db, run.id, paging.limit + 1, cursorNumber(paging));
  return pageOf(rows, paging.limit, (row) => row.position, describeShare);
}

export async function revokeShare({ db }: WorkflowContext, run: StoredRun, id: string): Promise<void> {
  if (!isId(id) || !(await store.deleteShare(db, run.id, id))) throw noSuch('share', id);
}

/** A later version of Unseen may refuse a regrade that was shared. Its reasons are for the team alone. */
function withoutDetails(error: unknown): never {
  if (!(error instanceof Refusal && error.status === 409)) throw error;
  throw new Refusal(409, error.code, 'This report can no longer be worked out. Ask for a new link.');
}

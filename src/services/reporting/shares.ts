import type { Report } from '../../engine/schemas/report.ts';
import { Refusal } from '../../refusal.ts';
import type { Database } from '../../store/database.ts';
import type { StoredRun } from '../../store/runs.ts';
import * as store from '../../store/shares.ts';
import { authorship } from '../authorship.ts';
import type { WorkflowContext } from '../context.ts';
import { cursorNumber, type Page, type Paging, pageOf } from '../paging.ts';
import { noSuch } from '../refusals.ts';
import { isId } from '../schemas/common.ts';
import type { NewShare, Share } from '../schemas/runs.ts';
import { hashSecret, newSecret } from '../secrets.ts';
import type { Regrade } from './regrade.ts';
import { reportOf } from './reports.ts';

interface Shared {
  workflow: string;
  report: Report;
  sharedAt: Date;
}

/** Keeps the report as it is now, so that nothing done later can change what the link shows. */
export async function shareReport(
  context: WorkflowContext,
  run: StoredRun,
  regrade: Regrade,
  origin: string,
): Promise<NewShare> {
  const report = JSON.stringify(await reportOf(context, run, regrade));
  const id = crypto.randomUUID();
  const { secret, secretHash } = newSecret();
  await store.insertShare(context.db, { id, runId: run.id, secretHash, report, createdBy: context.caller.name });
  return { id, url: `${origin}/shared/${secret}` };
}

export async function openShare(db: Database, secret: string): Promise<Shared> {
  const share = await store.findSharedReport(db, hashSecret(secret));
  if (!share) throw new Refusal(404, 'not_found', 'This link does not open a report. It may have been revoked.');
  return { workflow: share.workflow, report: JSON.parse(share.report), sharedAt: share.createdAt };
}

export async function listShares({ db }: WorkflowContext, run: StoredRun, paging: Paging): Promise<Page<Share>> {
  const rows = await store.listShares(db, run.id, paging.limit + 1, cursorNumber(paging));
  return pageOf(
    rows,
    paging.limit,
    (row) => row.position,
    (row) => ({ id: row.id, ...authorship(row) }),
  );
}

export async function revokeShare({ db }: WorkflowContext, run: StoredRun, id: string): Promise<void> {
  if (!isId(id) || !(await store.deleteShare(db, run.id, id))) throw noSuch('share', id);
}

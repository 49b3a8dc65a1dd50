import type { Period } from '../../engine/live/statement.ts';
import { noSuch, Refusal } from '../../refusal.ts';
import type { Database } from '../../store/database.ts';
import * as store from '../../store/live/shares.ts';
import type { WorkflowContext } from '../context.ts';
import { cursorNumber, type Page, type Paging, pageOf } from '../paging.ts';
import { isId } from '../schemas/common.ts';
import type { NewShare, Share } from '../schemas/runs.ts';
import { hashSecret } from '../secrets.ts';
import { describeShare, newShare } from '../share-links.ts';
import { statementOf } from './statement.ts';

/** Keeps the statement as it is now. Records and checks go on arriving, and a figure that was quoted must not move. */
export async function shareStatement(
  context: WorkflowContext,
  { label, ...period }: Period & { label?: string },
  origin: string,
): Promise<NewShare> {
  const { db, workflow, caller } = context;
  const statement = await statementOf(context, period);
  const { stored, shown } = newShare(caller, label, `${origin}/shared/live`);
  await store.insertStatementShare(db, { ...stored, workflowId: workflow.id, statement });
  return shown;
}

export async function openSharedStatement(db: Database, secret: string): Promise<store.SharedStatement> {
  const shared = await store.findStatementShare(db, hashSecret(secret));
  if (!shared) throw new Refusal(404, 'not_found', 'This link does not open a statement. It may have been revoked.');
  return shared;
}

export async function listStatementShares({ db, workflow }: WorkflowContext, paging: Paging): Promise<Page<Share>> {
  const rows = await store.listStatementShares(db, workflow.id, paging.limit + 1, cursorNumber(paging));
  return pageOf(rows, paging.limit, (row) => row.position, describeShare);
}

export async function revokeStatementShare({ db, workflow }: WorkflowContext, id: string): Promise<void> {
  if (!isId(id) || !(await store.deleteStatementShare(db, workflow.id, id))) throw noSuch('share', id);
}

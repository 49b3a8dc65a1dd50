import type { Period } from '../../engine/live/statement.ts';
import type { Statement } from '../../engine/schemas/live.ts';
import { Refusal } from '../../refusal.ts';
import type { Database } from '../../store/database.ts';
import * as store from '../../store/live/shares.ts';
import { authorOf } from '../authorship.ts';
import type { WorkflowContext } from '../context.ts';
import { cursorNumber, type Page, type Paging } from '../paging.ts';
import { noSuch } from '../refusals.ts';
import { isId } from '../schemas/common.ts';
import type { NewShare, Share } from '../schemas/runs.ts';
import { hashSecret, newSecret } from '../secrets.ts';
import { pageOfShares } from '../share-list.ts';
import { statementOf } from './statement.ts';

export interface SharedStatement {
  workflow: string;
  statement: Statement;
  sharedAt: Date;
}

/** Keeps the statement as it is now. Records and checks go on arriving, and a figure that was quoted must not move. */
export async function shareStatement(
  context: WorkflowContext,
  { label, ...period }: Period & { label?: string },
  origin: string,
): Promise<NewShare> {
  const { db, workflow, caller } = context;
  const statement = await statementOf(context, period);
  const id = crypto.randomUUID();
  const { secret, secretHash } = newSecret();
  await store.insertStatementShare(db, {
    id,
    workflowId: workflow.id,
    secretHash,
    label,
    statement,
    ...authorOf(caller),
  });
  return { id, label: label ?? null, url: `${origin}/shared/live/${secret}` };
}

export async function openSharedStatement(db: Database, secret: string): Promise<SharedStatement> {
  const shared = await store.findStatementShare(db, hashSecret(secret));
  if (!shared) throw new Refusal(404, 'not_found', 'This link does not open a statement. It may have been revoked.');
  return shared;
}

export async function listStatementShares({ db, workflow }: WorkflowContext, paging: Paging): Promise<Page<Share>> {
  const rows = await store.listStatementShares(db, workflow.id, paging.limit + 1, cursorNumber(paging));
  return pageOfShares(rows, paging);
}

export async function revokeStatementShare({ db, workflow }: WorkflowContext, id: string): Promise<void> {
  if (!isId(id) || !(await store.deleteStatementShare(db, workflow.id, id))) throw noSuch('share', id);
}

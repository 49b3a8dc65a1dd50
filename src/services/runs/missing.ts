import { arrivedIds } from '../../store/run-lines.ts';
import type { StoredRun } from '../../store/runs.ts';
import type { WorkflowContext } from '../context.ts';
import { loadKey } from '../materials.ts';
import { cursorText, type Page, type Paging, pageOf } from '../paging.ts';

/** A run itself names only the first ids that have not arrived. This lists them all, in order. */
export async function missingIds(context: WorkflowContext, run: StoredRun): Promise<string[]> {
  if (run.fingerprint !== null) return [];
  const [key, ids] = await Promise.all([loadKey(context, run.key), arrivedIds(context.db, run)]);
  const arrived = new Set(ids);
  return key.map(({ id }) => id).filter((id) => !arrived.has(id));
}

export async function listMissing(
  context: WorkflowContext,
  run: StoredRun,
  paging: Paging,
): Promise<Page<{ id: string }>> {
  const after = cursorText(paging) ?? '';
  const following = (await missingIds(context, run)).filter((id) => id > after);
  return pageOf(following, paging.limit, String, (id) => ({ id }));
}

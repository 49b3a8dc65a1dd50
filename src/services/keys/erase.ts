import { withoutRecords } from '../../engine/keys/remove-records.ts';
import { answerTo } from '../../engine/pairing.ts';
import type { Key } from '../../engine/records.ts';
import { noSuch, Refusal } from '../../refusal.ts';
import { liveId } from '../../spelling/ids.ts';
import { eraseInputs, wasInKey } from '../../store/erasing.ts';
import type { NewKey } from '../../store/keys.ts';
import { findRecord } from '../../store/live/records.ts';
import { eraseInput } from '../../store/live/upkeep.ts';
import { authorOf } from '../authorship.ts';
import type { WorkflowContext } from '../context.ts';
import type { KeyVersion } from '../schemas/keys.ts';
import { eraseInRuns } from './erase-in-runs.ts';
import { getKey } from './keys.ts';
import { retryOnCollision } from './retry.ts';
import { childOf, type FrozenKey, findVersion, loadFrozenKey } from './versions.ts';

/**
 * Answers a privacy request. The record leaves the current key, and its input leaves every version, every run and the
 * live record of the same id. Its digest, answers and groups stay in the earlier versions, so that their fingerprints
 * and figures do.
 */
export async function eraseRecord(context: WorkflowContext, id: string): Promise<KeyVersion> {
  const { db, workflow, caller } = context;
  if (!(await wasInKey(db, workflow.id, id))) throw noSuch('record', id);
  await retryOnCollision(async () => {
    const current = await loadFrozenKey(context, await findVersion(context, 'current'));
    const child = answerTo(current.key, id) && childWithout(context, current, id);
    await eraseInputs(db, { workflowId: workflow.id, id }, authorOf(caller), child);
  });
  const live = await findRecord(db, workflow.id, liveId(id));
  if (live) await eraseInput(db, workflow.id, live.id, authorOf(caller));
  await eraseInRuns(context, id);
  return getKey(context, 'current');
}

export function requireRecordLeft(key: Key): void {
  if (key.length > 0) return;
  const detail = 'That would leave the key with no record. Add another record first, or delete the workflow.';
  throw new Refusal(409, 'last_key_record', detail);
}

/** The child keeps the config that read the key, so that no later change of config can stand in the way of erasing. */
function childWithout(context: WorkflowContext, current: FrozenKey, id: string): NewKey {
  const next = withoutRecords(current, new Set([id]));
  requireRecordLeft(next.key);
  const { config, reading } = current.version;
  return childOf(context, current, next, { reason: `Erased record ${id}`, config, reading });
}

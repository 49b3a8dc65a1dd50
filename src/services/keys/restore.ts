import { withoutRecords } from '../../engine/keys/remove-records.ts';
import { answerTo } from '../../engine/pairing.ts';
import { differingKeySetting, inFrozenOrder } from '../../engine/reading.ts';
import { requirePlacesSettled } from '../../engine/routes.ts';
import type { Message } from '../../engine/schemas/figures.ts';
import type { Setup } from '../../engine/setup.ts';
import { listSome } from '../../engine/words.ts';
import { Refusal } from '../../refusal.ts';
import { listErased } from '../../store/erasing.ts';
import { findRecordsCutShort } from '../../store/key-records.ts';
import { insertKey, keyRef, listFreezes } from '../../store/keys.ts';
import type { WorkflowContext } from '../context.ts';
import { setupFrom } from '../materials.ts';
import { baseOf, mergeInto, refuseWithoutReason } from './edit-checks.ts';
import { requireRecordLeft } from './erase.ts';
import type { FreezeResult } from './freeze.ts';
import { requireKeyFits } from './key-fit.ts';
import { describeKey } from './keys.ts';
import { retryOnCollision } from './retry.ts';
import type { FreezeOptions } from './upload-plan.ts';
import { childOf, type FrozenKey, findVersion, loadFrozenKey } from './versions.ts';

/** Makes an earlier version current again, with the sheet and the rulings that it had. An erased record stays out. */
export async function restoreKey(
  context: WorkflowContext,
  reference: string,
  { reason, based_on }: Omit<FreezeOptions, 'add'>,
): Promise<FreezeResult> {
  const wanted = await loadFrozenKey(context, await findVersion(context, reference));
  const setup = await setupThatReads(context, wanted.version.fingerprint);
  return retryOnCollision(async () => {
    const current = await loadFrozenKey(context, await findVersion(context, 'current'));
    const erased = await stillErased(context, wanted, current);
    const restored = withoutRecords({ ...wanted, setup }, new Set(erased));
    const next = await mergeInto(context, current, await baseOf(context, current, based_on), restored);
    requireRecordLeft(next.key);
    requireKeyFits(setup, next.key);
    requirePlacesSettled({ setup, key: current.key }, next);

    const child = childOf(context, current, next, { reason: reason || null, inputSize: wanted.version.inputSize });
    const isSameKey = child.version.fingerprint === current.version.fingerprint;
    if (isSameKey && !differingKeySetting(setup, current.version.reading))
      return { key: describeKey({ ...current.version, warnings: warnOfErased(erased) }), created: false };
    if (!reason) refuseWithoutReason(current, next, child.version.changes);
    child.version.warnings.push(...warnOfErased(erased));
    return { key: describeKey(await insertKey(context.db, { ...child, action: 'key_restored' })), created: true };
  });
}

/** An erased id that has been added again comes back only in a form whose input is stored. */
async function stillErased(
  { db, workflow }: WorkflowContext,
  wanted: FrozenKey,
  current: FrozenKey,
): Promise<string[]> {
  const everErased = await listErased(db, workflow.id);
  const ids = wanted.key.map(({ id }) => id).filter((id) => everErased.has(id));
  const rows = await findRecordsCutShort(db, keyRef(wanted.version), ids, 0);
  const stored = new Set(rows.filter(({ input }) => input !== null).map(({ id }) => id));
  const hasInputs = wanted.setup.inputFields.length > 0;
  return ids.filter((id) => !answerTo(current.key, id) || (hasInputs && !stored.has(id)));
}

async function setupThatReads({ db, workflow }: WorkflowContext, fingerprint: string): Promise<Setup> {
  const setup = setupFrom(workflow.configBody);
  const readings = (await listFreezes(db, workflow.id, [fingerprint])).map(({ reading }) => reading);
  const same = readings.find((reading) => !differingKeySetting(setup, reading));
  if (same) return inFrozenOrder(setup, same);
  const detail = `That version was read from other fields than the config now names (${differingKeySetting(setup, readings[0]!)} differs). Change the config back first, or download that version and add what it lacks.`;
  throw new Refusal(409, 'key_read_differently', detail);
}

function warnOfErased(erased: string[]): Message[] {
  const message = `That version had records that have since been erased, and they stay out: ${listSome(erased)}.`;
  return erased.length > 0 ? [{ code: 'erased_not_restored', message }] : [];
}

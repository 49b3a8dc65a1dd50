import { differingSetting } from '../../engine/reading.ts';
import type { Setup } from '../../engine/setup.ts';
import type { Upload } from '../../intake/formats/upload.ts';
import type { ReadKey } from '../../intake/read-key.ts';
import { insertKey, updateSheet } from '../../store/keys.ts';
import type { WorkflowContext } from '../context.ts';
import type { KeyVersion } from '../schemas/keys.ts';
import { refuseWithoutReason } from './edit-checks.ts';
import { readKeyFile, toStore } from './key-file.ts';
import { describeKey } from './keys.ts';
import { retryOnCollision } from './retry.ts';
import { type FreezeOptions, type KeyFile, planUpload } from './upload-plan.ts';

export interface FreezeResult {
  key: KeyVersion;
  created: boolean;
}

/** Makes an uploaded sheet the current key, with the rulings that still stand. */
export async function freezeKey(
  context: WorkflowContext,
  upload: Upload,
  options: FreezeOptions = {},
): Promise<FreezeResult> {
  const file = await readKeyFile(context, upload, options).then(({ setup, read }) => toStore(setup, read));
  return freezeFile(context, file, options);
}

/** Adds records that came from no upload to the key, or freezes the first key from them. */
export function addRecords(
  context: WorkflowContext,
  setup: Setup,
  read: Omit<ReadKey, 'format'>,
  reason: string,
): Promise<FreezeResult> {
  return freezeFile(context, toStore(setup, read), { add: true, reason });
}

function freezeFile(context: WorkflowContext, file: KeyFile, options: FreezeOptions): Promise<FreezeResult> {
  return retryOnCollision(async () => {
    const { current, next, child } = await planUpload(context, file, options);
    const { fingerprint, reading, changes, notes, warnings } = child.version;
    if (current && !options.reason) refuseWithoutReason(current, next, changes);
    const created = fingerprint !== current?.version.fingerprint;
    // The same key is recorded again only when the config reads it from other fields.
    if (created || differingSetting(current.version.reading, reading))
      return { key: describeKey(await insertKey(context.db, child)), created };
    await updateSheet(context.db, child);
    return { key: describeKey({ ...current.version, notes, warnings }), created };
  });
}

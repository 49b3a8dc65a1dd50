import type { Upload } from '../../intake/formats/upload.ts';
import type { WorkflowContext } from '../context.ts';
import { understandKey } from '../dry-run.ts';
import type { KeyDryRun } from '../schemas/keys.ts';
import { previewChanges } from './changes.ts';
import { needsReason, refuseWithoutReason } from './edit-checks.ts';
import { readKeyFile, toStore } from './key-file.ts';
import { type FreezeOptions, planUpload, type UploadPlan } from './upload-plan.ts';

/** Refuses whatever `freezeKey` would, and stores nothing. */
export async function tryKey(context: WorkflowContext, upload: Upload, options: FreezeOptions): Promise<KeyDryRun> {
  const { preview, current, next } = await planWithPreview(context, upload, options);
  if (current && !options.reason) refuseWithoutReason(current, next, preview.changes);
  return preview;
}

/** This dry run asks for no reason, since its reader has yet to see what would change. */
export async function previewKey(
  context: WorkflowContext,
  upload: Upload,
  options: FreezeOptions,
): Promise<KeyDryRun & { needsReason: boolean }> {
  const { preview } = await planWithPreview(context, upload, options);
  return { ...preview, needsReason: needsReason(preview.changes) };
}

async function planWithPreview(
  context: WorkflowContext,
  upload: Upload,
  options: FreezeOptions,
): Promise<UploadPlan & { preview: KeyDryRun }> {
  const { setup, read } = await readKeyFile(context, upload, options);
  const file = toStore(setup, read);
  const { current, next, child } = await planUpload(context, file, options);
  const { fingerprint, changes, warnings } = child.version;
  const differences = await previewChanges(context, current, next, changes, file.inputs);
  const preview = { ...understandKey(setup, read), fingerprint, changes, differences, warnings };
  return { current, next, child, preview };
}

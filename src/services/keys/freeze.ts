import { keyWarnings } from '../../engine/keys/key-warnings.ts';
import { differingSetting, inFrozenOrder } from '../../engine/reading.ts';
import type { Setup } from '../../engine/setup.ts';
import type { Upload } from '../../intake/formats/upload.ts';
import { type ReadKey, readKey } from '../../intake/read-key.ts';
import { withFrozenTimes } from '../../intake/records/frozen-times.ts';
import { insertKey, updateSheet } from '../../store/keys.ts';
import type { WorkflowContext } from '../context.ts';
import { understandKey } from '../dry-run.ts';
import { loadKey, setupFrom } from '../materials.ts';
import { frozenInputsOf } from '../runs/answers.ts';
import type { KeyDryRun, KeyVersion } from '../schemas/keys.ts';
import { previewChanges } from './changes.ts';
import { untilUncontended } from './contention.ts';
import { needsReason, refuseWithoutReason } from './edit-checks.ts';
import { describeKey } from './keys.ts';
import { type FreezeOptions, type KeyFile, type Plan, planUpload } from './upload-plan.ts';

export interface Frozen {
  key: KeyVersion;
  created: boolean;
}

/** Makes an uploaded sheet the current key, with the rulings that still stand. */
export async function freezeKey(
  context: WorkflowContext,
  upload: Upload,
  options: FreezeOptions = {},
): Promise<Frozen> {
  const file = await readFile(context, upload, options).then(({ setup, read }) => toStore(setup, read));
  return freezeFile(context, file, options);
}

/** Adds records that came from no upload to the key, or freezes the first key from them. */
export function addRecords(
  context: WorkflowContext,
  setup: Setup,
  read: Omit<ReadKey, 'format'>,
  reason: string,
): Promise<Frozen> {
  return freezeFile(context, toStore(setup, read), { add: true, reason });
}

function freezeFile(context: WorkflowContext, file: KeyFile, options: FreezeOptions): Promise<Frozen> {
  return untilUncontended(async () => {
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

/** Refuses whatever `freezeKey` would, and stores nothing. */
export async function tryKey(context: WorkflowContext, upload: Upload, options: FreezeOptions): Promise<KeyDryRun> {
  const { preview, current, next } = await rehearse(context, upload, options);
  if (current && !options.reason) refuseWithoutReason(current, next, preview.changes);
  return preview;
}

/** A dry run for someone who has yet to see what would change, and so cannot have given a reason. */
export async function previewKey(
  context: WorkflowContext,
  upload: Upload,
  options: FreezeOptions,
): Promise<KeyDryRun & { needsReason: boolean }> {
  const { preview } = await rehearse(context, upload, options);
  return { ...preview, needsReason: needsReason(preview.changes) };
}

async function rehearse(
  context: WorkflowContext,
  upload: Upload,
  options: FreezeOptions,
): Promise<Plan & { preview: KeyDryRun }> {
  const { setup, read } = await readFile(context, upload, options);
  const file = toStore(setup, read);
  const { current, next, child } = await planUpload(context, file, options);
  const { fingerprint, changes, warnings } = child.version;
  const differences = await previewChanges(context, current, next, changes, file.inputs);
  return {
    current,
    next,
    child,
    preview: { ...understandKey(setup, read), fingerprint, changes, differences, warnings },
  };
}

async function readFile(
  context: WorkflowContext,
  upload: Upload,
  { add }: FreezeOptions,
): Promise<{ setup: Setup; read: ReadKey }> {
  const { configBody, key: version } = context.workflow;
  const setup = inFrozenOrder(setupFrom(configBody), version?.reading);
  const addingTo = add ? (version ? await loadKey(context, version.fingerprint) : []) : undefined;
  const read = await readKey(setup, upload, { addingTo });
  if (!version || setup.inputFields.length === 0) return { setup, read };
  const frozenKey = addingTo ?? (await loadKey(context, version.fingerprint));
  return { setup, read: await withFrozenTimes(setup, read, frozenKey, frozenInputsOf(context, version.fingerprint)) };
}

/** The inputs are most of a large key, so they are written out at once, which frees the parsed ones. */
function toStore(setup: Setup, { key, inputs, notes, warnings }: Omit<ReadKey, 'format'>): KeyFile {
  const written =
    setup.inputFields.length === 0 ? [] : key.map(({ id }, i) => [id, JSON.stringify(inputs[i])] as const);
  // What is doubtful about the key as a whole is worked out again, once the file has been merged into it.
  const aboutKey = new Set(keyWarnings(setup, key).map(({ code }) => code));
  return { setup, key, inputs: new Map(written), notes, warnings: warnings.filter(({ code }) => !aboutKey.has(code)) };
}

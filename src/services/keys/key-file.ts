import { keyWarnings } from '../../engine/keys/key-warnings.ts';
import { inFrozenOrder } from '../../engine/reading.ts';
import type { Setup } from '../../engine/setup.ts';
import type { Upload } from '../../intake/formats/upload.ts';
import { type ReadKey, readKey } from '../../intake/read-key.ts';
import { withFrozenTimes } from '../../intake/records/frozen-times.ts';
import type { WorkflowContext } from '../context.ts';
import { loadKey, setupFrom } from '../materials.ts';
import { frozenInputsOf } from '../runs/answers.ts';
import type { FreezeOptions, KeyFile } from './upload-plan.ts';

export async function readKeyFile(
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
export function toStore(setup: Setup, { key, inputs, notes, warnings }: Omit<ReadKey, 'format'>): KeyFile {
  const written =
    setup.inputFields.length === 0 ? [] : key.map(({ id }, i) => [id, JSON.stringify(inputs[i])] as const);
  // What is doubtful about the key as a whole is worked out again, once the file has been merged into it.
  const aboutKey = new Set(keyWarnings(setup, key).map(({ code }) => code));
  return { setup, key, inputs: new Map(written), notes, warnings: warnings.filter(({ code }) => !aboutKey.has(code)) };
}

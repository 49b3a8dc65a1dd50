import { differingSetting, inFrozenOrder } from '../../engine/reading.ts';
import type { Key } from '../../engine/records.ts';
import type { Upload } from '../../intake/formats/upload.ts';
import { readKey } from '../../intake/read-key.ts';
import { insertKey, listKeyVersions, type NewKeyVersion } from '../../store/keys.ts';
import type { WorkflowContext } from '../context.ts';
import { understandKey } from '../dry-run.ts';
import { setupFrom } from '../materials.ts';
import type { KeyDryRun, KeyVersion } from '../schemas/keys.ts';
import { childVersion, type WrittenKey, writtenKey } from './child-key.ts';
import { untilUncontended } from './contention.ts';
import { describeKey } from './keys.ts';
import { revise } from './revision.ts';
import { withStandingRulings } from './standing-rulings.ts';

interface KeyFile {
  written: WrittenKey;
  /** The JSON of each record's inputs. None when the config reads none. */
  inputs: string[];
  about: Pick<NewKeyVersion, 'inputSize' | 'notes' | 'warnings'>;
}

/** Makes an uploaded key the current one. */
export async function freezeKey(
  context: WorkflowContext,
  upload: Upload,
  reason: string | undefined,
): Promise<{ key: KeyVersion; created: boolean }> {
  const { db, workflow } = context;
  const file = await readToStore(context, upload);
  return untilUncontended(async () => {
    const [current] = await listKeyVersions(db, workflow.id, 1);
    const { written, warnings } = await withStandingRulings(context, current, file.written);
    const about = { ...file.about, warnings: [...file.about.warnings, ...warnings] };
    const created = written.fingerprint !== current?.fingerprint;
    // The same key is recorded again only when the config reads it from other fields. Either way, the notes and
    // warnings are those of this file.
    if (!created && differingSetting(current.reading, written.reading) === undefined)
      return { key: describeKey({ ...current, ...about }), created };
    const { changes, fresh } = await revise(context, current, written, reason);
    const version = childVersion(context, current, written, { ...about, changes, reason: reason || null });
    const frozen = await insertKey(db, { version, content: written, inputs: onlyOf(fresh, written.key, file.inputs) });
    return { key: describeKey(frozen), created };
  });
}

export async function tryKey(context: WorkflowContext, upload: Upload, reason: string | undefined): Promise<KeyDryRun> {
  const setup = inFrozenOrder(setupFrom(context.workflow.configBody), context.workflow.key?.reading);
  const read = await readKey(setup, upload);
  const current = context.workflow.key ?? undefined;
  const { written, warnings } = await withStandingRulings(context, current, writtenKey(setup, read.key));
  const { changes } = await revise(context, current, written, reason);
  const { fingerprint } = written;
  return { ...understandKey(setup, read), fingerprint, changes, warnings: [...read.warnings, ...warnings] };
}

/** The inputs are most of a large key, so they are written out at once and the parsed ones let go. */
async function readToStore({ workflow }: WorkflowContext, upload: Upload): Promise<KeyFile> {
  const setup = inFrozenOrder(setupFrom(workflow.configBody), workflow.key?.reading);
  const { key, inputs: parsed, notes, warnings } = await readKey(setup, upload);
  const inputs = setup.inputFields.length === 0 ? [] : parsed.map((input) => JSON.stringify(input));
  const inputSize = inputs.reduce((sum, input) => sum + input.length, 0);
  return { written: writtenKey(setup, key), inputs, about: { inputSize, notes: [...notes], warnings } };
}

/** A record that the current key also has is stored with its inputs already. */
function onlyOf(fresh: Key, key: Key, inputs: string[]): (string | null)[] {
  const wanted = new Set(fresh);
  return inputs.map((input, i) => (wanted.has(key[i]!) ? input : null));
}

import { Buffer } from 'node:buffer';
import { fingerprint, writeKey } from '../../engine/canonical.ts';
import { keyChanges } from '../../engine/key-changes.ts';
import { differingSetting, keyReading } from '../../engine/reading.ts';
import { type Key, NONE } from '../../engine/records.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Upload } from '../../intake/formats/upload.ts';
import { type ReadKey, readKey } from '../../intake/read-key.ts';
import { LIMITS } from '../../limits.ts';
import { Problems } from '../../refusal.ts';
import { insertKey, listKeyVersions, type NewKey } from '../../store/keys.ts';
import type { CurrentKey } from '../../store/workflows.ts';
import { understandKey } from '../dry-run.ts';
import { loadKey, rulesFrom } from '../materials.ts';
import { tooLargeToStore } from '../refusals.ts';
import type { KeyDryRun, KeyVersion } from '../schemas/keys.ts';
import type { Scope } from '../scope.ts';
import { untilUncontended } from './contention.ts';
import { describeKey } from './keys.ts';

const NO_INPUTS = '[]';

type Storable = Omit<ReadKey, 'inputs'> & Pick<NewKey, 'inputs'>;

/** Makes an uploaded key the current one. Changing or removing a frozen record needs a reason. */
export async function freezeKey(
  scope: Scope,
  upload: Upload,
  reason: string | undefined,
): Promise<{ key: KeyVersion; created: boolean }> {
  const { db, workflow } = scope;
  const rules = rulesFrom(workflow.configBody);
  const read = forStoring(rules, await readKey(rules, upload));
  return untilUncontended(scope, async () => {
    const [current] = await listKeyVersions(db, workflow.id, 1);
    const frozen = await nextKey(scope, rules, read, current ?? null, reason);
    const created = frozen.version.fingerprint !== current?.fingerprint;
    // The same key is recorded again when the config reads it from other fields.
    const isNews = created || differingSetting(current.reading, frozen.version.reading) !== undefined;
    const version = isNews ? await insertKey(db, frozen) : current;
    // Notes and warnings are about this file, which may not be the one that was frozen.
    return { key: describeKey({ ...version, notes: [...read.notes], warnings: read.warnings }), created };
  });
}

export async function tryKey(scope: Scope, upload: Upload, reason: string | undefined): Promise<KeyDryRun> {
  const rules = rulesFrom(scope.workflow.configBody);
  const read = await readKey(rules, upload);
  const { version } = await nextKey(scope, rules, forStoring(rules, read), scope.workflow.key, reason);
  return {
    ...understandKey(rules, read),
    fingerprint: version.fingerprint,
    changes: version.changes,
    warnings: read.warnings,
  };
}

/** The version that would follow the current one, with no inputs of its own. */
export function childKey(
  { workflow, caller }: Scope,
  rules: Rules,
  key: Key,
  parent: { version: CurrentKey; key: Key } | null,
  reason: string | null,
): NewKey {
  const body = writeKey(rules, key);
  const size = Buffer.byteLength(body);
  if (size > LIMITS.storedBytes) throw tooLargeToStore('key');
  const version = {
    workflowId: workflow.id,
    sequence: (parent?.version.sequence ?? 0) + 1,
    fingerprint: fingerprint(body),
    parent: parent?.version.fingerprint ?? null,
    reason,
    config: workflow.config,
    reading: keyReading(rules),
    records: key.length,
    size,
    inputSize: parent?.version.inputSize ?? 0,
    changes: keyChanges(parent?.key ?? NONE, key),
    notes: [],
    warnings: [],
    createdBy: caller.name,
  };
  return { version, body, key, inputs: NO_INPUTS };
}

async function nextKey(
  scope: Scope,
  rules: Rules,
  read: Storable,
  current: CurrentKey | null,
  reason: string | undefined,
): Promise<NewKey> {
  const parent = current && { version: current, key: await loadKey(scope, current.fingerprint) };
  const child = childKey(scope, rules, read.key, parent, reason || null);
  if (!reason) requireNoEdits(child.version.changes);
  const { inputs, notes, warnings } = read;
  return { ...child, version: { ...child.version, inputSize: inputs.length, notes: [...notes], warnings }, inputs };
}

/** The inputs are most of a large key, so they are written out at once and the parsed ones let go. */
function forStoring(rules: Rules, read: ReadKey): Storable {
  return { ...read, inputs: rules.inputFields.length === 0 ? NO_INPUTS : JSON.stringify(read.inputs) };
}

function requireNoEdits({ changed, removed }: KeyVersion['changes']): void {
  const problems = new Problems();
  for (const record of changed) problems.add({ code: 'reason_needed', message: 'would be changed.', record });
  for (const record of removed) problems.add({ code: 'reason_needed', message: 'would be removed.', record });
  problems.refuseIfAny(409, 'The key is frozen. To change it, post it again with ?reason= saying why.');
}

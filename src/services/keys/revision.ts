import { parseKeyRecords, recordLines } from '../../engine/canonical.ts';
import { type KeyChanges, keyChanges } from '../../engine/keys/key-changes.ts';
import { requireErrorPossible } from '../../engine/no-error-possible.ts';
import { pairUp } from '../../engine/pairing.ts';
import { type Key, type KeyRecord, NONE } from '../../engine/records.ts';
import { requirePlacesSettled } from '../../engine/routes.ts';
import type { Setup } from '../../engine/setup.ts';
import { listSome } from '../../engine/words.ts';
import { Problems } from '../../refusal.ts';
import { findBody } from '../../store/bodies.ts';
import type { CurrentKey } from '../../store/workflows.ts';
import type { WorkflowContext } from '../context.ts';
import { loadKey, loadSetup, setupFrom } from '../materials.ts';
import { noSuch } from '../refusals.ts';
import type { WrittenKey } from './child-key.ts';

/** The records that only the current key has, and those that only the upload has. A changed one is in both. */
interface Difference {
  before: Key;
  after: Key;
}

/** What an upload does to the current key. Changing or removing a frozen record needs a reason. */
export async function revise(
  context: WorkflowContext,
  current: CurrentKey | undefined,
  upload: WrittenKey,
  reason: string | undefined,
): Promise<{ changes: KeyChanges; fresh: Key }> {
  const difference = await differenceFrom(context, current, upload);
  if (current && difference.before.length > 0 && !reason) await refuseEdits(context, current, difference);
  const setup = setupFrom(context.workflow.configBody);
  requireErrorPossible(setup, upload.key);
  if (current && setup.goldField)
    requirePlacesSettled({ setup, key: await loadKey(context, current.fingerprint) }, { setup, key: upload.key });
  return { changes: keyChanges(difference.before, difference.after), fresh: difference.after };
}

/** The keys are compared as stored, line by line, so that only the records that differ are parsed. */
async function differenceFrom(
  { db, workflow }: WorkflowContext,
  current: CurrentKey | undefined,
  { key, body, fingerprint }: WrittenKey,
): Promise<Difference> {
  if (!current) return { before: NONE, after: key };
  if (current.fingerprint === fingerprint) return { before: NONE, after: NONE };
  const stored = await findBody(db, 'key', workflow.id, current.fingerprint);
  if (stored === undefined) throw noSuch('workflow', workflow.name);
  const [unmatched, lines] = [new Set(recordLines(stored)), recordLines(body)];
  const after = key.filter((_, i) => !unmatched.delete(lines[i]!));
  return { before: parseKeyRecords([...unmatched]), after };
}

async function refuseEdits(
  context: WorkflowContext,
  { config }: CurrentKey,
  { before, after }: Difference,
): Promise<void> {
  const frozenWith = await loadSetup(context, config);
  const setup = setupFrom(context.workflow.configBody);
  const { answers: earlier, missing: removed } = pairUp(before, after);
  const problems = new Problems();
  for (const [i, record] of after.entries()) {
    if (!earlier[i]) continue;
    const fields = changedFields(partsOf(frozenWith, earlier[i]), partsOf(setup, record));
    const message = `${listSome(fields)} would be changed.`;
    problems.add({ code: 'reason_needed', message, record: record.id, field: fields[0] });
  }
  for (const record of removed) problems.add({ code: 'reason_needed', message: 'would be removed.', record });
  problems.refuseIfAny(409, 'The key is frozen. To change it, post it again with ?reason= saying why.');
}

/** By what each part is for, since a later config may read it from another field, or keep it in another place. */
type Parts = Map<string, { field: string | undefined; text: string }>;

function partsOf(setup: Setup, record: KeyRecord): Parts {
  const parts: Parts = new Map();
  const add = (role: string, field: string | undefined, value: unknown): unknown =>
    parts.set(role, { field, text: JSON.stringify(value) });
  add('route', setup.goldField, record.route);
  for (const { name, keyField, index } of setup.outputs) add(`output ${name}`, keyField, record.slots[index]);
  add('traps', setup.config.trap_field, record.traps);
  for (const [i, { name, field }] of setup.keyGroups.entries()) add(`group ${name}`, field, record.groups[i]);
  add('original', setup.config.duplicate_of_field, record.duplicateOf);
  for (const [i, field] of setup.inputFields.entries()) add(`input ${i}`, field, record.inputs[i]);
  return parts;
}

function changedFields(was: Parts, now: Parts): string[] {
  const changed = [...now.keys(), ...was.keys()].filter((role) => was.get(role)?.text !== now.get(role)?.text);
  return [...new Set(changed.map((role) => now.get(role)?.field ?? was.get(role)!.field!))];
}

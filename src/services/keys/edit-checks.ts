import { changedParts, type KeyChanges, quoteSlots, type RecordWithSetup } from '../../engine/keys/key-changes.ts';
import { mergeEdit } from '../../engine/keys/merge.ts';
import type { KeyWithSetup, RuledKey } from '../../engine/keys/ruled-key.ts';
import { answerTo } from '../../engine/pairing.ts';
import { listSome } from '../../engine/words.ts';
import { linkDuplicates } from '../../intake/records/duplicates.ts';
import { Problems } from '../../refusal.ts';
import { findLastEditors } from '../../store/key-records.ts';
import type { WorkflowContext } from '../context.ts';
import { type FrozenKey, findVersion, loadFrozenKey } from './versions.ts';

const NOT_CHANGED = 'The key was not changed.';

/** An edit's base is the key that it was made on. Without `based_on`, that is taken to be the current one. */
export async function baseOf(
  context: WorkflowContext,
  current: FrozenKey,
  basedOn: string | undefined,
): Promise<FrozenKey> {
  if (basedOn === undefined || basedOn === current.version.fingerprint) return current;
  return loadFrozenKey(context, await findVersion(context, basedOn));
}

/** Adds to an edit whatever others have changed since its base, and refuses it if the two conflict. */
export async function mergeInto(
  context: WorkflowContext,
  current: FrozenKey,
  base: FrozenKey,
  edited: RuledKey,
): Promise<RuledKey> {
  if (base === current) return edited;
  const { conflicts, ...merged } = mergeEdit(base, edited, current);
  await refuseConflicts(context, base, current, conflicts);
  // One side may have removed a record that the other marked as an original.
  const problems = new Problems();
  const { duplicate_of_field: field } = merged.setup.config;
  if (field) linkDuplicates(merged.key, [], field, problems);
  problems.refuseIfAny(409, `${NOT_CHANGED} Someone else has changed it since you loaded it.`);
  return merged;
}

/** Names each record that has changed since the base, who changed it, and to what. */
export async function refuseConflicts(
  { db, workflow }: WorkflowContext,
  base: KeyWithSetup,
  current: KeyWithSetup,
  ids: string[],
): Promise<void> {
  if (ids.length === 0) return;
  const editors = await findLastEditors(db, workflow.id, ids);
  const problems = new Problems();
  for (const id of ids) {
    const message = `${editors.get(id)} has ${describeEdit(recordIn(base, id), recordIn(current, id))}.`;
    problems.add({ code: 'edit_conflict', message, record: id });
  }
  const remedy = 'Look at the current key, and make your change again if it is still needed.';
  problems.refuseIfAny(409, `${NOT_CHANGED} Some of these records have changed since you loaded it. ${remedy}`);
}

export function needsReason({ changed, removed }: KeyChanges): boolean {
  return changed.length > 0 || removed.length > 0;
}

/** Records can be added freely. Changing or removing a frozen one needs a reason. */
export function refuseWithoutReason(current: KeyWithSetup, next: KeyWithSetup, { changed, removed }: KeyChanges): void {
  const problems = new Problems();
  for (const id of changed) {
    const fields = [...new Set(changedParts(recordIn(current, id)!, recordIn(next, id)!).map(({ field }) => field))];
    const message = `${listSome(fields) || 'its fields'} would be changed.`;
    problems.add({ code: 'reason_needed', message, record: id, field: fields[0] });
  }
  for (const record of removed) problems.add({ code: 'reason_needed', message: 'would be removed.', record });
  problems.refuseIfAny(409, 'The key is frozen. To change it, post it again with ?reason= saying why.');
}

function recordIn({ setup, key }: KeyWithSetup, id: string): RecordWithSetup | undefined {
  const record = answerTo(key, id);
  return record && { setup, record };
}

function describeEdit(before: RecordWithSetup | undefined, after: RecordWithSetup | undefined): string {
  if (!after) return 'removed it';
  if (!before) return 'added it, with other answers';
  const edits = changedParts(before, after).map(({ kind, name, field, to }) =>
    kind === 'input' ? field : `${field} to ${quoteSlots(after.setup, kind === 'output' ? name : null, to)}`,
  );
  return `changed ${listSome(edits) || 'its fields'}`;
}

import { parseKeyRecords } from '../../engine/canonical.ts';
import { subjectOf } from '../../engine/keys/rulings.ts';
import { inFrozenOrder } from '../../engine/reading.ts';
import { byId, type Key } from '../../engine/records.ts';
import type { Message } from '../../engine/schemas/figures.ts';
import { firstName, outputNamed, type Setup } from '../../engine/setup.ts';
import { describeKeyConflicts, refuseKeyConflicts } from '../../intake/key-conflicts.ts';
import type { ReadRun, RunOptions } from '../../intake/read-run.ts';
import type { AddedByRulings } from '../../intake/records/carried-answers.ts';
import type { FrozenInputs } from '../../intake/records/inputs.ts';
import { findAnswers, findInputs } from '../../store/key-records.ts';
import { listFreezes } from '../../store/keys.ts';
import { listAddedValues } from '../../store/rulings.ts';
import type { RunHead, StoredRun } from '../../store/runs.ts';
import type { WorkflowContext } from '../context.ts';
import { isKeyAtHand, loadKey, loadSetup } from '../materials.ts';
import { may } from '../permissions.ts';

/** Hundreds of small parts can be in flight, so each loads only its own answers, unless it can share the parsed key. */
export async function answersFor(context: WorkflowContext, head: RunHead, ids: string[]): Promise<Key> {
  if (isKeyAtHand(context, head.key) || 2 * ids.length > head.expected) return loadKey(context, head.key);
  const rows = await findAnswers(context.db, head, ids);
  return parseKeyRecords(rows.map((row) => row.body)).sort(byId);
}

/** What reading a run may need to know of its key, besides the answers. */
export async function runOptions(
  context: WorkflowContext,
  setup: Setup,
  key: string,
  onlyKeyed: boolean | undefined,
): Promise<RunOptions> {
  return { ruled: await addedByRulings(context, setup), frozenInputs: frozenInputsOf(context, key), onlyKeyed };
}

export function frozenInputsOf({ db, workflow }: WorkflowContext, key: string): FrozenInputs {
  return async (ids) => {
    const rows = await findInputs(db, { workflowId: workflow.id, key }, ids);
    return new Map(rows.map(({ id, input }) => [id, JSON.parse(input ?? '[]')]));
  };
}

/** The config that a stored run pinned, which may no longer be the current one. */
export async function setupOfRun(context: WorkflowContext, { key, config }: StoredRun): Promise<Setup> {
  const [freeze] = await listFreezes(context.db, context.workflow.id, [key]);
  return inFrozenOrder(await loadSetup(context, config), freeze!.reading);
}

async function addedByRulings({ db, workflow }: WorkflowContext, setup: Setup): Promise<AddedByRulings> {
  const added = workflow.hasRulings ? await listAddedValues(db, workflow.id) : [];
  return new Set(
    added.flatMap(({ id, output: name, value }) => {
      const output = outputNamed(setup, name);
      return output ? subjectOf(id, name, firstName(output, value)) : [];
    }),
  );
}

/**
 * An upload that disagrees with the key's answers is refused. A caller who may not read could learn the key from such
 * refusals by guessing, so its upload is taken, and the disagreements are stored for the run's readers.
 */
export function conflictsToStore({ caller }: WorkflowContext, read: ReadRun): Message[] {
  if (may(caller, 'read')) refuseKeyConflicts(read);
  return describeKeyConflicts(read);
}

import { requireWithinWork } from '../../engine/outputs/work.ts';
import { differingKeySetting, inFrozenOrder } from '../../engine/reading.ts';
import { describeSlot, type Key } from '../../engine/records.ts';
import { requirePlacesSettled } from '../../engine/routes.ts';
import type { Setup } from '../../engine/setup.ts';
import { listSome } from '../../engine/words.ts';
import { checkAnswers } from '../../intake/fit.ts';
import { checkStoredMeanings } from '../../intake/values/meanings.ts';
import { Problems, Refusal } from '../../refusal.ts';
import type { CurrentKey, StoredWorkflow } from '../../store/workflows.ts';
import type { WorkflowContext } from '../context.ts';
import { loadKey, setupFrom } from '../materials.ts';

/** Gives the current set-up, provided that it reads the key from the fields that this version was frozen from. */
export function setupOnKey({ workflow }: WorkflowContext, { reading }: CurrentKey): Setup {
  const setup = setupFrom(workflow.configBody);
  const setting = differingKeySetting(setup, reading);
  if (setting === undefined) return inFrozenOrder(setup, reading);
  const detail = `The config reads other key fields than the key was frozen with (${setting} differs). Post the key again.`;
  throw new Refusal(409, 'key_read_differently', detail);
}

export function needsFreezing({ configBody, key }: Pick<StoredWorkflow, 'configBody' | 'key'>): boolean {
  return key !== null && differingKeySetting(setupFrom(configBody), key.reading) !== undefined;
}

/** Finds the answers of the current key that the current config has no label or route for. */
export async function misfitsOfCurrentKey(context: WorkflowContext): Promise<Problems> {
  const { workflow } = context;
  if (!workflow.key || needsFreezing(workflow)) return new Problems();
  return misfitsIn(setupOnKey(context, workflow.key), await loadKey(context, workflow.key.fingerprint));
}

/** A config put after the key was frozen may lack one of its routes or labels. */
export function requireKeyFits(setup: Setup, key: Key): void {
  const problems = misfitsIn(setup, key);
  if (problems.count === 0) return;
  // A token that may only post can meet this refusal, so it names neither records nor answers.
  const fields = listSome([...new Set(problems.listed.map((problem) => problem.field!))]);
  const detail = `The key has answers in ${fields} that the config does not list. Add them to the config, or post the key with dry_run=true to see which they are.`;
  throw new Refusal(409, 'key_does_not_fit', detail);
}

export function misfitsIn(setup: Setup, key: Key): Problems {
  const problems = new Problems();
  checkAnswers(setup, key, problems);
  for (const { id, slots } of key)
    checkStoredMeanings(setup, 'key', id, (output) => slots[output]!.map(describeSlot), problems);
  return problems;
}

/**
 * A new config can give the frozen key a second `auto` route, or make it too slow to compare, so it is checked like a
 * new key.
 */
export async function requireKeyKeepsMeaning(
  context: Pick<WorkflowContext, 'db' | 'workflow'>,
  next: Setup,
): Promise<void> {
  const { workflow } = context;
  if (!workflow.key) return;
  const key = await loadKey(context, workflow.key.fingerprint);
  requirePlacesSettled({ setup: setupFrom(workflow.configBody), key }, { setup: next, key });
  if (differingKeySetting(next, workflow.key.reading) === undefined) requireWithinWork(next.outputs, key);
}

import { requireWithinWork } from '../../engine/outputs/work.ts';
import { differingKeySetting } from '../../engine/reading.ts';
import { requirePlacesSettled } from '../../engine/routes.ts';
import type { Setup } from '../../engine/setup.ts';
import type { WorkflowContext } from '../context.ts';
import { loadKey, setupFrom } from '../materials.ts';

/** A config can give the frozen key a second `auto` route, or make it too slow to compare, just as a change to the key can. */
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

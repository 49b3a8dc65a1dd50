import { requirePlacesSettled } from '../../engine/routes.ts';
import type { Setup } from '../../engine/setup.ts';
import type { WorkflowContext } from '../context.ts';
import { loadKey, setupFrom } from '../materials.ts';

/** Turning one of the key's routes into an `auto` route can flip every record, just as a change to the key can. */
export async function requireKeyKeepsMeaning(
  context: Pick<WorkflowContext, 'db' | 'workflow'>,
  next: Setup,
): Promise<void> {
  const { workflow } = context;
  if (!workflow.key || !next.goldField) return;
  const key = await loadKey(context, workflow.key.fingerprint);
  requirePlacesSettled({ setup: setupFrom(workflow.configBody), key }, { setup: next, key });
}

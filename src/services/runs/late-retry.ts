import { fingerprint, writeRun } from '../../engine/canonical.ts';
import type { Upload } from '../../intake/formats/upload.ts';
import { draftRun } from '../../intake/read-run.ts';
import { findRuns, type RunHead, type StoredRun } from '../../store/runs.ts';
import type { WorkflowContext } from '../context.ts';
import { loadMaterials } from '../materials.ts';

/** The stored run that an upload repeats, when the key or config has changed since and would now refuse it. */
export async function findRepeated(
  context: WorkflowContext,
  upload: Upload,
  head: RunHead,
): Promise<StoredRun | undefined> {
  const [run] = await findRuns(context.db, head.workflowId, [head.name]);
  if (!run || run.version !== head.version || (run.key === head.key && run.config === head.config)) return undefined;
  const setup = (await loadMaterials(context, { configs: [run.config] })).setup(run.config);
  const draft = await draftRun(setup, upload).catch(() => undefined);
  const isClean = draft?.sheet.clerk.problems.count === 0;
  return isClean && fingerprint(writeRun(setup, draft.run)) === run.fingerprint ? run : undefined;
}

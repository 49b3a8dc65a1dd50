import { fingerprint, writeRun } from '../../engine/canonical.ts';
import type { Upload } from '../../intake/formats/upload.ts';
import { draftRun } from '../../intake/read-run.ts';
import { findRuns, type RunHead, type StoredRun } from '../../store/runs.ts';
import { loadMaterials } from '../materials.ts';
import type { Scope } from '../scope.ts';

/** The stored run that an upload repeats, when the key or config has changed since and would now refuse it. */
export async function findRepeated(scope: Scope, upload: Upload, head: RunHead): Promise<StoredRun | undefined> {
  const [run] = await findRuns(scope.db, head.workflowId, [head.name]);
  if (!run || run.version !== head.version || (run.key === head.key && run.config === head.config)) return undefined;
  const rules = (await loadMaterials(scope, { configs: [run.config] })).rules(run.config);
  const draft = await draftRun(rules, upload).catch(() => undefined);
  const isClean = draft?.sheet.clerk.problems.count === 0;
  return isClean && fingerprint(writeRun(rules, draft.run)) === run.fingerprint ? run : undefined;
}

import { fingerprint, writeRun } from '../../engine/canonical.ts';
import type { Upload } from '../../intake/formats/upload.ts';
import { draftRun } from '../../intake/read-run.ts';
import { findRuns, type RunHead, type ShownRun, type StoredRun } from '../../store/runs.ts';
import { loadMaterials } from '../materials.ts';
import { currentKey, type Scope } from '../scope.ts';

/** The stored run that an upload repeats, when the key or config has changed since and would now refuse it. */
export async function findRepeated(scope: Scope, upload: Upload, head: RunHead): Promise<StoredRun | undefined> {
  const [run] = await findRuns(scope.db, head.workflowId, [head.name]);
  if (!run || run.version !== head.version || (run.key === head.key && run.config === head.config)) return undefined;
  const rules = (await loadMaterials(scope, { configs: [run.config] })).rules(run.config);
  const draft = await draftRun(rules, upload).catch(() => undefined);
  const isClean = draft?.sheet.clerk.problems.count === 0;
  return isClean && fingerprint(writeRun(rules, draft.run)) === run.fingerprint ? run : undefined;
}

/** Whoever mends the key and sends the same file again expects new figures, and is told why they are the old ones. */
export function asRepeated(scope: Scope, run: ShownRun): ShownRun {
  if (!run.result || (run.key === currentKey(scope).fingerprint && run.config === scope.workflow.config)) return run;
  const message = `Run ${run.name} was already stored, and keeps its figures from an earlier key or config. For the current ones, ask for it with key=current and config=current, or post it under another name.`;
  return { ...run, result: { ...run.result, warnings: [...run.result.warnings, { code: 'graded_earlier', message }] } };
}

import { parseRunRecords } from '../../engine/canonical.ts';
import { byId } from '../../engine/records.ts';
import type { Database } from '../../store/database.ts';
import { collectedRecords, reclaim, saveGrade } from '../../store/finishing.ts';
import type { Content } from '../../store/posting.ts';
import { findRuns, type StoredRun } from '../../store/runs.ts';
import { contentOf } from '../content.ts';
import { loadMaterials } from '../materials.ts';
import { noSuch } from '../refusals.ts';

interface Finished {
  run: StoredRun;
  /** It was this call that graded it. */
  completed: boolean;
}

/** Grades a run whose last record has arrived. */
export async function finishRun(db: Database, run: StoredRun): Promise<Finished> {
  const content = await gatherContent(db, run);
  const saved = content
    ? await saveGrade(db, run, content)
    : { run: (await findRuns(db, run.workflowId, [run.name]))[0], graded: false };
  if (!saved.run) throw noSuch('run', run.name);
  return { run: saved.run, completed: saved.graded };
}

/** Whoever brought the last record may have crashed before grading. Any later read or retry then takes over. */
export async function finishIfStalled(db: Database, run: StoredRun): Promise<Finished> {
  return run.stalled && (await reclaim(db, run)) ? finishRun(db, run) : { run, completed: false };
}

/** Undefined when another grader has been quicker. */
async function gatherContent(db: Database, run: StoredRun): Promise<Content | undefined> {
  const records = parseRunRecords(await collectedRecords(db, run)).sort(byId);
  if (records.length === 0) return undefined;
  const materials = await loadMaterials(
    { db, workflow: { id: run.workflowId } },
    { configs: [run.config], keys: [run.key] },
  );
  return contentOf(materials.setup(run.config), materials.key(run.key), records);
}

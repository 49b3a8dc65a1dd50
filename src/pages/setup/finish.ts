import { Buffer } from 'node:buffer';
import type { Session } from '../../services/context.ts';
import type { Draft } from '../../services/drafts.ts';
import { SAMPLE_RUN, type SetupPlan, setUp } from '../../services/setup.ts';
import { carriedFiles } from '../common/files.ts';
import { workflowPath } from '../common/paths.ts';
import { configFrom } from '../config-form/config.ts';
import { NO_ANSWERS, uploadsIn } from './files.ts';
import type { Progress } from './progress.ts';
import { checkSidesDiffer } from './steps/steps.ts';

/** The draft outlives its files, so that the browser's Back button finds a page that says the set-up is done. */
export async function finish(session: Session, draft: Draft<Progress>, progress: Progress): Promise<string> {
  const plan = await planOf(draft, progress);
  const { keptRun } = await setUp(session, plan);
  const finishedAt = workflowPath(plan.name) + (plan.key ? `/connect?frozen=${keptRun ? SAMPLE_RUN : ''}` : '/live');
  await draft.saveWithFiles(
    { name: plan.name, answers: NO_ANSWERS, columns: { run: [] }, finishedAt },
    new URLSearchParams(),
  );
  return finishedAt;
}

export async function planOf(draft: Draft<Progress>, progress: Progress): Promise<SetupPlan> {
  const { key, run } = uploadsIn(carriedFiles(await draft.files()));
  if (key && Buffer.compare(key.bytes, run.bytes) === 0) checkSidesDiffer(progress);
  return { name: progress.name, config: configFrom(progress.answers), key, run };
}

import type { Message } from '../../engine/schemas/figures.ts';
import { Refusal } from '../../refusal.ts';
import { type Baseline, type RunOrVersion, saveBaseline } from '../../store/baselines.ts';
import type { StoredRun } from '../../store/runs.ts';
import { authorOf } from '../authorship.ts';
import type { WorkflowContext } from '../context.ts';
import { gradedRuns } from './find-runs.ts';
import { RunSelection } from './selection.ts';

type NamedRun = Pick<StoredRun, 'name' | 'version'>;

export async function setBaselineRun(context: WorkflowContext, name: string): Promise<Baseline> {
  const run = (await gradedRuns(context, [name]))[0]!;
  if (run.discarded !== null) {
    const detail = `Run ${name} was discarded, so it cannot be the baseline. Restore it, or name another.`;
    throw new Refusal(409, 'discarded_run', detail);
  }
  await saveBaseline(context.db, context.workflow.id, { run }, authorOf(context.caller));
  return { run: name };
}

export async function setBaselineVersion(context: WorkflowContext, version: string): Promise<Baseline> {
  (await RunSelection.of(context, { version })).requireKnown().requireAtLeast(1);
  await saveBaseline(context.db, context.workflow.id, { version }, authorOf(context.caller));
  return { version };
}

export function isChosenBy(run: NamedRun, chosen: RunOrVersion | null): boolean {
  return run.name === chosen?.run || run.version === chosen?.version;
}

export function warnIfBaselineDiscarded({ workflow }: WorkflowContext, run: StoredRun): Message[] {
  if (run.discarded === null || !isChosenBy(run, workflow.baseline)) return [];
  const message = workflow.baseline?.run
    ? `Run ${run.name} is the baseline, so changes are still compared with it. Choose another baseline.`
    : `Run ${run.name} is of the baseline version ${run.version}. Changes are now compared with that version's other runs, so check that it has some.`;
  return [{ code: 'baseline_discarded', message }];
}

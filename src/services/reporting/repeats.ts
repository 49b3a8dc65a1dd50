import { headlineOf } from '../../engine/headline.ts';
import type { Headline } from '../../engine/schemas/figures.ts';
import type { GradedRun } from '../../store/runs.ts';
import type { WorkflowContext } from '../context.ts';
import { Selection } from '../runs/selection.ts';
import { type Basis, judgeAsAsked } from './regrade.ts';

/**
 * The headlines of the usable runs of this run's version, as its variance has them. If the version's newest run stands
 * alone on a grown key, they are taken on this run's key.
 */
export async function repeatsOf(context: WorkflowContext, run: GradedRun): Promise<Headline[]> {
  const { version } = run;
  if (version === null) return [];
  const selection = await Selection.of(context, { version });
  if (selection.runs.length < 2) return [];
  const repeats = await headlinesOn(context, selection, selection.newest);
  return repeats.length >= 2 ? repeats : headlinesOn(context, await Selection.of(context, { version }), run);
}

/** A run that is already graded on this key and config need not be loaded. */
function headlinesOn(context: WorkflowContext, selection: Selection, { key, config }: Basis): Promise<Headline[]> {
  return selection.map(async (run) =>
    run.key === key && run.config === config
      ? run.result.headline
      : judgeAsAsked(context, run, { key, config }).then(({ setup, judgments }) => headlineOf(setup, judgments)),
  );
}

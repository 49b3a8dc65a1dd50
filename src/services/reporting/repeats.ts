import { headlineOf } from '../../engine/headline.ts';
import type { Headline } from '../../engine/schemas/figures.ts';
import type { GradedRun } from '../../store/runs.ts';
import type { WorkflowContext } from '../context.ts';
import { RunSelection } from '../runs/selection.ts';
import { type Basis, judgeAsAsked } from './regrade.ts';

/**
 * Gives the headline of each usable run of this run's version, on the key of the version's newest run, as the variance
 * does. If no other run fits that key, they are taken on this run's key instead.
 */
export async function headlinesOfVersion(context: WorkflowContext, run: GradedRun): Promise<Headline[]> {
  const { version } = run;
  if (version === null) return [];
  const selection = await RunSelection.of(context, { version });
  if (selection.runs.length < 2) return [];
  const repeats = await headlinesOn(context, selection, selection.newest);
  return repeats.length >= 2 ? repeats : headlinesOn(context, await RunSelection.of(context, { version }), run);
}

/** A run that is already graded on this key and config need not be loaded. */
function headlinesOn(context: WorkflowContext, selection: RunSelection, { key, config }: Basis): Promise<Headline[]> {
  return selection.map(async (run) =>
    run.key === key && run.config === config
      ? run.result.headline
      : judgeAsAsked(context, run, { key, config }).then(({ setup, judgments }) => headlineOf(setup, judgments)),
  );
}

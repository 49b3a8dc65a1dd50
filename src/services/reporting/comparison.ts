import { compareSides } from '../../engine/comparison/comparison.ts';
import { addConfigChanges, type ConfigChanges, NO_CHANGES } from '../../engine/comparison/config-changes.ts';
import { addRun, type ComparedRuns, newSide } from '../../engine/comparison/side.ts';
import { headlineOf } from '../../engine/headline.ts';
import { whyUnusable } from '../../engine/report/usable.ts';
import type { Comparison } from '../../engine/schemas/comparison.ts';
import type { Headline, Message } from '../../engine/schemas/figures.ts';
import type { Setup } from '../../engine/setup.ts';
import { withoutRepeats } from '../../engine/words.ts';
import { Refusal } from '../../refusal.ts';
import type { GradedRun } from '../../store/runs.ts';
import { resolveKey, type WorkflowContext } from '../context.ts';
import { loadSetup } from '../materials.ts';
import { RunSelection } from '../runs/selection.ts';
import { type SideNames, selectSides } from './comparison-sides.ts';
import { type Basis, basisFor, isRegrade, judgeAsAsked, judgeStored, type Regrade } from './regrade.ts';
import { warningsAbout } from './warnings.ts';

interface ComparisonRequest extends SideNames, Regrade {
  /** Grades the earlier side on another key, to show what a change of key did. */
  before_key?: string;
}

/** Every run is graded on the newest one's key and config, unless the request names others. */
export async function compare(context: WorkflowContext, request: ComparisonRequest): Promise<Comparison> {
  const chosen = await selectSides(context, request);
  const [newest] = [...chosen.before.runs, ...chosen.after.runs].sort((a, b) => b.id - a.id);
  const basis = newest
    ? basisFor(context, newest, request)
    : { key: resolveKey(context, 'current'), config: context.workflow.config };
  const beforeBasis = { ...basis, key: resolveKey(context, request.before_key ?? basis.key) };

  const laterSetup = await loadSetup(context, chosen.after.runs.at(-1)?.config ?? basis.config);
  const before = await loadSide(context, chosen.before, beforeBasis, laterSetup);
  const after = await loadSide(context, chosen.after, basis, laterSetup);
  const setup = await loadSetup(context, basis.config);
  const comparison = compareSides(setup, before.side, after.side, before.configChanges);
  return { ...comparison, warnings: withoutRepeats([...comparison.warnings, ...before.warnings, ...after.warnings]) };
}

/** `laterSetup` is the config that the later side was posted under, which this side's own may differ from. */
async function loadSide(
  context: WorkflowContext,
  selection: RunSelection,
  basis: Basis,
  laterSetup: Setup,
): Promise<{ side: ComparedRuns; warnings: Message[]; configChanges: ConfigChanges }> {
  const side = newSide(basis, selection.version);
  let configChanges = NO_CHANGES;
  const warnings = await selection.map(async (run) => {
    const judgedRun = await judgeStored(context, run, basis, { inCommon: true });
    const { setup, ownSetup, judgments } = judgedRun;
    const { name, fingerprint, result } = run;
    if (judgments.length === 0 && selection.version !== undefined)
      throw new Refusal(409, 'no_records_in_common', 'it has no record in common with the key');
    const size = result.headline.straight_through.of;
    const headline = isRegrade(run, basis) ? undefined : result.headline;
    addRun(setup, side, { name, fingerprint, size, unusable: whyUnusable(result), headline }, judgments);
    configChanges = addConfigChanges(configChanges, ownSetup, laterSetup, judgments);
    return warningsAbout(run, judgedRun);
  });
  const repeats = selection.version === undefined ? await headlinesOfVersion(context, selection.newest) : [];
  return { side: { ...side, leftOut: selection.leftOut, repeats }, warnings: warnings.flat(), configChanges };
}

/**
 * Gives the headline of each usable run of this run's version, on the key of the version's newest run, as the variance
 * does. If no other run fits that key, they are taken on this run's key instead.
 */
async function headlinesOfVersion(context: WorkflowContext, run: GradedRun): Promise<Headline[]> {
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

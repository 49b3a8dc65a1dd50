import { compareRuns, type Side } from '../../engine/comparison/comparison.ts';
import { headlineOf } from '../../engine/headline.ts';
import type { Comparison } from '../../engine/schemas/comparison.ts';
import type { Headline } from '../../engine/schemas/figures.ts';
import { withoutRepeats } from '../../engine/words.ts';
import { Refusal } from '../../refusal.ts';
import { findRunsWithRepeats, type GradedRun, type StoredRun } from '../../store/runs.ts';
import { resolveKey, type WorkflowContext } from '../context.ts';
import { gradedRuns } from '../runs/find-runs.ts';
import { RUNS_CONSIDERED, Selection } from '../runs/selection.ts';
import { type Basis, basisFor, type JudgedRun, judgeStored, type Regrade, withJudgments } from './regrade.ts';
import { ifDiscarded } from './warnings.ts';

interface ComparisonRequest extends Regrade {
  before?: string;
  after: string;
  /** Grades the before run on another key, to show what a change of key did. */
  before_key?: string;
}

/** Whether a change helped. Both runs are graded on the newer one's key and config, over the records that both have. */
export async function compare(context: WorkflowContext, request: ComparisonRequest): Promise<Comparison> {
  const names: [string, string] = [request.before ?? baselineOf(context), request.after];
  const found = await findRunsWithRepeats(context.db, context.workflow.id, names, RUNS_CONSIDERED);
  const [before, after] = (await gradedRuns(context, names, found)) as [GradedRun, GradedRun];
  const beforeRepeats = await repeatsOf(context, before, found);
  const afterRepeats =
    after.version === before.version && beforeRepeats.length >= 2
      ? beforeRepeats
      : await repeatsOf(context, after, found);

  const basis = basisFor(context, before.id > after.id ? before : after, request);
  const beforeBasis = { ...basis, key: resolveKey(context, request.before_key ?? basis.key) };
  const was = await judgeStored(context, before, beforeBasis, true);
  const now = await judgeStored(context, after, basis, true);
  const comparison = compareRuns(now.setup, sideOf(before, was, beforeRepeats), sideOf(after, now, afterRepeats));
  const warnings = [
    ...comparison.warnings,
    ...was.warnings,
    ...now.warnings,
    ...ifDiscarded(before),
    ...ifDiscarded(after),
  ];
  return { ...comparison, warnings: withoutRepeats(warnings) };
}

function baselineOf({ workflow }: WorkflowContext): string {
  if (workflow.baseline?.run) return workflow.baseline.run;
  throw new Refusal(
    409,
    'no_baseline',
    `Workflow ${workflow.name} has no baseline. Give before=RUN, or put one to /baseline.`,
  );
}

function sideOf({ name, result }: GradedRun, { key, ownSetup, judgments }: JudgedRun, repeats: Headline[]): Side {
  return { name, key, ownSetup, wholeHeadline: result.headline, judgments, repeats };
}

/** The headlines behind a version's own variance or, if its newest run stands alone on a new key, this run's repeats. */
async function repeatsOf(context: WorkflowContext, run: GradedRun, found: StoredRun[]): Promise<Headline[]> {
  const { version } = run;
  if (version === null) return [];
  const ofVersion = found.filter((other) => other.version === version);
  const selection = Selection.ofVersion(version, ofVersion);
  if (selection.runs.length < 2) return [];
  const { newest } = selection;
  const repeats = await headlinesOn(context, selection, newest);
  const isOwnBasis = newest.key === run.key && newest.config === run.config;
  return repeats.length >= 2 || isOwnBasis
    ? repeats
    : headlinesOn(context, Selection.ofVersion(version, ofVersion), run);
}

/** A run already graded on the right key and config is not loaded. */
function headlinesOn(context: WorkflowContext, selection: Selection, { key, config }: Basis): Promise<Headline[]> {
  return selection.map(async (run) =>
    run.key === key && run.config === config
      ? run.result.headline
      : withJudgments(context, run, { key, config }, ({ setup, judgments }) => headlineOf(setup, judgments)),
  );
}

import type { Key } from '../../engine/records.ts';
import type { Message } from '../../engine/schemas/figures.ts';
import type { Variance } from '../../engine/schemas/variance.ts';
import type { Setup } from '../../engine/setup.ts';
import { traceRun, varianceOf } from '../../engine/variance.ts';
import { withoutRepeats } from '../../engine/words.ts';
import type { WorkflowContext } from '../context.ts';
import { RunSelection, type VersionOrRuns } from '../runs/selection.ts';
import { basisFor, judgeAsAsked, type Regrade } from './regrade.ts';
import { warningsAbout } from './warnings.ts';

const ON_OLD_KEY: Message = {
  code: 'on_old_key',
  message: 'These figures are on an old key. Add key=current to grade the runs on the current one.',
};

/** Measures how much identical code differs from run to run. The list of records that flip starts at `from`. */
export async function measureVariance(
  context: WorkflowContext,
  request: VersionOrRuns & Regrade,
  from = 0,
): Promise<Variance> {
  const selection = (await RunSelection.of(context, request)).requireAtLeast(2);
  const basis = basisFor(context, selection.newest, request);
  const warnings: Message[] = [];
  let gradedOn: { setup: Setup; answers: Key } | undefined;
  const traces = await selection.map(async (run) => {
    const judgedRun = await judgeAsAsked(context, run, basis);
    const { setup, answers, judgments } = judgedRun;
    gradedOn = { setup, answers };
    const conflicts = judgedRun.keyConflicts.map((each) => ({ ...each, message: `Run ${run.name}: ${each.message}` }));
    warnings.push(...conflicts, ...warningsAbout(run, judgedRun));
    return traceRun(setup, run.name, run.fingerprint, judgments);
  });
  selection.requireAtLeast(2);
  const variance = varianceOf(gradedOn!.setup, gradedOn!.answers, traces, from);
  if (request.key === undefined && basis.key !== context.workflow.key?.fingerprint) warnings.unshift(ON_OLD_KEY);
  return {
    ...variance,
    ...basis,
    left_out: selection.leftOut,
    warnings: withoutRepeats([...variance.warnings, ...warnings]),
  };
}

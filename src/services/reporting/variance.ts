import type { Key } from '../../engine/records.ts';
import type { Message } from '../../engine/schemas/figures.ts';
import type { Variance } from '../../engine/schemas/variance.ts';
import type { Setup } from '../../engine/setup.ts';
import { traceRun, varianceOf } from '../../engine/variance.ts';
import type { WorkflowContext } from '../context.ts';
import { type Choice, Selection } from '../runs/selection.ts';
import { basisFor, type Regrade, withJudgments } from './regrade.ts';
import { ifDiscarded } from './warnings.ts';

/** How much identical code differs from run to run. */
export async function measureVariance(context: WorkflowContext, request: Choice & Regrade): Promise<Variance> {
  const selection = (await Selection.of(context, request)).require(2);
  const basis = basisFor(context, selection.newest, request);
  const warnings: Message[] = [];
  let gradedOn: { setup: Setup; answers: Key } | undefined;
  const traces = await selection.map((run) =>
    withJudgments(context, run, basis, ({ setup, answers, judgments, ...judgedRun }) => {
      gradedOn = { setup, answers };
      warnings.push(...judgedRun.warnings, ...ifDiscarded(run));
      return traceRun(setup, run.name, run.fingerprint, judgments);
    }),
  );
  selection.require(2);
  const variance = varianceOf(gradedOn!.setup, gradedOn!.answers, traces);
  return { ...variance, ...basis, left_out: selection.leftOut, warnings: [...variance.warnings, ...warnings] };
}

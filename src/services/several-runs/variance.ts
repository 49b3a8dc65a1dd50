import type { Key } from '../../engine/records.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Message } from '../../engine/schemas/figures.ts';
import type { Variance } from '../../engine/schemas/several-runs.ts';
import { traceRun, varianceOf } from '../../engine/several-runs/variance.ts';
import { basisFor, type Regrade, withJudgments } from '../reporting/regrade.ts';
import { ifDiscarded } from '../reporting/warnings.ts';
import type { Scope } from '../scope.ts';
import { fetchSmallContents } from './contents.ts';
import { type Choice, Selection } from './selection.ts';

/** How much identical code differs from run to run. */
export async function measureVariance(scope: Scope, request: Choice & Regrade): Promise<Variance> {
  const selection = (await Selection.of(scope, request)).require(2);
  const basis = basisFor(scope, selection.newest, request);
  const warnings: Message[] = [];
  let gradedOn: { rules: Rules; answers: Key } | undefined;
  await fetchSmallContents(scope, selection.runs);
  const traces = await selection.map((run) =>
    withJudgments(scope, run, basis, ({ rules, answers, judgments, ...judgedRun }) => {
      gradedOn = { rules, answers };
      warnings.push(...judgedRun.warnings, ...ifDiscarded(run));
      return traceRun(rules, run.name, run.fingerprint, judgments);
    }),
  );
  selection.require(2);
  const variance = varianceOf(gradedOn!.rules, gradedOn!.answers, traces);
  return { ...variance, ...basis, left_out: selection.leftOut, warnings: [...variance.warnings, ...warnings] };
}

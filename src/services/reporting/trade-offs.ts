import type { Suggestions, WhatIf } from '../../engine/schemas/what-if.ts';
import { suggest } from '../../engine/suggestions/suggest.ts';
import { whatIf } from '../../engine/what-if/what-if.ts';
import type { StoredRun } from '../../store/runs.ts';
import type { WorkflowContext } from '../context.ts';
import { type Regrade, withLabelledJudgments } from './regrade.ts';
import { withRunWarnings } from './warnings.ts';

export interface TradeOffRequest {
  /** The gate to sweep. By default, the first that the config has. */
  gate?: string;
  target?: number;
  /** A value to hold records for. */
  hold?: { output: string; value: string };
}

interface TradeOffs {
  outputs: string[];
  gates: string[];
  suggestions: Suggestions;
  sweep?: WhatIf;
  trial?: WhatIf;
}

/** Several what-ifs on one run, which is loaded and judged once for all of them. */
export function tradeOffsOf(
  context: WorkflowContext,
  run: StoredRun,
  regrade: Regrade,
  asked: TradeOffRequest,
): Promise<TradeOffs> {
  return withLabelledJudgments(context, run, regrade, (judgedRun) => {
    const { setup, judgments } = judgedRun;
    const gates = setup.thresholds.gates.map((gate) => gate.output.name);
    const { gate = gates[0], target, hold } = asked;
    const policies = hold && [{ name: `Hold if ${hold.output} has ${hold.value}`, hold_if: [hold] }];
    return {
      outputs: setup.outputs.map((output) => output.name),
      gates,
      suggestions: withRunWarnings(run, judgedRun, suggest(setup, run.name, judgments)),
      sweep: gate === undefined ? undefined : whatIf(setup, run.name, judgments, { sweep: { gate }, target }),
      trial: policies && whatIf(setup, run.name, judgments, { policies }),
    };
  });
}

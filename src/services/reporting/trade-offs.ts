import type { Judged } from '../../engine/judgment.ts';
import type { SafeThreshold, ThresholdQuestion } from '../../engine/schemas/threshold.ts';
import type { Question, Suggestions, WhatIf } from '../../engine/schemas/what-if.ts';
import type { Setup } from '../../engine/setup.ts';
import { suggest } from '../../engine/suggestions/suggest.ts';
import { findSafeThreshold } from '../../engine/threshold/search.ts';
import { whatIf } from '../../engine/what-if/what-if.ts';
import type { StoredRun } from '../../store/runs.ts';
import type { WorkflowContext } from '../context.ts';
import { judgeWithGroups, type Regrade } from './regrade.ts';
import { withRunWarnings } from './warnings.ts';

/** Each function asks one run what routing it differently would do. */
export interface TradeOffs {
  setup: Setup;
  judgments: readonly Judged[];
  whatIf: (question: Question) => WhatIf;
  suggestions: () => Suggestions;
  threshold: (question: ThresholdQuestion) => SafeThreshold;
}

/** Loads and judges the run once, however many questions are then asked. */
export async function tradeOffsOf(context: WorkflowContext, run: StoredRun, regrade: Regrade): Promise<TradeOffs> {
  const judgedRun = await judgeWithGroups(context, run, regrade);
  const { setup, judgments, keyConflicts } = judgedRun;
  return {
    setup,
    judgments,
    whatIf: (question) => withRunWarnings(run, judgedRun, whatIf(setup, run.name, judgments, question, keyConflicts)),
    suggestions: () => withRunWarnings(run, judgedRun, suggest(setup, run.name, judgments)),
    threshold: (question) =>
      withRunWarnings(run, judgedRun, findSafeThreshold(setup, run.name, judgments, question, keyConflicts)),
  };
}

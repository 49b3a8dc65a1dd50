import type { ShownRun } from '../../store/runs.ts';
import { currentKey, type WorkflowContext } from '../context.ts';

/** Whoever posts a run expects figures on the current key and config, and is told when they are not. */
export function warnIfGradedEarlier(context: WorkflowContext, run: ShownRun): ShownRun {
  if (!run.result || (run.key === currentKey(context).fingerprint && run.config === context.workflow.config))
    return run;
  const message = `Run ${run.name} was first posted before the key or config last changed, and keeps the old one. For current figures, ask for it with key=current and config=current, or post it under another name.`;
  return { ...run, result: { ...run.result, warnings: [...run.result.warnings, { code: 'graded_earlier', message }] } };
}

import type { RequestContext } from '../../routes/env.ts';
import { contextOf, runOf } from '../../routes/middleware/access.ts';
import type { WorkflowContext } from '../../services/context.ts';
import type { Regrade } from '../../services/reporting/regrade.ts';
import { describeRun } from '../../services/runs/describe-run.ts';
import type { StoredRun } from '../../store/runs.ts';
import type { InRun } from './parts/run-frame.tsx';
import type { InWorkflow } from './parts/workflow-frame.tsx';
import { viewerOf } from './respond.tsx';

export const WORKFLOW = '/workflows/:workflow';
export const RUN: `${typeof WORKFLOW}/runs/:run` = `${WORKFLOW}/runs/:run`;
export const ON_CURRENT: Regrade = { key: 'current', config: 'current' };

export function inWorkflow(c: RequestContext): InWorkflow {
  const { name, key, baseline } = contextOf(c).workflow;
  return { viewer: viewerOf(c), workflow: name, hasKey: key !== null, baseline };
}

/** The run that the path names, for the services and for the page. `?on=current` grades it again. */
export async function openRun(
  c: RequestContext,
): Promise<{ context: WorkflowContext; run: StoredRun; regrade: Regrade; at: InRun }> {
  const context = contextOf(c);
  const run = await runOf(c);
  const isDated = run.key !== context.workflow.key?.fingerprint || run.config !== context.workflow.config;
  const regraded = isDated && c.req.query('on') === 'current';
  return {
    context,
    run,
    regrade: regraded ? ON_CURRENT : {},
    at: { ...inWorkflow(c), run: describeRun(context.caller, run), isDated, regraded },
  };
}

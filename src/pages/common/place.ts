import type { RequestContext } from '../../routes/env.ts';
import { contextOf, runOf } from '../../routes/middleware/access.ts';
import type { WorkflowContext } from '../../services/context.ts';
import { needsFreezing } from '../../services/keys/key-fit.ts';
import type { Regrade } from '../../services/reporting/regrade.ts';
import { describeRun } from '../../services/runs/describe-run.ts';
import type { StoredRun } from '../../store/runs.ts';
import type { InRun } from './parts/run-frame.tsx';
import type { InWorkflow } from './parts/workflow-frame.tsx';
import { basisParameter } from './paths.ts';
import { viewerOf } from './respond.tsx';

export const WORKFLOW = '/workflows/:workflow';
export const RUN: `${typeof WORKFLOW}/runs/:run` = `${WORKFLOW}/runs/:run`;
export const LIVE: `${typeof WORKFLOW}/live` = `${WORKFLOW}/live`;
export const ON_CURRENT: Regrade = { key: 'current', config: 'current' };

const BASIS = /^([\da-f]{64})-([\da-f]{64})$/;

export function inWorkflow(c: RequestContext): InWorkflow {
  const { workflow } = contextOf(c);
  const { name, key, baseline } = workflow;
  return { viewer: viewerOf(c), workflow: name, hasKey: key !== null, needsFreeze: needsFreezing(workflow), baseline };
}

/**
 * The run that the path names, for the services and for the page. `?on=` grades it again: on the `current` key and
 * config, or on the two that `basisParameter` names.
 */
export async function openRun(
  c: RequestContext,
): Promise<{ context: WorkflowContext; run: StoredRun; regrade: Regrade; at: InRun }> {
  const context = contextOf(c);
  const run = await runOf(c);
  const own = basisParameter(run);
  const current = basisParameter({ key: context.workflow.key?.fingerprint ?? '', config: context.workflow.config });
  const asked = c.req.query('on') === 'current' ? current : c.req.query('on');
  const [, key, config] = (asked !== own && BASIS.exec(asked ?? '')) || [];
  const on = key === undefined ? null : asked === current ? 'current' : asked!;
  return {
    context,
    run,
    regrade: on ? { key, config } : {},
    at: {
      ...inWorkflow(c),
      run: describeRun(context.caller, run),
      isDated: own !== current,
      on,
      regraded: on !== null,
    },
  };
}

import * as z from 'zod';
import type { RequestContext } from '../../routes/env.ts';
import { contextOf, runOf } from '../../routes/middleware/access.ts';
import type { WorkflowContext } from '../../services/context.ts';
import { needsFreezing } from '../../services/keys/key-fit.ts';
import type { Regrade } from '../../services/reporting/regrade.ts';
import { describeRun } from '../../services/runs/describe-run.ts';
import { Name } from '../../services/schemas/common.ts';
import type { StoredRun } from '../../store/runs.ts';
import { parseFields, queryOf } from './fields.ts';
import type { RunInView } from './parts/run-frame.tsx';
import type { WorkflowInView } from './parts/workflow-frame.tsx';
import { gradedOn } from './paths.ts';
import { viewerOf } from './respond.tsx';

export const WORKFLOW_PAGE = '/workflows/:workflow';
export const RUN_PAGE: `${typeof WORKFLOW_PAGE}/runs/:run` = `${WORKFLOW_PAGE}/runs/:run`;
export const LIVE_PAGE: `${typeof WORKFLOW_PAGE}/live` = `${WORKFLOW_PAGE}/live`;
export const ON_CURRENT: Regrade = { key: 'current', config: 'current' };

const KEY_AND_CONFIG = /^([\da-f]{64})-([\da-f]{64})$/;

export function workflowInView(c: RequestContext): WorkflowInView {
  const { workflow } = contextOf(c);
  const { name, key, baseline } = workflow;
  return { viewer: viewerOf(c), workflow: name, hasKey: key !== null, needsFreeze: needsFreezing(workflow), baseline };
}

/**
 * The run is shown as it was first graded, unless `?on=` asks for the `current` key and config, or for the two that
 * `gradedOn` names.
 */
export async function runInView(
  c: RequestContext,
): Promise<{ context: WorkflowContext; run: StoredRun; regrade: Regrade; at: RunInView }> {
  const context = contextOf(c);
  const run = await runOf(c);
  const own = gradedOn(run);
  const current = gradedOn({ key: context.workflow.key?.fingerprint ?? '', config: context.workflow.config });
  const asked = c.req.query('on') === 'current' ? current : c.req.query('on');
  const [, key, config] = (asked !== own && KEY_AND_CONFIG.exec(asked ?? '')) || [];
  const on = key === undefined ? null : asked === current ? 'current' : asked!;
  return {
    context,
    run,
    regrade: on ? { key, config } : {},
    at: {
      ...workflowInView(c),
      run: describeRun(context.caller, run),
      isOutdated: own !== current,
      keyHasGrown: (context.workflow.key?.records ?? 0) > run.expected,
      on,
    },
  };
}

export function versionAskedFor(c: RequestContext): string {
  return parseFields(z.object({ version: Name }), queryOf(c)).version;
}

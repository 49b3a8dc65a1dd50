import type { RequestContext } from '../routes/env.ts';
import { runOf, scopeOf } from '../routes/middleware/access.ts';
import { describeRun } from '../services/describe-run.ts';
import type { Page, Paging } from '../services/paging.ts';
import type { Regrade } from '../services/regrade.ts';
import type { Scope } from '../services/scope.ts';
import type { StoredRun } from '../store/runs.ts';
import type { Pages } from '../views/html/parts/sections.tsx';
import { withQuery } from '../views/html/paths.ts';
import type { InRun } from '../views/html/run/frame.tsx';
import type { InWorkflow } from '../views/html/workflow/frame.tsx';
import { viewerOf } from './respond.tsx';

export const WORKFLOW = '/workflows/:workflow';
export const RUN = `${WORKFLOW}/runs/:run`;

const ROWS = 50;

export function inWorkflow(c: RequestContext): InWorkflow {
  const { name, key, baseline } = scopeOf(c).workflow;
  return { viewer: viewerOf(c), workflow: name, hasKey: key !== null, baseline };
}

/** The run that the path names, for the services and for the page. `?on=current` grades it again. */
export async function openRun(
  c: RequestContext,
): Promise<{ scope: Scope; run: StoredRun; regrade: Regrade; at: InRun }> {
  const [scope, run] = [scopeOf(c), await runOf(c)];
  const isDated = run.key !== scope.workflow.key?.fingerprint || run.config !== scope.workflow.config;
  const regraded = isDated && c.req.query('on') === 'current';
  return {
    scope,
    run,
    regrade: regraded ? { key: 'current', config: 'current' } : {},
    at: { ...inWorkflow(c), run: describeRun(scope.caller, run), isDated, regraded },
  };
}

export function pagingOf(c: RequestContext): Paging {
  return { limit: ROWS, cursor: c.req.query('cursor') };
}

export function pagesOf(c: RequestContext, page?: Page<unknown>): Pages {
  const at = (cursor: string | null): string => withQuery(new URL(c.req.url).pathname, { ...c.req.query(), cursor });
  return {
    first: c.req.query('cursor') ? at(null) : undefined,
    next: page?.next_cursor ? at(page.next_cursor) : undefined,
  };
}

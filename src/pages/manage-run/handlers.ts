import type { Handler } from 'hono';
import * as z from 'zod';
import type { Env, RequestContext } from '../../routes/env.ts';
import type { WorkflowContext } from '../../services/context.ts';
import { setBaselineRun } from '../../services/runs/baseline.ts';
import { changeRun, deleteRun } from '../../services/runs/runs.ts';
import { Name, Remark } from '../../services/schemas/common.ts';
import type { StoredRun } from '../../store/runs.ts';
import { parseFields } from '../common/fields.ts';
import { submit, view } from '../common/forms.ts';
import { requireConfirmed } from '../common/parts/delete.tsx';
import { pathIn } from '../common/parts/run-frame.tsx';
import { workflowPath } from '../common/paths.ts';
import { RUN_PAGE, runInView } from '../common/place.ts';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { managePage } from './page.tsx';

const Details = z.object({ version: Name.nullable().default(null), note: Remark.nullable().default(null) });
const Discard = z.object({ reason: Remark });

type Change = (context: WorkflowContext, run: StoredRun, values: URLSearchParams) => Promise<unknown>;

/** Each of these forms is posted to the address of its name, and leads back to the Manage tab. */
const CHANGES: Record<string, Change> = {
  manage: (context, run, values) => changeRun(context, run, parseFields(Details, values)),
  baseline: (context, run) => setBaselineRun(context, run.name),
  discard: (context, run, values) => changeRun(context, run, { discarded: parseFields(Discard, values).reason }),
  restore: (context, run) => changeRun(context, run, { discarded: null }),
};

export function manageRunPages(site: Site): void {
  site.get(`${RUN_PAGE}/manage`, needs('edit'), view(managePage));
  site.post(`${RUN_PAGE}/delete`, needs('edit'), submit(managePage, remove));
  for (const [name, change] of Object.entries(CHANGES)) site.post(`${RUN_PAGE}/${name}`, needs('edit'), making(change));
}

async function remove(c: RequestContext, values: URLSearchParams): Promise<Response> {
  const { context, run } = await runInView(c);
  requireConfirmed(values, run.name);
  await deleteRun(context, run);
  return c.redirect(workflowPath(context.workflow.name), 303);
}

function making(change: Change): Handler<Env> {
  return submit(managePage, async (c, values) => {
    const { context, run, at } = await runInView(c);
    await change(context, run, values);
    return c.redirect(pathIn(at, '/manage'), 303);
  });
}

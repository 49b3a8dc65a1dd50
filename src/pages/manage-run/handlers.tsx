import type { Handler } from 'hono';
import * as z from 'zod';
import type { Env, RequestContext } from '../../routes/env.ts';
import type { WorkflowContext } from '../../services/context.ts';
import { setBaselineRun } from '../../services/runs/baseline.ts';
import { changeRun, deleteRun } from '../../services/runs/runs.ts';
import { Name, Remark } from '../../services/schemas/common.ts';
import type { StoredRun } from '../../store/runs.ts';
import { parseFields, requireConfirmed, withDefaults } from '../common/fields.ts';
import { submit, view } from '../common/forms.ts';
import type { SentForm } from '../common/parts/form.tsx';
import { pathIn } from '../common/parts/run-frame.tsx';
import { workflowPath } from '../common/paths.ts';
import { RUN_PAGE, runInView } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { ManagePage } from './page.tsx';

const Details = z.object({ version: Name.nullable().default(null), note: Remark.nullable().default(null) });
const Discard = z.object({ reason: Remark });

export function manageRunPages(site: Site): void {
  site.get(`${RUN_PAGE}/manage`, needs('edit'), view(manage));
  site.post(
    `${RUN_PAGE}/manage`,
    needs('edit'),
    change((context, run, values) => changeRun(context, run, parseFields(Details, values))),
  );
  site.post(
    `${RUN_PAGE}/baseline`,
    needs('edit'),
    change((context, run) => setBaselineRun(context, run.name)),
  );
  site.post(
    `${RUN_PAGE}/discard`,
    needs('edit'),
    change((context, run, values) => changeRun(context, run, { discarded: parseFields(Discard, values).reason })),
  );
  site.post(
    `${RUN_PAGE}/restore`,
    needs('edit'),
    change((context, run) => changeRun(context, run, { discarded: null })),
  );

  site.post(
    `${RUN_PAGE}/delete`,
    needs('edit'),
    submit(manage, async (c, values) => {
      const { context, run } = await runInView(c);
      requireConfirmed(values, run.name);
      await deleteRun(context, run);
      return c.redirect(workflowPath(context.workflow.name), 303);
    }),
  );
}

function change(
  act: (context: WorkflowContext, run: StoredRun, values: URLSearchParams) => Promise<unknown>,
): Handler<Env> {
  return submit(manage, async (c, values) => {
    const { context, run, at } = await runInView(c);
    await act(context, run, values);
    return c.redirect(pathIn(at, '/manage'), 303);
  });
}

async function manage(c: RequestContext, form: SentForm): Promise<Html> {
  const { at, run } = await runInView(c);
  return <ManagePage at={at} form={withDefaults(form, { version: run.version, note: run.note })} />;
}

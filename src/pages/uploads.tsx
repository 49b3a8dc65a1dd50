import * as z from 'zod';
import type { RequestContext } from '../routes/env.ts';
import { contextOf } from '../routes/middleware/access.ts';
import { postRun, tryRun } from '../services/runs/post-run.ts';
import { Name } from '../services/schemas/common.ts';
import type { RunDryRun } from '../services/schemas/runs.ts';
import type { Filled } from '../views/html/parts/form.tsx';
import { runPath } from '../views/html/paths.ts';
import type { Html } from '../views/html/render.ts';
import { UploadPage } from '../views/html/workflow/upload.tsx';
import { checked } from './fields.ts';
import { submitFiles } from './files.ts';
import { view } from './forms.ts';
import { inWorkflow, WORKFLOW } from './place.ts';
import { show } from './respond.tsx';
import { needs } from './session.ts';
import type { Site } from './site.ts';

const Naming = z.object({ name: Name.optional(), version: Name.optional() });

export function uploadPages(site: Site): void {
  site.get(`${WORKFLOW}/upload`, needs('ingest'), view(newRun));

  site.post(
    `${WORKFLOW}/upload`,
    needs('ingest'),
    submitFiles(newRun, async (c, { values, upload }) => {
      const context = contextOf(c);
      const naming = checked(Naming, values);
      if (values.has('dry_run')) return show(c, newRun(c, { values }, await tryRun(context, upload('run'), naming)));
      const { run } = await postRun(context, upload('run'), naming);
      return c.redirect(runPath(context.workflow.name, run.name), 303);
    }),
  );
}

function newRun(c: RequestContext, form: Filled, tried?: RunDryRun): Html {
  return <UploadPage at={inWorkflow(c)} form={form} tried={tried} />;
}

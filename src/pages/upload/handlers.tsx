import * as z from 'zod';
import type { RequestContext } from '../../routes/env.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { postRun, tryRun } from '../../services/runs/post-run.ts';
import { Name } from '../../services/schemas/common.ts';
import type { RunDryRun } from '../../services/schemas/runs.ts';
import { checked } from '../common/fields.ts';
import { submitFiles } from '../common/files.ts';
import { view } from '../common/forms.ts';
import { type Outcome, redirectWith } from '../common/outcome.ts';
import type { Filled } from '../common/parts/form.tsx';
import { runPath } from '../common/paths.ts';
import { inWorkflow, WORKFLOW } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { show } from '../common/respond.tsx';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { UploadPage } from './page.tsx';

const Naming = z.object({ name: Name.optional(), version: Name.optional() });

const REPEATED: Outcome = {
  tone: 'warn',
  title: 'This is not a new run',
  text: 'The same records were already stored as the run below, so nothing was added. If the workflow really ran again and did the same, upload the file under a new name.',
};

export function uploadPages(site: Site): void {
  site.get(`${WORKFLOW}/upload`, needs('ingest'), view(newRun));

  site.post(
    `${WORKFLOW}/upload`,
    needs('ingest'),
    submitFiles(newRun, async (c, { values, upload }) => {
      const context = contextOf(c);
      const posting = { ...checked(Naming, values), onlyKeyed: values.has('only_keyed') };
      if (values.has('dry_run')) return show(c, newRun(c, { values }, await tryRun(context, upload('run'), posting)));
      const { run, created } = await postRun(context, upload('run'), posting);
      const path = runPath(context.workflow.name, run.name);
      return created ? c.redirect(path, 303) : redirectWith(c, path, REPEATED);
    }),
  );
}

function newRun(c: RequestContext, form: Filled, tried?: RunDryRun): Html {
  return <UploadPage at={inWorkflow(c)} form={form} tried={tried} />;
}

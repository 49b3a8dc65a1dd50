import * as z from 'zod';
import type { RequestContext } from '../../routes/env.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { postRun, tryRun } from '../../services/runs/post-run.ts';
import { Name } from '../../services/schemas/common.ts';
import type { RunDryRun } from '../../services/schemas/runs.ts';
import type { Feedback } from '../common/feedback.ts';
import { redirectWith } from '../common/feedback.ts';
import { parseFields } from '../common/fields.ts';
import { submitFiles } from '../common/files.ts';
import { view } from '../common/forms.ts';
import type { SentForm } from '../common/parts/form.tsx';
import { runPath } from '../common/paths.ts';
import { WORKFLOW_PAGE, workflowInView } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { show } from '../common/respond.tsx';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { UploadPage } from './page.tsx';

const Naming = z.object({ name: Name.optional(), version: Name.optional() });

const REPEATED: Feedback = {
  tone: 'warn',
  title: 'This is not a new run',
  text: 'The same records were already stored as the run below, so nothing was added. If the workflow really ran again and did the same, upload the file under a new name.',
};

export function uploadPages(site: Site): void {
  site.get(`${WORKFLOW_PAGE}/upload`, needs('ingest'), view(newRun));

  site.post(
    `${WORKFLOW_PAGE}/upload`,
    needs('ingest'),
    submitFiles(newRun, async (c, { values, upload }) => {
      const context = contextOf(c);
      const posting = { ...parseFields(Naming, values), onlyKeyed: values.has('only_keyed') };
      if (values.has('dry_run')) return show(c, newRun(c, { values }, await tryRun(context, upload('run'), posting)));
      const { run, created } = await postRun(context, upload('run'), posting);
      const path = runPath(context.workflow.name, run.name);
      return created ? c.redirect(path, 303) : redirectWith(c, path, REPEATED);
    }),
  );
}

function newRun(c: RequestContext, form: SentForm, tried?: RunDryRun): Html {
  return <UploadPage at={workflowInView(c)} form={form} tried={tried} />;
}

import * as z from 'zod';
import type { RequestContext } from '../routes/env.ts';
import { scopeOf } from '../routes/middleware/access.ts';
import { freezeKey, tryKey } from '../services/freeze.ts';
import { listKeys } from '../services/keys.ts';
import { postRun, tryRun } from '../services/post-run.ts';
import { Name, Remark } from '../services/schemas/common.ts';
import type { KeyDryRun } from '../services/schemas/keys.ts';
import type { RunDryRun } from '../services/schemas/runs.ts';
import type { Filled } from '../views/html/parts/form.tsx';
import { runPath, workflowPath } from '../views/html/paths.ts';
import type { Html } from '../views/html/render.ts';
import { KeyPage } from '../views/html/workflow/key.tsx';
import { UploadPage } from '../views/html/workflow/upload.tsx';
import { submitFiles } from './files.ts';
import { checked, view } from './forms.ts';
import { inWorkflow, pagesOf, pagingOf, WORKFLOW } from './place.ts';
import { show } from './respond.tsx';
import { needs } from './session.ts';
import type { Site } from './site.ts';

const Naming = z.object({ name: Name.optional(), version: Name.optional() });
const Reason = z.object({ reason: Remark.optional() });

export function uploadPages(site: Site): void {
  site.get(`${WORKFLOW}/upload`, needs('ingest'), view(newRun));

  site.post(
    `${WORKFLOW}/upload`,
    needs('ingest'),
    submitFiles(newRun, async (c, { values, upload }) => {
      const [scope, naming] = [scopeOf(c), checked(Naming, values)];
      if (values.has('dry_run')) return show(c, newRun(c, { values }, await tryRun(scope, upload('run'), naming)));
      const { run } = await postRun(scope, upload('run'), naming);
      return c.redirect(runPath(scope.workflow.name, run.name), 303);
    }),
  );

  site.get(`${WORKFLOW}/key`, needs('read'), view(keys));

  site.post(
    `${WORKFLOW}/key`,
    needs('edit'),
    submitFiles(keys, async (c, { values, upload }) => {
      const [scope, { reason }] = [scopeOf(c), checked(Reason, values)];
      if (values.has('dry_run')) return show(c, await keys(c, { values }, await tryKey(scope, upload('key'), reason)));
      await freezeKey(scope, upload('key'), reason);
      return c.redirect(`${workflowPath(scope.workflow.name)}/key`, 303);
    }),
  );
}

function newRun(c: RequestContext, form: Filled, tried?: RunDryRun): Html {
  return <UploadPage at={inWorkflow(c)} form={form} tried={tried} />;
}

async function keys(c: RequestContext, form: Filled, tried?: KeyDryRun): Promise<Html> {
  const page = await listKeys(scopeOf(c), pagingOf(c));
  return <KeyPage at={inWorkflow(c)} versions={page.data} pages={pagesOf(c, page)} form={form} tried={tried} />;
}

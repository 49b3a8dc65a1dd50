import * as z from 'zod';
import type { RequestContext } from '../routes/env.ts';
import { contextOf } from '../routes/middleware/access.ts';
import { freezeKey, tryKey } from '../services/keys/freeze.ts';
import { listKeys } from '../services/keys/keys.ts';
import { Remark } from '../services/schemas/common.ts';
import type { KeyDryRun, KeyVersion } from '../services/schemas/keys.ts';
import type { Filled } from '../views/html/parts/form.tsx';
import { workflowPath } from '../views/html/paths.ts';
import type { Html } from '../views/html/render.ts';
import { KeyPage } from '../views/html/workflow/key.tsx';
import { checked } from './fields.ts';
import { submitFiles } from './files.ts';
import { view } from './forms.ts';
import { pageLinksOf, pagingOf } from './paging.ts';
import { inWorkflow, WORKFLOW } from './place.ts';
import { show } from './respond.tsx';
import { needs } from './session.ts';
import type { Site } from './site.ts';

const Reason = z.object({ reason: Remark.optional() });

export function keyPages(site: Site): void {
  site.get(`${WORKFLOW}/key`, needs('read'), view(keys));

  site.post(
    `${WORKFLOW}/key`,
    needs('edit'),
    submitFiles(keys, async (c, { values, upload }) => {
      const context = contextOf(c);
      const { reason } = checked(Reason, values);
      if (values.has('dry_run'))
        return show(c, await keys(c, { values }, { tried: await tryKey(context, upload('key'), reason) }));
      const { key, created } = await freezeKey(context, upload('key'), reason);
      // With no new version to hold them, the file's warnings would be lost.
      if (!created && key.warnings.length > 0) return show(c, await keys(c, { values }, { unchanged: key }));
      return c.redirect(`${workflowPath(context.workflow.name)}/key`, 303);
    }),
  );
}

/** What became of the file that was just sent. */
interface Outcome {
  tried?: KeyDryRun;
  unchanged?: KeyVersion;
}

async function keys(c: RequestContext, form: Filled, outcome?: Outcome): Promise<Html> {
  const page = await listKeys(contextOf(c), pagingOf(c));
  return <KeyPage at={inWorkflow(c)} versions={page.data} pages={pageLinksOf(c, page)} form={form} {...outcome} />;
}

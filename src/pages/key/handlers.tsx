import * as z from 'zod';
import { changesKey } from '../../routes/admission/weights.ts';
import type { RequestContext } from '../../routes/env.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { freezeKey, tryKey } from '../../services/keys/freeze.ts';
import { listKeys } from '../../services/keys/keys.ts';
import { Remark } from '../../services/schemas/common.ts';
import type { KeyDryRun } from '../../services/schemas/keys.ts';
import { checked } from '../common/fields.ts';
import { submitFiles } from '../common/files.ts';
import { view } from '../common/forms.ts';
import { redirectWith } from '../common/outcome.ts';
import { pageLinksOf, pagingOf } from '../common/paging.ts';
import type { Filled } from '../common/parts/form.tsx';
import { workflowPath } from '../common/paths.ts';
import { inWorkflow, WORKFLOW } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { show } from '../common/respond.tsx';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { KeyPage } from './page.tsx';

const Reason = z.object({ reason: Remark.optional() });

export function keyPages(site: Site): void {
  site.get(`${WORKFLOW}/key`, needs('read'), view(keys));

  site.post(
    `${WORKFLOW}/key`,
    needs('edit', changesKey),
    submitFiles(keys, async (c, { values, upload }) => {
      const context = contextOf(c);
      const { reason } = checked(Reason, values);
      if (values.has('dry_run'))
        return show(c, await keys(c, { values }, await tryKey(context, upload('key'), { reason })));
      const { key, created } = await freezeKey(context, upload('key'), { reason });
      const path = `${workflowPath(context.workflow.name)}/key`;
      if (created) return c.redirect(path, 303);
      // With no new version to hold them, the file's warnings would be lost.
      const text = key.warnings.map(({ message }) => message).join(' ');
      return redirectWith(c, path, {
        tone: text ? 'warn' : 'good',
        title: 'That file changes nothing in the key',
        text,
      });
    }),
  );
}

async function keys(c: RequestContext, form: Filled, tried?: KeyDryRun): Promise<Html> {
  const page = await listKeys(contextOf(c), pagingOf(c));
  return <KeyPage at={inWorkflow(c)} versions={page.data} pages={pageLinksOf(c, page)} form={form} tried={tried} />;
}

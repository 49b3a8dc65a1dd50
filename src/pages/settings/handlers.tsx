import { Buffer } from 'node:buffer';
import { parseJsonBody } from '../../intake/formats/json.ts';
import type { RequestContext } from '../../routes/env.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { deleteWorkflow, describeWorkflow, putWorkflow } from '../../services/workflows.ts';
import { queryOf, requireConfirmed, withDefaults } from '../common/fields.ts';
import { submit, view } from '../common/forms.ts';
import type { Filled } from '../common/parts/form.tsx';
import { workflowPath } from '../common/paths.ts';
import { inWorkflow, WORKFLOW } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { SettingsPage } from './page.tsx';

export function settingsPages(site: Site): void {
  site.get(`${WORKFLOW}/settings`, needs('read'), view(settings));

  site.post(
    `${WORKFLOW}/settings`,
    needs('edit'),
    submit(settings, async (c, values) => {
      const context = contextOf(c);
      const config = parseJsonBody({ bytes: Buffer.from(values.get('config') ?? ''), contentType: '' });
      await putWorkflow(context, context.workflow.name, context.workflow, config);
      return c.redirect(`${workflowPath(context.workflow.name)}/settings?saved`, 303);
    }),
  );

  site.post(
    `${WORKFLOW}/delete`,
    needs('admin'),
    submit(settings, async (c, values) => {
      const context = contextOf(c);
      requireConfirmed(values, context.workflow.name);
      await deleteWorkflow(context);
      return c.redirect('/', 303);
    }),
  );
}

function settings(c: RequestContext, form: Filled): Html {
  const config = JSON.stringify(describeWorkflow(contextOf(c).workflow).config, null, 2);
  return <SettingsPage at={inWorkflow(c)} form={withDefaults(form, { config })} saved={queryOf(c).has('saved')} />;
}

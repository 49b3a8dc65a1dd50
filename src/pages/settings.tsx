import { Buffer } from 'node:buffer';
import { parseJsonBody } from '../intake/formats/json.ts';
import type { RequestContext } from '../routes/env.ts';
import { contextOf } from '../routes/middleware/access.ts';
import { deleteWorkflow, describeWorkflow, putWorkflow } from '../services/workflows.ts';
import type { Filled } from '../views/html/parts/form.tsx';
import { workflowPath } from '../views/html/paths.ts';
import type { Html } from '../views/html/render.ts';
import { SettingsPage } from '../views/html/workflow/settings.tsx';
import { queryOf, requireConfirmed, withDefaults } from './fields.ts';
import { submit, view } from './forms.ts';
import { inWorkflow, WORKFLOW } from './place.ts';
import { needs } from './session.ts';
import type { Site } from './site.ts';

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

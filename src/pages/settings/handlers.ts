import { Buffer } from 'node:buffer';
import type { Config } from '../../engine/schemas/config.ts';
import { parseJsonBody } from '../../intake/formats/json.ts';
import type { RequestContext } from '../../routes/env.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { deleteWorkflow, putWorkflow, requireStorageForConfig } from '../../services/workflows.ts';
import { type Feedback, redirectWith } from '../common/feedback.ts';
import { submit, view } from '../common/forms.ts';
import { requireConfirmed } from '../common/parts/delete.tsx';
import { workflowPath } from '../common/paths.ts';
import { WORKFLOW_PAGE } from '../common/place.ts';
import { needs } from '../common/session.ts';
import { answersFrom, changedConfig } from '../config-form/answers.ts';
import { withSentAnswers } from '../config-form/reading.ts';
import { requireColumns, requireDecision, requireRouteMeanings } from '../config-form/unanswered.ts';
import type { Site } from '../site.ts';
import { settingsPage, shownConfig } from './page.tsx';

const SAVED: Feedback = { title: 'The settings are saved', text: 'Earlier runs keep the settings that graded them.' };
const NOT_YET_USABLE: Feedback = {
  ...SAVED,
  tone: 'warn',
  text: 'No run can be graded with them until the key is frozen again.',
};

export function settingsPages(site: Site): void {
  site.get(`${WORKFLOW_PAGE}/settings`, needs('read'), view(settingsPage));
  site.post(`${WORKFLOW_PAGE}/settings`, needs('edit'), submit(settingsPage, save));
  site.post(`${WORKFLOW_PAGE}/delete`, needs('admin'), submit(settingsPage, remove));
}

async function save(c: RequestContext, values: URLSearchParams): Promise<Response> {
  const context = contextOf(c);
  const { shown, config } = await shownConfig(context, values);
  const { name } = context.workflow;
  const asked = configAskedFor(config, values);
  await requireStorageForConfig(context, context.workflow, asked);
  const { workflow } = await putWorkflow(context, name, context.workflow, asked, shown);
  return redirectWith(c, `${workflowPath(name)}/settings`, workflow.key_needs_freezing ? NOT_YET_USABLE : SAVED);
}

async function remove(c: RequestContext, values: URLSearchParams): Promise<Response> {
  const context = contextOf(c);
  requireConfirmed(values, context.workflow.name);
  await deleteWorkflow(context);
  return c.redirect('/', 303);
}

function configAskedFor(config: Config, values: URLSearchParams): unknown {
  const json = values.get('config');
  if (json !== null) return parseJsonBody({ bytes: Buffer.from(json), contentType: '' });
  const answers = withSentAnswers(answersFrom(config), values);
  for (const check of [requireDecision, requireColumns, requireRouteMeanings]) check(answers);
  return changedConfig(config, answers);
}

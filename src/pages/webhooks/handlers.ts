import { validate } from '../../intake/validate.ts';
import { holdsNothing } from '../../routes/admission/weights.ts';
import type { RequestContext } from '../../routes/env.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { senderOf } from '../../routes/middleware/send-events.ts';
import { originOf } from '../../routes/parameters.ts';
import { WebhookRequest } from '../../services/schemas/webhooks.ts';
import { createWebhook, deleteWebhook, sendTest } from '../../services/webhooks/webhooks.ts';
import { type Feedback, redirectWith } from '../common/feedback.ts';
import { badAnswer } from '../common/fields.ts';
import { submit, view } from '../common/forms.ts';
import { workflowPath } from '../common/paths.ts';
import { WORKFLOW_PAGE } from '../common/place.ts';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { describeReply } from './deliveries.tsx';
import { webhooksPage } from './page.tsx';

const WEBHOOKS = `${WORKFLOW_PAGE}/webhooks` as const;

export function webhookPages(site: Site): void {
  const mayManage = needs('hooks', holdsNothing);

  site.get(WEBHOOKS, mayManage, view(webhooksPage));

  site.post(WEBHOOKS, mayManage, submit(webhooksPage, add));

  site.post(`${WEBHOOKS}/:id/test`, mayManage, async (c) => {
    const delivery = await sendTest(contextOf(c), c.req.param('id'), senderOf(c.env));
    const text = describeReply(delivery);
    if (delivery.status === 'delivered') return back(c, { title: 'The test arrived', text });
    return back(c, { tone: 'warn', title: 'The test did not arrive', text });
  });

  site.post(`${WEBHOOKS}/:id/delete`, mayManage, async (c) => {
    await deleteWebhook(contextOf(c), c.req.param('id'));
    return back(c, { title: 'Deleted the webhook' });
  });
}

async function add(c: RequestContext, values: URLSearchParams): Promise<Response> {
  const context = contextOf(c);
  const events = values.getAll('events');
  if (events.length === 0) throw badAnswer('Tick at least one thing to be told about.');
  const request = validate(WebhookRequest, { url: values.get('url'), format: values.get('format'), events }, 'form');
  const { host, format, secret } = await createWebhook(context, request, { ...senderOf(c.env), origin: originOf(c) });
  return back(c, {
    title: `Added a webhook to ${host}`,
    text: 'Send a test to see that it works.',
    // A chat checks no signature, so its secret would only be one more thing to wonder about.
    secrets: format === 'json' ? [{ label: 'Secret that signs each event', text: secret }] : undefined,
  });
}

function back(c: RequestContext, feedback: Feedback): Response {
  return redirectWith(c, `${workflowPath(contextOf(c).workflow.name)}/webhooks`, feedback);
}

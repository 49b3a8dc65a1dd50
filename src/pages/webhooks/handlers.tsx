import { validate } from '../../intake/validate.ts';
import { LIMITS } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';
import { holdsNothing } from '../../routes/admission/weights.ts';
import type { RequestContext } from '../../routes/env.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { outsideOf } from '../../routes/middleware/send-events.ts';
import { originOf } from '../../routes/parameters.ts';
import { WebhookRequest } from '../../services/schemas/webhooks.ts';
import {
  createWebhook,
  deleteWebhook,
  listDeliveries,
  listWebhooks,
  sendTest,
} from '../../services/webhooks/webhooks.ts';
import type { Feedback } from '../common/feedback.ts';
import { redirectWith } from '../common/feedback.ts';
import { submit, view } from '../common/forms.ts';
import { pageLinksOf, pagingOf } from '../common/paging.ts';
import type { SentForm } from '../common/parts/form.tsx';
import { workflowPath } from '../common/paths.ts';
import { WORKFLOW_PAGE, workflowInView } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { describeReply, WebhooksPage } from './page.tsx';

const WEBHOOKS = `${WORKFLOW_PAGE}/webhooks` as const;

export function webhookPages(site: Site): void {
  const mayManage = needs('hooks', holdsNothing);

  site.get(WEBHOOKS, mayManage, view(webhooks));

  site.post(WEBHOOKS, mayManage, submit(webhooks, add));

  site.post(`${WEBHOOKS}/:id/test`, mayManage, async (c) => {
    const delivery = await sendTest(contextOf(c), c.req.param('id'), outsideOf(c.env));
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
  if (events.length === 0) throw new Refusal(422, 'bad_setting', 'Tick at least one thing to be told about.');
  const request = validate(WebhookRequest, { url: values.get('url'), format: values.get('format'), events }, 'form');
  const { host, format, secret } = await createWebhook(context, request, { ...outsideOf(c.env), origin: originOf(c) });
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

async function webhooks(c: RequestContext, form: SentForm): Promise<Html> {
  const context = contextOf(c);
  // Webhooks that are added at the same moment can pass the limit by a few.
  const { data: all } = await listWebhooks(context, { limit: 2 * LIMITS.webhooks });
  const page = await listDeliveries(context, all, pagingOf(c));
  return (
    <WebhooksPage
      at={workflowInView(c)}
      webhooks={all}
      deliveries={page.data}
      pages={pageLinksOf(c, page)}
      form={form}
    />
  );
}

import { randomBytes } from 'node:crypto';
import { LIMITS } from '../../limits.ts';
import { noSuch, Refusal } from '../../refusal.ts';
import * as deliveries from '../../store/deliveries.ts';
import * as store from '../../store/webhooks.ts';
import { WEBHOOK_EVENTS, type WorkflowEvent } from '../../store/webhooks-schema.ts';
import { authorOf, describeAuthor } from '../authorship.ts';
import type { WorkflowContext } from '../context.ts';
import { cursorNumber, type Page, type Paging, pageOf } from '../paging.ts';
import { isId } from '../schemas/common.ts';
import type { Delivery, NewWebhook, Webhook, WebhookRequest } from '../schemas/webhooks.ts';
import { whyNotAllowed } from './addresses.ts';
import { isAccepted, type Sender, sendOnce } from './sending.ts';

const TEST: WorkflowEvent = {
  type: 'webhook.test',
  summary: "This is a test from Unseen. The workflow's events will arrive here.",
  page: '',
  fields: {},
};

export async function createWebhook(
  { db, caller, workflow }: WorkflowContext,
  { url, events, format }: WebhookRequest,
  { origin, allowsPrivate }: { origin: string; allowsPrivate: boolean },
): Promise<NewWebhook> {
  const reason = whyNotAllowed(url, allowsPrivate);
  if (reason) throw new Refusal(422, 'webhook_address', reason);
  if ((await store.listWebhooks(db, workflow.id, LIMITS.webhooks)).length === LIMITS.webhooks) {
    const detail = `A workflow can have ${LIMITS.webhooks} webhooks. Delete one that is no longer used.`;
    throw new Refusal(409, 'too_many_webhooks', detail);
  }
  const secret = `whsec_${randomBytes(32).toString('base64')}`;
  const webhook = { id: crypto.randomUUID(), url: new URL(url).href, events, format };
  await store.insertWebhook(db, { ...webhook, workflowId: workflow.id, secret, origin, ...authorOf(caller) });
  return { ...describeWebhook(webhook), secret };
}

export async function listWebhooks({ db, workflow }: WorkflowContext, paging: Paging): Promise<Page<Webhook>> {
  const rows = await store.listWebhooks(db, workflow.id, paging.limit + 1, cursorNumber(paging));
  const describe = (row: store.StoredWebhook): Webhook => ({ ...describeWebhook(row), ...describeAuthor(row) });
  return pageOf(rows, paging.limit, (row) => row.position, describe);
}

export async function deleteWebhook(context: WorkflowContext, id: string): Promise<void> {
  await store.deleteWebhook(context.db, context.workflow.id, (await requireWebhook(context, id)).id);
}

/** Someone is waiting for the result, so a test is sent while they wait, and is not tried again. */
export async function sendTest(context: WorkflowContext, id: string, sender: Sender): Promise<Delivery> {
  const webhook = await requireWebhook(context, id);
  const now = new Date();
  const test = { id: crypto.randomUUID(), webhookId: webhook.id, event: TEST, createdAt: now };
  const reply = await sendOnce(sender, { webhook, workflow: context.workflow.name }, test);
  const tried = { ...test, ...reply, attempts: 1, attemptedAt: now, dueAt: null };
  await deliveries.insertTried(context.db, tried);
  return describeDelivery(tried);
}

export async function listDeliveries(
  { db }: WorkflowContext,
  webhooks: { id: string }[],
  paging: Paging,
): Promise<Page<Delivery>> {
  const ids = webhooks.map((webhook) => webhook.id);
  const rows = await deliveries.listDeliveries(db, ids, paging.limit + 1, cursorNumber(paging));
  return pageOf(rows, paging.limit, (row) => row.position, describeDelivery);
}

export async function requireWebhook({ db, workflow }: WorkflowContext, id: string): Promise<store.StoredWebhook> {
  const webhook = isId(id) && (await store.findWebhook(db, workflow.id, id));
  if (!webhook) throw noSuch('webhook', id);
  return webhook;
}

function describeWebhook(
  webhook: Pick<store.StoredWebhook, 'id' | 'url' | 'events' | 'format'>,
): Omit<NewWebhook, 'secret'> {
  const { id, url, events, format } = webhook;
  return { id, host: new URL(url).host, events: WEBHOOK_EVENTS.filter((type) => events.includes(type)), format };
}

function describeDelivery(delivery: Omit<deliveries.StoredDelivery, 'position'>): Delivery {
  const { id, webhookId, event, attempts, responseStatus, failure, createdAt, attemptedAt, dueAt } = delivery;
  return {
    id,
    webhook: webhookId,
    type: event.type,
    summary: event.summary,
    status: isAccepted(delivery) ? 'delivered' : dueAt ? 'pending' : 'failed',
    attempts,
    response_status: responseStatus,
    failure,
    created_at: createdAt.toISOString(),
    attempted_at: attemptedAt?.toISOString() ?? null,
    next_attempt_at: dueAt?.toISOString() ?? null,
  };
}

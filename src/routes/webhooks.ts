import * as z from 'zod';
import { LIMITS } from '../limits.ts';
import { Delivery, NewWebhook, Webhook, WebhookRequest } from '../services/schemas/webhooks.ts';
import {
  createWebhook,
  deleteWebhook,
  listDeliveries,
  listWebhooks,
  requireWebhook,
  sendTest,
} from '../services/webhooks/webhooks.ts';
import { holdsNothing } from './admission/weights.ts';
import { readValid } from './bodies.ts';
import type { App } from './env.ts';
import { contextOf } from './middleware/access.ts';
import { senderOf } from './middleware/send-events.ts';
import { createRouter, json, jsonPage, operation } from './operation.ts';
import { Id, InWorkflow, originOf, paging, WORKFLOW } from './parameters.ts';

export const webhookRoutes: App = createRouter();

const common = { tags: ['Webhooks'], needs: 'hooks' as const, holds: holdsNothing };
const InWebhook = InWorkflow.extend({ id: Id });

const create = operation({
  ...common,
  method: 'post',
  path: `${WORKFLOW}/webhooks`,
  operationId: 'createWebhook',
  summary: 'Add a webhook',
  description: `Each event is posted to the URL at once, and again for ${LIMITS.webhookRetryHours} hours until it gets a 2xx. It can arrive twice, with the same \`webhook-id\` header. Events hold figures, and never an input.`,
  request: { params: InWorkflow },
  body: WebhookRequest,
  responses: { 201: json(NewWebhook, 'The webhook, with its secret.') },
});

webhookRoutes.openapi(create, async (c) => {
  const server = { ...senderOf(c.env), origin: originOf(c) };
  return c.json(await createWebhook(contextOf(c), readValid(c, WebhookRequest, 'webhook'), server), 201);
});

const all = operation({
  ...common,
  method: 'get',
  path: `${WORKFLOW}/webhooks`,
  operationId: 'listWebhooks',
  summary: 'List the webhooks',
  description: 'Oldest first, each with only the host of its URL.',
  request: { params: InWorkflow, query: z.object(paging) },
  responses: { 200: jsonPage(Webhook, 'A page of webhooks.') },
});

webhookRoutes.openapi(all, async (c) => c.json(await listWebhooks(contextOf(c), c.req.valid('query')), 200));

const test = operation({
  ...common,
  method: 'post',
  path: `${WORKFLOW}/webhooks/{id}/test`,
  operationId: 'testWebhook',
  summary: 'Send a test',
  description: 'Sends an event of the type `webhook.test`, once, and waits for the reply.',
  request: { params: InWebhook },
  responses: { 200: json(Delivery, 'What came of it. Its `status` says whether it arrived.') },
});

webhookRoutes.openapi(test, async (c) =>
  c.json(await sendTest(contextOf(c), c.req.valid('param').id, senderOf(c.env)), 200),
);

const recent = operation({
  ...common,
  method: 'get',
  path: `${WORKFLOW}/webhooks/{id}/deliveries`,
  operationId: 'listDeliveries',
  summary: "List a webhook's recent deliveries",
  description: `Those of the last ${LIMITS.deliveriesKeptDays} days, newest first.`,
  request: { params: InWebhook, query: z.object(paging) },
  responses: { 200: jsonPage(Delivery, 'A page of deliveries.') },
});

webhookRoutes.openapi(recent, async (c) => {
  const context = contextOf(c);
  const webhook = await requireWebhook(context, c.req.valid('param').id);
  return c.json(await listDeliveries(context, [webhook], c.req.valid('query')), 200);
});

const remove = operation({
  ...common,
  method: 'delete',
  path: `${WORKFLOW}/webhooks/{id}`,
  operationId: 'deleteWebhook',
  summary: 'Delete a webhook',
  description: 'Events that have yet to reach it are dropped.',
  request: { params: InWebhook },
  responses: { 204: { description: 'Deleted.' } },
});

webhookRoutes.openapi(remove, async (c) => {
  await deleteWebhook(contextOf(c), c.req.valid('param').id);
  return c.body(null, 204);
});

import * as z from 'zod';
import { deliveries, WEBHOOK_EVENTS, WEBHOOK_FORMATS } from '../../store/webhooks-schema.ts';
import { Authored, Time } from './common.ts';

const Events = z.array(z.enum(WEBHOOK_EVENTS));
const Format = z.enum(WEBHOOK_FORMATS);

export const WebhookRequest = z
  .strictObject({
    url: z.string().trim().max(2000).describe('A public `https` address.'),
    events: Events.min(1),
    format: Format.default('json').describe('`json` sends `{type, timestamp, data}`. The others send a chat message.'),
  })
  .meta({ id: 'WebhookRequest', example: { url: 'https://n8n.example.com/webhook/unseen', events: ['run.graded'] } });
export type WebhookRequest = z.infer<typeof WebhookRequest>;

const webhook = {
  id: z.uuid(),
  host: z.string().describe('The rest of the URL is never shown, as it can be a secret.'),
  events: Events,
  format: Format,
};

export const Webhook = z.object({ ...webhook, ...Authored }).meta({ id: 'Webhook' });
export type Webhook = z.infer<typeof Webhook>;

export const NewWebhook = z
  .object({ ...webhook, secret: z.string().describe('It signs each event, by Standard Webhooks. Shown this once.') })
  .meta({ id: 'NewWebhook' });
export type NewWebhook = z.infer<typeof NewWebhook>;

export const Delivery = z
  .object({
    id: z.uuid().describe('The `webhook-id` header of every attempt.'),
    webhook: z.uuid(),
    type: z.enum([...WEBHOOK_EVENTS, 'webhook.test']),
    summary: z.string(),
    status: z.enum(['pending', 'delivered', 'failed']),
    attempts: z.int(),
    response_status: z.int().nullable().describe('The HTTP status that the latest attempt got.'),
    failure: z.enum(deliveries.failure.enumValues).nullable().describe('Why the latest attempt got none.'),
    created_at: Time,
    attempted_at: Time.nullable(),
    next_attempt_at: Time.nullable(),
  })
  .meta({ id: 'Delivery' });
export type Delivery = z.infer<typeof Delivery>;

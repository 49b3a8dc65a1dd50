import type { MiddlewareHandler } from 'hono';
import { type Sender, sendDue } from '../../services/webhooks/sending.ts';
import { mayHaveWrittenEvents } from '../../store/outbox.ts';
import type { Bindings, Env } from '../env.ts';

/**
 * Sends the events that a request caused once it has been answered, so that a slow receiver never slows a post. If
 * this fails, they are still in the outbox for the next tick.
 */
export const sendEvents: MiddlewareHandler<Env> = async (c, next) => {
  await next();
  const { db, access } = c.var;
  if (!mayHaveWrittenEvents(db) || access?.workflow?.hasWebhooks === false) return;
  c.executionCtx.waitUntil(sendDue(db, senderOf(c.env), 'new').catch(() => {}));
};

/** Cloudflare's own `fetch` reaches only the internet. The local server supplies a sender with the same restriction. */
export function senderOf({ WEBHOOK_SENDER: local, UNSEEN_PRIVATE_WEBHOOKS }: Bindings): Sender {
  return {
    fetch: (url, init) => (local ? local.fetch(url, init) : fetch(url, init)),
    allowsPrivate: UNSEEN_PRIVATE_WEBHOOKS === '1',
  };
}

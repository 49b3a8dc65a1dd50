import { Webhook } from 'standardwebhooks';
import { HOUR_MS } from '../../engine/time.ts';
import { LIMITS } from '../../limits.ts';
import type { Database } from '../../store/database.ts';
import * as store from '../../store/deliveries.ts';
import { whyNotAllowed } from './addresses.ts';
import { bodyOf } from './messages.ts';

/** A Worker has six connections at once, and one is left for the database. */
const RECEIVERS_AT_ONCE = 5;
/** A request's background work is cut off after 30 seconds, so no attempt starts later than this. */
const SENDING_MS = 15_000;
/** Each attempt is three calls out, and one run of a Worker may make a thousand. The next tick goes on from there. */
const MOST_ATTEMPTS = 250;
const MOST_ATTEMPTS_EACH = 50;

/** The local server's sender answers with this header when it has no reply to pass on. */
export const FAILURE_HEADER = 'unseen-failure';

/** Every event leaves this server through `fetch`, which the local server replaces with its own. */
export interface Sender {
  fetch: (url: string, init: RequestInit) => Promise<Response>;
  allowsPrivate: boolean;
}

/** Sends what is due. Each receiver gets its events in order, and a slow one holds up only its own. */
export async function sendDue(db: Database, sender: Sender, due: store.Due): Promise<void> {
  const waiting = await store.listReceivers(db, due, MOST_ATTEMPTS);
  const stopAt = Date.now() + SENDING_MS;
  let attemptsLeft = MOST_ATTEMPTS;
  const sendTo = async (receiver: store.Receiver): Promise<void> => {
    for (let sent = 0; sent < MOST_ATTEMPTS_EACH && Date.now() < stopAt && attemptsLeft-- > 0; sent++) {
      const delivery = await store.claimDelivery(db, receiver.webhook.id, due);
      if (!delivery) return;
      const reply = await sendOnce(sender, receiver, delivery);
      await store.saveReply(db, delivery.id, reply, isAccepted(reply));
      if (reply.failure === 'timed_out') return;
    }
  };
  const takeReceivers = async (): Promise<void> => {
    for (let receiver = waiting.shift(); receiver; receiver = waiting.shift()) await sendTo(receiver);
  };
  await Promise.all(Array.from({ length: RECEIVERS_AT_ONCE }, takeReceivers));
}

/**
 * This is the scheduled job. It sends before it gives up, so that an event is tried once more even after a day with no
 * ticks.
 */
export async function retryDeliveries(db: Database, sender: Sender, now: Date): Promise<void> {
  await sendDue(db, sender, new Date(Math.max(now.getTime(), Date.now())));
  const hoursAgo = (hours: number): Date => new Date(now.getTime() - hours * HOUR_MS);
  await store.expireDeliveries(db, hoursAgo(LIMITS.webhookRetryHours), hoursAgo(24 * LIMITS.deliveriesKeptDays));
}

export function isAccepted({ responseStatus }: store.ReceiverReply): boolean {
  return responseStatus !== null && responseStatus >= 200 && responseStatus < 300;
}

/** Nothing of the reply is kept but its status, so a webhook cannot be used to read from another server. */
export async function sendOnce(
  sender: Sender,
  { webhook, workflow }: store.Receiver,
  { id, event, createdAt }: Pick<store.StoredDelivery, 'id' | 'event' | 'createdAt'>,
): Promise<store.ReceiverReply> {
  // The operator may have shut private addresses since the webhook was made.
  if (whyNotAllowed(webhook.url, sender.allowsPrivate)) return failed('address_not_allowed');
  const body = bodyOf(webhook.format, { event, workflow, createdAt, origin: webhook.origin });
  const headers = signedHeaders(webhook.secret, id, body);
  const signal = AbortSignal.timeout(LIMITS.webhookSeconds * 1000);
  try {
    const response = await sender.fetch(webhook.url, { method: 'POST', headers, body, signal, redirect: 'manual' });
    await response.body?.cancel();
    const failure = response.headers.get(FAILURE_HEADER);
    if (failure === 'address_not_allowed' || failure === 'unreachable') return failed(failure);
    return { responseStatus: response.status, failure: null };
  } catch {
    return failed(signal.aborted ? 'timed_out' : 'unreachable');
  }
}

function failed(failure: store.ReceiverReply['failure']): store.ReceiverReply {
  return { responseStatus: null, failure };
}

function signedHeaders(secret: string, id: string, body: string): Record<string, string> {
  const now = new Date();
  return {
    'content-type': 'application/json',
    'user-agent': 'Unseen',
    'webhook-id': id,
    'webhook-timestamp': `${Math.floor(now.getTime() / 1000)}`,
    'webhook-signature': new Webhook(secret).sign(id, now, body),
  };
}

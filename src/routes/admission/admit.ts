import { LIMITS } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';
import { hashSecret } from '../../services/secrets.ts';
import type { RequestContext } from '../env.ts';
import { receive, SMALL_BODY_BYTES } from './receive.ts';
import { Ticket } from './ticket.ts';
import type { Weigh } from './weights.ts';

/** Parsed, a byte of CSV or of a config takes about this many times the memory that a byte of JSON records does. */
const BODY_WEIGHT = 4;
/** A request this light takes no memory from the pool, so single records keep flowing while a large run is graded. */
const LIGHT = BODY_WEIGHT * SMALL_BODY_BYTES;

/** A request waits in its team's line before the database is asked about it, so each token's team is remembered. */
const teamOfSender = new Map<string, string>();
const MOST_SENDERS = 10_000;

interface Arrival {
  /** This is the token or the link that the request came with. It has not been checked yet. */
  secret: string | undefined;
  /** Refuses a request that may not come in. It gives the team's id, if the request is a team's. */
  identify: () => Promise<string | undefined>;
  holds: Weigh;
}

/**
 * Every request to the API or the pages passes through here. It waits its turn, is identified, has its body read, and
 * waits for memory. Then `next` does the work.
 */
export function admit<T>(c: RequestContext, arrival: Arrival, next: () => Promise<T>): Promise<T> {
  const sender = arrival.secret ? hashSecret(arrival.secret) : c.req.path;
  const ticket = new Ticket(teamOfSender.get(sender) ?? sender);
  const work = enter(c, arrival, ticket, sender)
    .then(next)
    .finally(() => ticket.release());
  // Without this, a request whose sender hangs up would stop where it stood, and never give back what it holds.
  c.executionCtx.waitUntil(work.catch(() => {}));
  return beforeDue(ticket, work);
}

async function enter(c: RequestContext, { identify, holds }: Arrival, ticket: Ticket, sender: string): Promise<void> {
  // A burst is the posts of one token. They get a lane of their own, so the team's pages and other tools need not wait
  // behind them.
  await ticket.takePlace(`${c.req.method} ${sender}`);
  const team = await identify();
  if (team) {
    if (teamOfSender.size >= MOST_SENDERS) teamOfSender.clear();
    teamOfSender.set(sender, team);
    ticket.team = team;
  }
  const body = await receive(c.req.raw, ticket, c.var.access ? LIMITS.bodyBytes : SMALL_BODY_BYTES);
  c.set('body', body);
  const bodyBytes = typeof body === 'string' ? 0 : body.length;
  const weight = BODY_WEIGHT * bodyBytes + (await holds(c, bodyBytes));
  if (weight > LIGHT) await ticket.takeMemory(weight);
}

/** Zapier gives up after 30 seconds, so a request that is still at work when it is due is answered without it. */
function beforeDue<T>(ticket: Ticket, work: Promise<T>): Promise<T> {
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<T>((resolve, reject) => {
    const check = (): void => {
      if (Date.now() >= ticket.dueAt) reject(tooSlow());
      else timer = setTimeout(check, ticket.dueAt - Date.now());
    };
    check();
    work.then(resolve, reject);
  }).finally(() => clearTimeout(timer));
}

function tooSlow(): Refusal {
  const detail = `The server could not finish this within ${LIMITS.answerSeconds} seconds, and may still carry it out. Records, runs and keys are safe to send again, as a repeat changes nothing.`;
  return new Refusal(503, 'too_slow', detail);
}

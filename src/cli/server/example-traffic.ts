import { createHash } from 'node:crypto';
import { DAY_MS } from '../../engine/time.ts';

// This is the made-up traffic of a workflow that sorts support tickets. Its messages and intents are model-labelled.

const SEED = 'ticket-sorting';
const TICKETS_A_DAY = 40;
const GATE = 0.8;

const MESSAGES: [intent: string, text: string][] = [
  ['refund', 'Order # arrived broken, and I would like my money back'],
  ['refund', 'I sent order # back two weeks ago. When will I be paid?'],
  ['delivery', 'Order # was due on Monday and is still not here'],
  ['delivery', 'Can order # go to my office instead?'],
  ['billing', 'My card was charged twice for order #'],
  ['billing', 'Please send an invoice for order #'],
  ['login', 'I cannot sign in to see order #'],
];
const MISTAKEN_FOR: Record<string, string> = {
  refund: 'billing',
  billing: 'refund',
  delivery: 'refund',
  login: 'delivery',
};

export const TRAFFIC_WEEKS = 6;

export const TRAFFIC_CONFIG: object = {
  input_field: 'message',
  outputs: { intent: { type: 'label', labels: Object.keys(MISTAKEN_FOR), confidence_field: 'confidence' } },
  routing: { by: 'gate' },
  thresholds: { auto_publish: { intent: GATE } },
  live: { max_silent_error_rate: 0.1, time_field: 'at', suspect_if: [{ output: 'intent', confidence_below: 0.86 }] },
};

/** Weeks are counted from 0, and the last one ends as today begins. */
export function ticketsOfWeek(week: number, now: number): object[] {
  const firstDay = Math.floor(now / DAY_MS) - 7 * (TRAFFIC_WEEKS - week);
  return Array.from({ length: 7 * TICKETS_A_DAY }, (_, i) => {
    const at = new Date((firstDay * TICKETS_A_DAY + i) * (DAY_MS / TICKETS_A_DAY)).toISOString();
    const id = `T${at.slice(2, 16).replace(/\D/g, '')}`;
    const { message, intent, confidence } = ticket(id);
    return { id, at, message, intent, confidence };
  });
}

/** Checks a ticket as someone who knew the right answer would. */
export function checkOf(id: string): object {
  const { intent, right } = ticket(id);
  return intent === right ? { id, verdict: 'fine' } : { id, verdict: 'needed_a_person', outputs: { intent: right } };
}

/** A ticket follows from its id alone, so posting it again changes nothing. */
function ticket(id: string): { message: string; intent: string; confidence: number; right: string } {
  const bytes = createHash('sha256').update(`${SEED} ${id}`).digest();
  const chance = (place: number): number => bytes.readUInt16BE(2 * place) / 2 ** 16;
  const [right, text] = MESSAGES[Math.floor(chance(0) * MESSAGES.length)]!;
  const doubt = 0.3 * chance(1) ** 2;
  return {
    message: text.replace('#', `${4000 + Math.floor(chance(2) * 5000)}`),
    intent: chance(3) < 0.6 * doubt ? MISTAKEN_FOR[right]! : right,
    confidence: Number((0.99 - doubt).toFixed(2)),
    right,
  };
}

import { randomUUID } from 'node:crypto';
import { DAY_MS } from '../src/engine/time.ts';
import { bearer, type Send, type Session, sender } from './session.ts';
import { seeded } from './simulations/random.ts';
import { asJson, type Row } from './workloads.ts';

const LABELS = ['billing', 'bug', 'delivery', 'login', 'refund', 'other'];
const WORDS = 'the a parcel order late refund please account since week invoice never arrived twice charged'.split(' ');
const RECORDS_AT_ONCE = 10_000;

export const WEEK_MS: number = 7 * DAY_MS;

export const LIVE_CONFIG = {
  input_field: 'text',
  outputs: { topic: { type: 'label', labels: LABELS, confidence_field: 'confidence' } },
  routing: { map: { SEND: 'auto', ASK: 'review' } },
  live: { time_field: 'at', max_silent_error_rate: 0.05, suspect_if: [{ field: 'judge', equals: 'fail' }] },
};

const random = seeded(17);
const pick = (items: string[]): string => items[Math.floor(random() * items.length)]!;

/** Tickets of about 200 characters, evenly spread over a span of time. Their ids are random, the worst for an index. */
export function tickets(count: number, from: number, span: number, share = 0.8): Row[] {
  return Array.from({ length: count }, (_, i) => ({
    id: randomUUID().slice(0, 18),
    at: new Date(from + (span * i) / count).toISOString(),
    text: Array.from({ length: 30 }, () => pick(WORDS)).join(' '),
    route: random() < share ? 'SEND' : 'ASK',
    topic: pick(LABELS),
    confidence: Math.round(50 + 50 * random()) / 100,
    judge: random() < 0.05 ? 'fail' : 'pass',
  }));
}

export async function liveWorkflow({ url, token }: Pick<Session, 'url' | 'token'>, name: string): Promise<Send> {
  const send = sender(`${url}/v1/workflows/${name}`, bearer(token));
  await send('PUT', '', asJson(LIVE_CONFIG));
  return send;
}

export async function postWeek(send: Send, records: number, from: number, share?: number): Promise<void> {
  for (let sent = 0; sent < records; sent += RECORDS_AT_ONCE) {
    const count = Math.min(RECORDS_AT_ONCE, records - sent);
    const batch = tickets(count, from + (WEEK_MS * sent) / records, (WEEK_MS * count) / records, share);
    await send('POST', '/live', asJson(batch));
  }
}

/** Draws 50 records, and finds one of them to be an error. */
export async function checkRound(send: Send): Promise<void> {
  const { number } = JSON.parse(`${await send('POST', '/live/rounds', asJson({ size: 50 }))}`);
  const { data } = JSON.parse(`${await send('GET', `/live/rounds/${number}/records`)}`);
  const checks = data.map(({ id }: Row, i: number) => ({ id, verdict: i === 0 ? 'needed_a_person' : 'fine' }));
  await send('POST', '/live/checks', asJson({ checks }));
}

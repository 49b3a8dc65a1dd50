import { Buffer } from 'node:buffer';
import { LIMITS } from '../../limits.ts';
import type { Ticket } from './ticket.ts';

/** This much of every body is read without being counted, so that a single record never waits behind an upload. */
export const SMALL_BODY_BYTES = 16 * 1024;

/** Left to itself, a stream gives 4 KiB at a time, and counting each piece took a tenth of the time of a large post. */
const LARGEST_CHUNK = 128 * 1024;

/** A request's body, or why there is none. The handler that asks for it turns the reason into a refusal. */
export type Received = Uint8Array | 'too large' | 'stalled';

/** Reads a body, and counts its bytes as they arrive: a sender that stops holds only what it has really sent. */
export async function receive({ body, headers }: Request, ticket: Ticket, limit: number): Promise<Received> {
  if (!body) return new Uint8Array();
  const announced = Number(headers.get('content-length'));
  if (announced > limit) return 'too large';
  const reader = body.getReader({ mode: 'byob' });
  let buffer = new ArrayBuffer(Math.min(announced || SMALL_BODY_BYTES, LARGEST_CHUNK));
  const chunks: Uint8Array[] = [];
  const giveUpAt = Date.now() + LIMITS.uploadSeconds * 1000;
  let size = 0;
  for (;;) {
    const askedAt = Date.now();
    const next = await readOrGiveUp(
      reader.read(new Uint8Array(buffer)),
      Math.min(LIMITS.stallSeconds * 1000, giveUpAt - askedAt),
    );
    ticket.extendBy(Date.now() - askedAt);
    if (!next) return 'stalled';
    if (next.done) return Buffer.concat(chunks);
    size += next.value.length;
    if (size > limit) {
      // The rest is drained after the answer is made, which takes an unlocked stream.
      reader.releaseLock();
      return 'too large';
    }
    if (size > SMALL_BODY_BYTES) await ticket.takeArrivedBytes(next.value.length);
    chunks.push(next.value.slice());
    buffer = next.value.buffer;
  }
}

/** Gives nothing if the sender says nothing for so long, or has hung up. */
function readOrGiveUp<T>(read: Promise<T>, milliseconds: number): Promise<T | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(undefined), milliseconds);
    read.then(resolve, () => resolve(undefined)).finally(() => clearTimeout(timer));
  });
}

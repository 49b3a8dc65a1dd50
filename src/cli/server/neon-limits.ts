import { NEON } from '../../neon.ts';
import type { BridgeReply, Responder } from './bridge.ts';

/** Refuses what Neon's proxy would, with the same status. */
export function withNeonLimits(answer: Responder): Responder {
  let allowance: number = NEON.burst;
  let countedAt = performance.now();
  return async (request) => {
    const now = performance.now();
    allowance = Math.min(NEON.burst, allowance + ((now - countedAt) / 1000) * NEON.queriesPerSecond);
    countedAt = now;
    if (allowance < 1) return refusal(500, 'Too many connections to this endpoint. Please try again later.');
    allowance--;
    if (request.length > NEON.messageBytes) return refusal(413, 'request is too large');
    const reply = await answer(request);
    return reply.body.length > NEON.messageBytes ? refusal(507, 'response is too large') : reply;
  };
}

function refusal(status: number, message: string): BridgeReply {
  return { status, body: Buffer.from(JSON.stringify({ message, code: '' })) };
}

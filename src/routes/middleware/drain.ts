import type { MiddlewareHandler } from 'hono';

const LONGEST_DRAIN_MS = 1000;

/** Lets a refused sender finish writing. If the connection closed under it, it would see a reset and not the refusal. */
export const drainBody: MiddlewareHandler = async (c, next) => {
  const { body } = c.req.raw;
  await next();
  if (!body || body.locked) return;
  await body.pipeTo(new WritableStream(), { signal: AbortSignal.timeout(LONGEST_DRAIN_MS) }).catch(() => {});
};

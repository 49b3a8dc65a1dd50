import type { MiddlewareHandler } from 'hono';

const PATIENCE_MS = 1000;

/** A sender that is still writing when the connection closes sees a reset instead of the refusal, so it may finish. */
export const drainBody: MiddlewareHandler = async (c, next) => {
  const { body } = c.req.raw;
  await next();
  if (!body || body.locked) return;
  await body.pipeTo(new WritableStream(), { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => {});
};

import type { MiddlewareHandler } from 'hono';
import { inQueue } from '../admission/queue.ts';
import type { App, Env } from '../env.ts';

type Fetch = (request: Request, env: Env['Bindings']) => Promise<Response>;

/**
 * Requests wait in front of the router, whose own state would be most of what a waiting one holds. A burst is one
 * token's requests to one URL, so that is a lane: even that token's other requests pass it by.
 */
export function behindQueue(app: App): Fetch {
  return (request, env) =>
    inQueue(`${request.url} ${request.headers.get('authorization')}`, async (turnedAway) =>
      app.fetch(request, turnedAway ? { ...env, turnedAway } : env),
    );
}

/** A request that the queue turned away is answered and logged like any other refusal. */
export const refuseIfTurnedAway: MiddlewareHandler<Env> = (c, next) => {
  if (c.env.turnedAway) throw c.env.turnedAway;
  return next();
};

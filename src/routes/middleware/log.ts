import type { MiddlewareHandler } from 'hono';
import { routePath } from 'hono/route';
import { Refusal } from '../../refusal.ts';
import { DatabaseError } from '../../store/database.ts';
import type { Env } from '../env.ts';

/** One line a request. Paths, queries and error messages can hold secrets or records, so none of them is logged. */
export const logRequest: MiddlewareHandler<Env> = async (c, next) => {
  const started = Date.now();
  await next();
  const { requestId, db, access } = c.var as Partial<Env['Variables']>;
  const line = {
    request_id: requestId,
    method: c.req.method,
    route: routePath(c),
    status: c.res.status,
    ms: Date.now() - started,
    round_trips: db?.roundTrips,
    team: access?.caller.teamId,
    ...(c.error && describeError(c.error)),
  };
  console.log(JSON.stringify(line));
};

export function describeError(error: Error): object {
  if (error instanceof Refusal) return { code: error.code };
  if (error instanceof DatabaseError) return { error: 'DatabaseError', sql_state: error.sqlState };
  const frames = error.stack?.slice(`${error}`.length).trim().split('\n');
  return { error: error.name, stack: frames?.slice(0, 8).map((frame) => frame.trim()) };
}

import type { MiddlewareHandler } from 'hono';
import { routePath } from 'hono/route';
import { Refusal } from '../../refusal.ts';
import { DatabaseError } from '../../store/database-error.ts';
import type { Env } from '../env.ts';
import { asRefusal } from '../problem.ts';

/**
 * Every secret is a long run of hex digits. So is a fingerprint, but those appear only under /workflows, which holds no
 * secret.
 */
const MAY_HOLD_SECRET = /^(?!\/(v1\/)?workflows\/).*[0-9a-f]{32}/i;
const MOST_LINES_HELD = 100;

let heldLines: string[] = [];

/** Logs a line for each request. Paths, queries and error messages can hold secrets or records, so they are left out. */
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
  write(JSON.stringify(line), new URL(c.req.url));
};

/**
 * Cloudflare attaches a request's URL to whatever the request logs, and the URL of a share link or an invitation is
 * its secret. Such a request logs nothing, and leaves its line for the next request to print.
 */
function write(line: string, { pathname, search }: URL): void {
  heldLines = [...heldLines, line].slice(-MOST_LINES_HELD);
  if (!MAY_HOLD_SECRET.test(pathname + search)) for (const held of heldLines.splice(0)) console.log(held);
}

export function describeError(error: Error): object {
  if (error instanceof Refusal) return { code: error.code };
  if (error instanceof DatabaseError)
    return {
      code: asRefusal(error).code,
      database: error.fault,
      sql_state: error.sqlState,
      database_status: error.status,
    };
  const frames = error.stack?.slice(`${error}`.length).trim().split('\n');
  return { error: error.name, stack: frames?.slice(0, 8).map((frame) => frame.trim()) };
}

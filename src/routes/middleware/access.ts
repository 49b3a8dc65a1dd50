import type { MiddlewareHandler } from 'hono';
import { LIMITS } from '../../limits.ts';
import { noSuch, Refusal } from '../../refusal.ts';
import type { Session, WorkflowContext } from '../../services/context.ts';
import { type Permission, requirePermission } from '../../services/permissions.ts';
import { upToDate } from '../../services/runs/up-to-date.ts';
import { isName } from '../../services/schemas/common.ts';
import { hashSecret } from '../../services/secrets.ts';
import { findAccess } from '../../store/access.ts';
import type { StoredRun } from '../../store/runs.ts';
import { admit } from '../admission/admit.ts';
import { holdsNothing, holdsRuns, type Weigh } from '../admission/weights.ts';
import type { Env, RequestContext } from '../env.ts';

export type Needs = Permission | 'operator' | 'nothing';

export const anyone: MiddlewareHandler<Env> = (c, next) =>
  admit(c, { secret: undefined, identify: async () => undefined, holds: holdsNothing }, next);

/** Admits a request to the API by the token in its header. */
export function authorize(needs: Needs, holds: Weigh = holdsRuns): MiddlewareHandler<Env> {
  if (needs === 'nothing') return anyone;
  return (c, next) => {
    const secret = /^Bearer +(\S+)$/i.exec(c.req.header('authorization') ?? '')?.[1];
    return needs === 'operator'
      ? admit(c, { secret, identify: () => checkOperatorToken(c, secret), holds: holdsNothing }, next)
      : admit(c, { secret, identify: () => checkToken(c, secret, needs), holds }, next);
  };
}

/** This runs before the parameters are checked, so another team's workflow is a 404 whatever else is wrong. */
export const requireWorkflow: MiddlewareHandler<Env> = (c, next) => {
  if (isName(c.req.param('workflow'))) contextOf(c);
  return next();
};

/** Checks a team's token, finds the workflow and run that the path names, and gives the team's id. */
export async function checkToken(
  c: RequestContext,
  secret: string | undefined,
  ...permissions: Permission[]
): Promise<string> {
  const [workflow, run] = [c.req.param('workflow'), c.req.param('run')].map((name) =>
    isName(name) ? name : undefined,
  );
  const access = await findAccess(c.var.db, await hashWithinRateLimit(c, secret), { workflow, run });
  if (!access) {
    const detail = "This is not a team's token, or it has been revoked. Ask an admin for a new one.";
    throw new Refusal(401, 'bad_token', detail);
  }
  c.set('access', access);
  for (const permission of permissions) requirePermission(access.caller, permission);
  return access.caller.teamId;
}

export function sessionOf(c: RequestContext): Session {
  return { db: c.var.db, caller: c.var.access.caller };
}

export function contextOf(c: RequestContext): WorkflowContext {
  const { workflow } = c.var.access;
  if (!workflow) throw noSuch('workflow', c.req.param('workflow')!);
  return { ...sessionOf(c), workflow };
}

export async function runOf(c: RequestContext): Promise<StoredRun> {
  const { db } = contextOf(c);
  const { run } = c.var.access;
  if (!run) throw noSuch('run', c.req.param('run')!);
  return upToDate(db, run);
}

async function checkOperatorToken(c: RequestContext, secret: string | undefined): Promise<undefined> {
  const { OPERATOR_TOKEN: operator } = c.env;
  // Hashes are compared, so the time taken says nothing of the token.
  if ((await hashWithinRateLimit(c, secret)) === (operator && hashSecret(operator))) return;
  const detail = "This needs the server's OPERATOR_TOKEN. Without that secret set, nobody can do it.";
  throw new Refusal(401, 'bad_token', detail);
}

/** Counts the request against its token's rate limit, and gives the token's hash. */
async function hashWithinRateLimit(c: RequestContext, secret: string | undefined): Promise<string> {
  if (!secret) throw new Refusal(401, 'no_token', 'Send a token in the header "Authorization: Bearer TOKEN".');
  const key = hashSecret(secret);
  if ((await c.env.RATE_LIMITER.limit({ key })).success) return key;
  const detail = `A token may make ${LIMITS.requestsPerMinute} requests a minute. Wait, and send the rest again.`;
  throw new Refusal(429, 'rate_limited', detail);
}

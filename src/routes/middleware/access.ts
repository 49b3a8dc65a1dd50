import type { MiddlewareHandler } from 'hono';
import { LIMITS } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';
import type { Session, WorkflowContext } from '../../services/context.ts';
import { demand, type Permission } from '../../services/permissions.ts';
import { noSuch } from '../../services/refusals.ts';
import { finishIfStalled } from '../../services/runs/finish-run.ts';
import { isName } from '../../services/schemas/common.ts';
import { hashSecret } from '../../services/secrets.ts';
import { findAccess } from '../../store/access.ts';
import type { StoredRun } from '../../store/runs.ts';
import type { Env, RequestContext } from '../env.ts';

export type Needs = Permission | 'operator' | 'nothing';

export function authorize(needs: Needs): MiddlewareHandler<Env> {
  return async (c, next) => {
    const secret = /^Bearer +(\S+)$/i.exec(c.req.header('authorization') ?? '')?.[1];
    if (needs === 'operator') await admitOperator(c, secret);
    else if (needs !== 'nothing') await admit(c, secret, needs);
    await next();
  };
}

/** Another team's workflow is not found, whatever else is wrong with the request. */
export const requireWorkflow: MiddlewareHandler<Env> = (c, next) => {
  if (isName(c.req.param('workflow'))) contextOf(c);
  return next();
};

/** Checks a team's token, and finds the workflow and run that the path names. */
export async function admit(c: RequestContext, secret: string | undefined, permission: Permission): Promise<void> {
  const [workflow, run] = [c.req.param('workflow'), c.req.param('run')].map((name) =>
    isName(name) ? name : undefined,
  );
  const access = await findAccess(c.var.db, await meter(c, secret), { workflow, run });
  if (!access)
    throw new Refusal(
      401,
      'bad_token',
      "This is not a team's token, or it has been revoked. Ask an admin for a new one.",
    );
  c.set('access', access);
  demand(access.caller, permission);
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
  return (await finishIfStalled(db, run)).run;
}

async function admitOperator(c: RequestContext, secret: string | undefined): Promise<void> {
  const { OPERATOR_TOKEN: operator } = c.env;
  // Hashes are compared, so the time taken says nothing of the token.
  if ((await meter(c, secret)) === (operator && hashSecret(operator))) return;
  throw new Refusal(
    401,
    'bad_token',
    "This needs the server's OPERATOR_TOKEN. Without that secret set, nobody can do it.",
  );
}

/** Counts the request against its token's rate limit, and gives the token's hash. */
async function meter(c: RequestContext, secret: string | undefined): Promise<string> {
  if (!secret) throw new Refusal(401, 'no_token', 'Send a token in the header "Authorization: Bearer TOKEN".');
  const key = hashSecret(secret);
  if ((await c.env.RATE_LIMITER.limit({ key })).success) return key;
  throw new Refusal(
    429,
    'rate_limited',
    `A token may make ${LIMITS.requestsPerMinute} requests a minute. Wait, and send the rest again.`,
  );
}

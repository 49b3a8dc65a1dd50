import { Refusal } from '../refusal.ts';
import type { Caller } from '../store/access.ts';
import { SCOPES, type TokenScope } from './schemas/teams.ts';

/** A route needs a permission, and a token has it if it has any one of these scopes. */
const GRANTED_BY = {
  token: SCOPES,
  any: ['ingest', 'read', 'edit', 'admin'],
  check: ['check', 'edit', 'admin'],
  seeDrawn: ['check', 'read', 'edit', 'admin'],
  ingest: ['ingest', 'edit', 'admin'],
  read: ['read', 'edit', 'admin'],
  edit: ['edit', 'admin'],
  hooks: ['hooks', 'admin'],
  admin: ['admin'],
} as const satisfies Record<string, readonly TokenScope[]>;

export type Permission = keyof typeof GRANTED_BY;

export function scopesFor(permission: Permission): readonly TokenScope[] {
  return GRANTED_BY[permission];
}

export function may(caller: Pick<Caller, 'scopes'>, permission: Permission): boolean {
  return scopesFor(permission).some((scope) => caller.scopes.includes(scope));
}

export function requirePermission(caller: Caller, permission: Permission): void {
  if (may(caller, permission)) return;
  const detail = `This needs a token with the scope ${scopesFor(permission).join(' or ')}, and this one has ${caller.scopes.join(' and ')}.`;
  throw new Refusal(403, 'missing_scope', detail);
}

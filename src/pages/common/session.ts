import type { MiddlewareHandler } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { csrf } from 'hono/csrf';
import { Refusal } from '../../refusal.ts';
import { admit } from '../../routes/admission/admit.ts';
import { holdsRuns, type Weigh } from '../../routes/admission/weights.ts';
import type { Env, RequestContext } from '../../routes/env.ts';
import { checkToken } from '../../routes/middleware/access.ts';
import type { Permission } from '../../services/permissions.ts';
import { cookieOptions } from './cookies.ts';
import { withQuery } from './paths.ts';

const COOKIE = 'unseen_token';
const TWO_WEEKS = 14 * 24 * 60 * 60;
/** A page that needs any other permission shows figures or settings, and so also needs `read`. */
const FOR_CHECKERS: ReadonlySet<Permission> = new Set(['check', 'seeDrawn']);

/** The browser must say that a form came from one of our own pages, or any site could send it with our cookie. */
export const sameOrigin: MiddlewareHandler<Env> = csrf();

/** The cookie holds the token itself, so revoking the token ends the session. */
export function needs(permission: Permission, holds: Weigh = holdsRuns): MiddlewareHandler<Env> {
  return (c, next) =>
    sameOrigin(c, async () => {
      const secret = getCookie(c, COOKIE, cookieOptions(c).prefix);
      const identify = async (): Promise<string> => {
        const team = await checkToken(c, secret, FOR_CHECKERS.has(permission) ? permission : 'read', permission);
        // Someone who came by invitation may have kept no copy of their token, so the two weeks start over.
        if (c.req.path === '/') keepSignedIn(c, secret!);
        return team;
      };
      try {
        await admit(c, { secret, identify, holds }, next);
      } catch (error) {
        if (!(error instanceof Refusal) || error.status !== 401) throw error;
        c.res = c.redirect(signInPath(c), 303);
      }
    });
}

export async function signIn(c: RequestContext, token: string): Promise<void> {
  if (!token) throw new Refusal(401, 'no_token', 'Paste a token to sign in.');
  await checkToken(c, token, 'seeDrawn');
  keepSignedIn(c, token);
}

export function keepSignedIn(c: RequestContext, token: string): void {
  setCookie(c, COOKIE, token, { ...cookieOptions(c), maxAge: TWO_WEEKS });
}

export function signOut(c: RequestContext): void {
  deleteCookie(c, COOKIE, cookieOptions(c));
}

/** Anyone can write a link to the sign-in page, so where it leads afterwards must be on this server. */
export function localPath(wanted: string | null | undefined): string {
  const base = 'https://unseen.invalid';
  const url = URL.canParse(wanted ?? '', base) ? new URL(wanted ?? '', base) : undefined;
  // A path that starts with two slashes names another host.
  return url?.origin === base ? url.pathname.replace(/^\/+/, '/') + url.search : '/';
}

function signInPath(c: RequestContext): string {
  const { pathname, search } = new URL(c.req.url);
  return withQuery('/sign-in', { next: c.req.method === 'GET' && pathname !== '/' ? pathname + search : null });
}

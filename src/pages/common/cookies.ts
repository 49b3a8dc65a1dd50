import type { CookieOptions } from 'hono/utils/cookie';
import type { RequestContext } from '../../routes/env.ts';

/** Our cookies hold secrets, so no script and no other site gets them. Only a local server is on plain HTTP. */
export function cookieOptions(c: RequestContext): CookieOptions {
  const always = { httpOnly: true, sameSite: 'Strict', path: '/' } as const;
  return c.req.url.startsWith('https:') ? { ...always, secure: true, prefix: 'host' } : always;
}

import { getCookie, setCookie } from 'hono/cookie';
import type { RequestContext } from '../../routes/env.ts';
import { isId } from '../../services/schemas/common.ts';
import { cookieOptions } from '../common/cookies.ts';

const COOKIE = 'unseen_checker';

/** Names this browser, so that two people who share a token are never handed the same record. */
export function checkerOf(c: RequestContext): string {
  const known = getCookie(c, COOKIE, cookieOptions(c).prefix);
  if (known && isId(known)) return known;
  const checker = crypto.randomUUID();
  setCookie(c, COOKIE, checker, cookieOptions(c));
  return checker;
}

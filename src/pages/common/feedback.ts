// On every page, a form that changes something is answered with a redirect. The browser then holds a GET, so reloading
// repeats nothing. What the action has to say travels to the next page in a cookie.
import { Buffer } from 'node:buffer';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import * as z from 'zod';
import type { RequestContext } from '../../routes/env.ts';
import { cookieOptions } from './cookies.ts';

const COOKIE = 'unseen_feedback';
const LASTS_SECONDS = 60;
/** A browser drops a cookie of more than 4,096 bytes, and a byte of text can take three once it is encoded. */
const MOST_TEXT_BYTES = 1000;

const Feedback = z.object({
  tone: z.enum(['good', 'warn']).optional(),
  title: z.string(),
  text: z.string().optional(),
  /** No other page shows a secret again, so each has a button that copies it. */
  secrets: z.array(z.object({ label: z.string(), text: z.string() })).optional(),
});
export type Feedback = z.infer<typeof Feedback>;

/** The browser goes to `path`, and the feedback is shown once at the top of that page. */
export function redirectWith(c: RequestContext, path: string, feedback: Feedback): Response {
  const text = Buffer.from(feedback.text ?? '');
  const shortened = text.length > MOST_TEXT_BYTES ? `${text.subarray(0, MOST_TEXT_BYTES)}…` : feedback.text;
  const carried = JSON.stringify({ ...feedback, text: shortened, path: new URL(path, c.req.url).pathname });
  setCookie(c, COOKIE, carried, { ...cookieOptions(c), maxAge: LASTS_SECONDS });
  return c.redirect(path, 303);
}

/** Feedback is only for the page that it was sent to, so that a page in another tab cannot use it up. */
export function takeFeedback(c: RequestContext): Feedback | undefined {
  const carried = getCookie(c, COOKIE, cookieOptions(c).prefix);
  if (!carried || c.req.method !== 'GET') return undefined;
  const feedback = parse(carried, new URL(c.req.url).pathname);
  if (feedback) deleteCookie(c, COOKIE, cookieOptions(c));
  return feedback;
}

function parse(carried: string, path: string): Feedback | undefined {
  try {
    return Feedback.extend({ path: z.literal(path) }).parse(JSON.parse(carried));
  } catch {
    return undefined;
  }
}

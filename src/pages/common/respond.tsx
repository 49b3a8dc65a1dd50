import type { RefusalStatus } from '../../refusal.ts';
import type { RequestContext } from '../../routes/env.ts';
import { asRefusal, TITLES } from '../../routes/problem.ts';
import { may } from '../../services/permissions.ts';
import { takeFeedback } from './feedback.ts';
import { inPageWords } from './page-words.ts';
import { PageFrame, type Viewer } from './parts/layout.tsx';
import { Heading, LinkButton } from './parts/sections.tsx';
import { type Html, renderPage } from './render.ts';

const POLICY = [
  "default-src 'none'",
  "style-src 'self'",
  "script-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "form-action 'self'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** A form that has changed something ends with `redirectWith` instead, so that reloading does not send it again. */
export function show(c: RequestContext, page: Html, status: 200 | RefusalStatus = 200): Response {
  return c.html(renderPage(page), status, {
    'Content-Security-Policy': POLICY,
    'Cross-Origin-Opener-Policy': 'same-origin',
    // Under no-referrer a browser blanks the Origin of a form, which the cross-site check reads.
    'Referrer-Policy': isShared(c) ? 'no-referrer' : 'same-origin',
  });
}

export function showError(error: unknown, c: RequestContext): Response {
  const { status, message } = asRefusal(error);
  const page = (
    <PageFrame title={TITLES[status]} viewer={c.var.access && viewerOf(c)} isShared={isShared(c)} narrow>
      <Heading title={TITLES[status]} lead={inPageWords(message)} />
      {!isShared(c) && (
        <div class="actions">
          <LinkButton to="/">Go to the workflows</LinkButton>
        </div>
      )}
      <small>Request {c.var.requestId}</small>
    </PageFrame>
  );
  return show(c, page, status);
}

/** `Accept` cannot tell a browser from a program, because n8n's lists text/html too. */
export function wantsPage(c: RequestContext): boolean {
  return c.req.header('sec-fetch-dest') === 'document' && !c.req.path.startsWith('/v1/');
}

export function viewerOf(c: RequestContext): Viewer {
  const { caller } = c.var.access;
  return {
    name: caller.name,
    feedback: takeFeedback(c),
    mayRead: may(caller, 'read'),
    mayCheck: may(caller, 'check'),
    mayPost: may(caller, 'ingest'),
    mayEdit: may(caller, 'edit'),
    mayHook: may(caller, 'hooks'),
    isAdmin: may(caller, 'admin'),
  };
}

function isShared(c: RequestContext): boolean {
  return c.req.path.startsWith('/shared/');
}

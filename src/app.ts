import { OpenAPIHono } from '@hono/zod-openapi';
import { requestId } from 'hono/request-id';
import { getPath } from 'hono/utils/url';
import { cataloguePage } from './pages/catalogue.tsx';
import { showError, wantsPage } from './pages/common/respond.tsx';
import { createSite } from './pages/site.ts';
import { Refusal } from './refusal.ts';
import { apiRoutes } from './routes/api.ts';
import type { App, Env, RequestContext } from './routes/env.ts';
import { drainBody } from './routes/middleware/drain.ts';
import { logRequest } from './routes/middleware/log.ts';
import { sendEvents } from './routes/middleware/send-events.ts';
import { answerWithProblem } from './routes/problem.ts';
import { referenceRoutes } from './routes/reference.ts';
import { Database } from './store/database.ts';

export function createApp(): App {
  const app = new OpenAPIHono<Env>({ getPath: pathToRoute });
  app.use(requestId(), logRequest, drainBody, sendEvents, (c, next) => {
    c.set('db', new Database(c.env.DATABASE_URL, c.env.DATABASE_ENDPOINT));
    c.header('X-Content-Type-Options', 'nosniff');
    c.header('Cache-Control', 'no-store');
    return next();
  });
  app.route('/', apiRoutes);
  app.route('/', referenceRoutes);
  cataloguePage(app);
  app.route('/', createSite());
  app.onError(answerError);
  app.notFound((c) => answerError(noSuchRoute(c), c));
  return app;
}

/**
 * Hono matches a step that spells a route's own `:name` or `*` twice, once as text and once as a parameter, and then runs
 * every handler twice. Escaped, such a step is only ever a parameter, and it is decoded like any other.
 */
function pathToRoute(request: Request): string {
  return getPath(request).replaceAll('/:', '/%3A').replaceAll('/*', '/%2A');
}

function answerError(error: unknown, c: RequestContext): Response {
  return wantsPage(c) ? showError(error, c) : answerWithProblem(error, c);
}

function noSuchRoute({ req }: RequestContext): Refusal {
  const hint = req.path.includes('//')
    ? 'A name in it is empty: check the cell or variable that fills it in.'
    : 'The routes are listed at /docs.';
  return new Refusal(404, 'not_found', `Nothing answers ${req.method} at this path. ${hint}`);
}

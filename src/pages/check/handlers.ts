import type { RequestContext } from '../../routes/env.ts';
import { holdsLivePage } from '../../routes/live/parameters.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { recordChecks } from '../../services/live/checks.ts';
import { submit, view } from '../common/forms.ts';
import { checkPath } from '../common/paths.ts';
import { LIVE_PAGE } from '../common/place.ts';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { checkIn } from './answer.ts';
import { checkPage } from './page.tsx';

export function checkPages(site: Site): void {
  site.get(`${LIVE_PAGE}/check`, needs('check', holdsLivePage), view(checkPage));
  site.post(`${LIVE_PAGE}/check`, needs('check', holdsLivePage), submit(checkPage, saveCheck));
}

async function saveCheck(c: RequestContext, values: URLSearchParams): Promise<Response> {
  const context = contextOf(c);
  const { id = '', round } = c.req.query();
  const given = checkIn(values, id);
  await recordChecks(context, [given]);
  // The address names the check, so the link that changes it survives a reload.
  return c.redirect(checkPath(context.workflow.name, { round, last: id, said: given.verdict }), 303);
}

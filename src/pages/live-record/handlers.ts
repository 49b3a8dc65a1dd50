import { Refusal } from '../../refusal.ts';
import type { RequestContext } from '../../routes/env.ts';
import { holdsLivePage } from '../../routes/live/parameters.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { recordChecks } from '../../services/live/checks.ts';
import { checkIn } from '../check/answer.ts';
import { redirectWith } from '../common/feedback.ts';
import { submit } from '../common/forms.ts';
import { LIVE_PAGE } from '../common/place.ts';
import { show } from '../common/respond.tsx';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { liveIdOf, liveRecordPage, liveRecordPath, lookUpPage } from './page.tsx';

const NOT_COUNTED = 'No round drew this record, so the check is kept and does not count in the rate.';

export function liveRecordPages(site: Site): void {
  site.get(`${LIVE_PAGE}/record`, needs('read', holdsLivePage), lookUp);
  site.post(`${LIVE_PAGE}/record`, needs('edit', holdsLivePage), submit(liveRecordPage, saveCheck));
}

async function lookUp(c: RequestContext): Promise<Response> {
  const values = new URLSearchParams({ id: liveIdOf(c) });
  if (!liveIdOf(c)) return show(c, lookUpPage(c, { values }));
  try {
    return show(c, await liveRecordPage(c, { values }));
  } catch (refusal) {
    if (!(refusal instanceof Refusal) || refusal.status !== 404) throw refusal;
    return show(c, lookUpPage(c, { values, refusal }), 404);
  }
}

async function saveCheck(c: RequestContext, values: URLSearchParams): Promise<Response> {
  const context = contextOf(c);
  const { not_drawn } = await recordChecks(context, [checkIn(values, liveIdOf(c))]);
  const feedback = { title: 'The check is saved', text: not_drawn > 0 ? NOT_COUNTED : undefined };
  return redirectWith(c, liveRecordPath(context.workflow.name, liveIdOf(c)), feedback);
}

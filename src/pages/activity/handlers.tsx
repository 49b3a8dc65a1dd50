import { contextOf } from '../../routes/middleware/access.ts';
import { activityOf } from '../../services/activity.ts';
import { pageLinksOf, pagingOf } from '../common/paging.ts';
import { inWorkflow, WORKFLOW } from '../common/place.ts';
import { show } from '../common/respond.tsx';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { ActivityPage } from './page.tsx';

export function activityPages(site: Site): void {
  site.get(`${WORKFLOW}/activity`, needs('read'), async (c) => {
    const page = await activityOf(contextOf(c), pagingOf(c));
    return show(c, <ActivityPage at={inWorkflow(c)} lines={page.data} pages={pageLinksOf(c, page)} />);
  });
}

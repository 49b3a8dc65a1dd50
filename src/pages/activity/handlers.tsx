import { contextOf } from '../../routes/middleware/access.ts';
import { activityOf } from '../../services/activity.ts';
import { pageLinksOf, pagingOf } from '../common/paging.ts';
import { WORKFLOW_PAGE, workflowInView } from '../common/place.ts';
import { show } from '../common/respond.tsx';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { ActivityPage } from './page.tsx';

export function activityPages(site: Site): void {
  site.get(`${WORKFLOW_PAGE}/activity`, needs('read'), async (c) => {
    const page = await activityOf(contextOf(c), pagingOf(c));
    return show(c, <ActivityPage at={workflowInView(c)} lines={page.data} pages={pageLinksOf(c, page)} />);
  });
}

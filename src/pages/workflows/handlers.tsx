import { sessionOf } from '../../routes/middleware/access.ts';
import { listWorkflows } from '../../services/workflows.ts';
import { pageLinksOf, pagingOf } from '../common/paging.ts';
import { show, viewerOf } from '../common/respond.tsx';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { WorkflowsPage } from './page.tsx';

export function workflowPages(site: Site): void {
  site.get('/', needs('read'), async (c) => {
    const page = await listWorkflows(sessionOf(c), pagingOf(c));
    return show(c, <WorkflowsPage viewer={viewerOf(c)} workflows={page.data} pages={pageLinksOf(c, page)} />);
  });
}

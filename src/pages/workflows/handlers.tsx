import { sessionOf } from '../../routes/middleware/access.ts';
import { latestRounds } from '../../services/live/checking.ts';
import { listWorkflows } from '../../services/workflows.ts';
import { CheckersHome } from '../check/home.tsx';
import { pageLinksOf, pagingOf } from '../common/paging.ts';
import { show, viewerOf } from '../common/respond.tsx';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { WorkflowsPage } from './page.tsx';

export function workflowPages(site: Site): void {
  site.get('/', needs('seeDrawn'), async (c) => {
    const viewer = viewerOf(c);
    if (!viewer.mayRead) return show(c, <CheckersHome viewer={viewer} rounds={await latestRounds(sessionOf(c))} />);
    const page = await listWorkflows(sessionOf(c), pagingOf(c));
    return show(c, <WorkflowsPage viewer={viewer} workflows={page.data} pages={pageLinksOf(c, page)} />);
  });
}

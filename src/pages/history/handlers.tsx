import { contextOf } from '../../routes/middleware/access.ts';
import { historyOf } from '../../services/runs/runs.ts';
import { pageLinksOf, pagingOf } from '../common/paging.ts';
import { inWorkflow, WORKFLOW } from '../common/place.ts';
import { show } from '../common/respond.tsx';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { HistoryPage } from './page.tsx';

export function historyPages(site: Site): void {
  site.get(WORKFLOW, needs('read'), async (c) => {
    const page = await historyOf(contextOf(c), pagingOf(c));
    return show(c, <HistoryPage at={inWorkflow(c)} runs={page.data} pages={pageLinksOf(c, page)} />);
  });
}

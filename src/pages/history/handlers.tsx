import * as z from 'zod';
import { contextOf } from '../../routes/middleware/access.ts';
import { liveIn } from '../../services/live/context.ts';
import { liveStatus } from '../../services/live/status.ts';
import { setBaselineVersion } from '../../services/runs/baseline.ts';
import { historyOf } from '../../services/runs/runs.ts';
import { Name } from '../../services/schemas/common.ts';
import { parseFields, queryOf } from '../common/fields.ts';
import { pageLinksOf, pagingOf } from '../common/paging.ts';
import { livePath, workflowPath } from '../common/paths.ts';
import { WORKFLOW_PAGE, workflowInView } from '../common/place.ts';
import { show } from '../common/respond.tsx';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { HistoryPage } from './page.tsx';

const OneVersion = z.object({ version: Name });

export function historyPages(site: Site): void {
  site.get(WORKFLOW_PAGE, needs('read'), async (c) => {
    const context = contextOf(c);
    // With no key there can be no runs, so live records are all that there is to see.
    if (!context.workflow.key && (await liveStatus(liveIn(context))).records > 0)
      return c.redirect(livePath(context.workflow.name), 303);
    const page = await historyOf(context, pagingOf(c));
    return show(c, <HistoryPage at={workflowInView(c)} runs={page.data} pages={pageLinksOf(c, page)} />);
  });

  site.post(`${WORKFLOW_PAGE}/baseline`, needs('edit'), async (c) => {
    const context = contextOf(c);
    await setBaselineVersion(context, parseFields(OneVersion, queryOf(c)).version);
    return c.redirect(workflowPath(context.workflow.name), 303);
  });
}

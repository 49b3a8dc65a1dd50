import { contextOf } from '../../routes/middleware/access.ts';
import { liveIn } from '../../services/live/context.ts';
import { liveStatus } from '../../services/live/status.ts';
import { setBaselineVersion } from '../../services/runs/baseline.ts';
import { livePath, workflowPath } from '../common/paths.ts';
import { versionAskedFor, WORKFLOW_PAGE } from '../common/place.ts';
import { show } from '../common/respond.tsx';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { historyPage } from './page.tsx';

export function historyPages(site: Site): void {
  site.get(WORKFLOW_PAGE, needs('read'), async (c) => {
    const context = contextOf(c);
    // With no key there can be no runs, so live records are all that there is to see.
    if (!context.workflow.key && (await liveStatus(liveIn(context))).records > 0)
      return c.redirect(livePath(context.workflow.name), 303);
    return show(c, await historyPage(c));
  });

  site.post(`${WORKFLOW_PAGE}/baseline`, needs('edit'), async (c) => {
    const context = contextOf(c);
    await setBaselineVersion(context, versionAskedFor(c));
    return c.redirect(workflowPath(context.workflow.name), 303);
  });
}

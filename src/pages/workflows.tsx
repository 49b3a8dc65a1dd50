import * as z from 'zod';
import { contextOf, sessionOf } from '../routes/middleware/access.ts';
import { measureVariance } from '../services/reporting/variance.ts';
import { historyOf } from '../services/runs/runs.ts';
import { Name } from '../services/schemas/common.ts';
import { activityOf, listWorkflows } from '../services/workflows.ts';
import { WorkflowsPage } from '../views/html/team/workflows.tsx';
import { ActivityPage } from '../views/html/workflow/activity.tsx';
import { HistoryPage } from '../views/html/workflow/history.tsx';
import { NoisePage } from '../views/html/workflow/noise.tsx';
import { checked, queryOf } from './fields.ts';
import { pageLinksOf, pagingOf } from './paging.ts';
import { inWorkflow, WORKFLOW } from './place.ts';
import { show, viewerOf } from './respond.tsx';
import { needs } from './session.ts';
import type { Site } from './site.ts';

const OneVersion = z.object({ version: Name });

export function workflowPages(site: Site): void {
  site.get('/', needs('read'), async (c) => {
    const page = await listWorkflows(sessionOf(c), pagingOf(c));
    return show(c, <WorkflowsPage viewer={viewerOf(c)} workflows={page.data} pages={pageLinksOf(c, page)} />);
  });

  site.get(WORKFLOW, needs('read'), async (c) => {
    const page = await historyOf(contextOf(c), pagingOf(c));
    return show(c, <HistoryPage at={inWorkflow(c)} runs={page.data} pages={pageLinksOf(c, page)} />);
  });

  site.get(`${WORKFLOW}/noise`, needs('read'), async (c) => {
    const context = contextOf(c);
    const { version } = checked(OneVersion, queryOf(c));
    const variance = await measureVariance(context, { version });
    return show(c, <NoisePage at={inWorkflow(c)} version={version} variance={variance} />);
  });

  site.get(`${WORKFLOW}/activity`, needs('read'), async (c) => {
    const page = await activityOf(contextOf(c), pagingOf(c));
    return show(c, <ActivityPage at={inWorkflow(c)} deeds={page.data} pages={pageLinksOf(c, page)} />);
  });
}

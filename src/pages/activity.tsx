import type { RequestContext } from '../routes/env.ts';
import { contextOf } from '../routes/middleware/access.ts';
import { activityOf } from '../services/activity.ts';
import { view } from './common/forms.ts';
import { pageLinksOf, pagingOf } from './common/paging.ts';
import { Card, Pager } from './common/parts/sections.tsx';
import { Table } from './common/parts/table.tsx';
import { When, Who } from './common/parts/text.tsx';
import { WorkflowFrame } from './common/parts/workflow-frame.tsx';
import { WORKFLOW_PAGE, workflowInView } from './common/place.ts';
import type { Html } from './common/render.ts';
import { needs } from './common/session.ts';
import type { Site } from './site.ts';

export function activityPages(site: Site): void {
  site.get(`${WORKFLOW_PAGE}/activity`, needs('read'), view(activityPage));
}

async function activityPage(c: RequestContext): Promise<Html> {
  const page = await activityOf(contextOf(c), pagingOf(c));
  return (
    <WorkflowFrame at={workflowInView(c)} tab="Activity">
      <Card title="Who did what" lead="Everything that could change a figure, newest first.">
        <Table
          rows={page.data}
          columns={[
            ['What', ({ summary, detail }) => [summary, detail && <small>{detail}</small>]],
            ['Who', ({ created_by, created_by_id }) => <Who name={created_by} id={created_by_id} />],
            ['When', ({ created_at }) => <When at={created_at} />],
          ]}
        />
        <Pager {...pageLinksOf(c, page)} />
      </Card>
    </WorkflowFrame>
  );
}

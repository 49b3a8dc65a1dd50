import type { Activity } from '../../services/activity.ts';
import { Card, type PageLinks, Pager } from '../common/parts/sections.tsx';
import { Table } from '../common/parts/table.tsx';
import { When, Who } from '../common/parts/text.tsx';
import { WorkflowFrame, type WorkflowInView } from '../common/parts/workflow-frame.tsx';
import type { Html } from '../common/render.ts';

export function ActivityPage({ at, lines, pages }: { at: WorkflowInView; lines: Activity[]; pages: PageLinks }): Html {
  return (
    <WorkflowFrame at={at} tab="Activity">
      <Card title="Who did what" lead="Everything that could change a figure, newest first.">
        <Table
          rows={lines}
          columns={[
            ['What', ({ summary, detail }) => [summary, detail && <small>{detail}</small>]],
            ['Who', ({ created_by, created_by_id }) => <Who name={created_by} id={created_by_id} />],
            ['When', ({ created_at }) => <When at={created_at} />],
          ]}
        />
        <Pager {...pages} />
      </Card>
    </WorkflowFrame>
  );
}

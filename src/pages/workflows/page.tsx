import type { Alert } from '../../engine/schemas/live.ts';
import { alertTitle } from '../../views/live/words.ts';
import { FIGURES } from '../../views/words/figures.ts';
import { PageFrame, type Viewer } from '../common/parts/layout.tsx';
import { type RunSummary, statusOf } from '../common/parts/run-status.tsx';
import { Card, Empty, Heading, type PageLinks, Pager } from '../common/parts/sections.tsx';
import { Table } from '../common/parts/table.tsx';
import { Badge, When } from '../common/parts/text.tsx';
import { livePath, runPath, workflowPath } from '../common/paths.ts';
import type { Html } from '../common/render.ts';

interface Listed {
  name: string;
  key: string | null;
  latest_run: RunSummary | null;
  alerts: Alert[];
}

interface WorkflowsProps {
  viewer: Viewer;
  workflows: Listed[];
  pages: PageLinks;
}

export function WorkflowsPage({ viewer, workflows, pages }: WorkflowsProps): Html {
  const setUp = viewer.mayEdit && (
    <a class="button primary" href="/setup">
      Set up a workflow
    </a>
  );
  return (
    <PageFrame title="Workflows" viewer={viewer}>
      <Heading title="Workflows" lead="A silent error is a record that went out unseen and needed a person.">
        {workflows.length > 0 && setUp}
      </Heading>
      {workflows.length === 0 ? (
        <Empty title="No workflows yet">
          <p>
            It takes two files: an answer key, which says what should happen to some test records, and what your
            workflow did with them. Spreadsheets will do.
          </p>
          {setUp || <p>Your token may only read. Someone with an edit token can set one up.</p>}
        </Empty>
      ) : (
        <Card>
          <Table
            rows={workflows}
            columns={[
              ['Workflow', ({ name }) => <a href={workflowPath(name)}>{name}</a>],
              ['Latest run', (workflow) => <LatestRun workflow={workflow} />],
              [FIGURES.silent_error_rate.label, ({ latest_run: run }) => run?.headline?.silent_error_rate],
              ['Status', ({ latest_run: run }) => (run ? statusOf(run) : undefined)],
              ['Live alerts', (workflow) => (workflow.alerts.length > 0 ? <Alerts {...workflow} /> : undefined)],
            ]}
          />
        </Card>
      )}
      <Pager {...pages} />
    </PageFrame>
  );
}

function Alerts({ name, alerts }: Listed): Html {
  return <a href={livePath(name)}>{alerts.map(({ code }) => [<Badge tone="bad">{alertTitle(code)}</Badge>, ' '])}</a>;
}

function LatestRun({ workflow: { name, key, latest_run: run } }: { workflow: Listed }): Html {
  if (!run) return <span class="muted">{key ? 'No runs yet' : 'No key yet'}</span>;
  return (
    <>
      <a href={runPath(name, run.name)}>{run.name}</a>
      <small>
        <When at={run.created_at} />
      </small>
    </>
  );
}

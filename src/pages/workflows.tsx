import type { Alert } from '../engine/schemas/live.ts';
import type { RequestContext } from '../routes/env.ts';
import { sessionOf } from '../routes/middleware/access.ts';
import { may } from '../services/permissions.ts';
import { listWorkflows } from '../services/workflows.ts';
import { alertTitle } from '../views/live/words.ts';
import { FIGURES } from '../views/words/figures.ts';
import { checkersHome } from './check/home.tsx';
import { view } from './common/forms.ts';
import { pageLinksOf, pagingOf } from './common/paging.ts';
import { PageFrame } from './common/parts/layout.tsx';
import { type RunSummary, statusOf } from './common/parts/run-status.tsx';
import { Card, Empty, Heading, LinkButton, Pager } from './common/parts/sections.tsx';
import { Table } from './common/parts/table.tsx';
import { Badge, SmallWhen } from './common/parts/text.tsx';
import { livePath, runPath, workflowPath } from './common/paths.ts';
import type { Html } from './common/render.ts';
import { viewerOf } from './common/respond.tsx';
import { needs } from './common/session.ts';
import type { Site } from './site.ts';

interface Listed {
  name: string;
  key: string | null;
  latest_run: RunSummary | null;
  alerts: Alert[];
}

export function workflowPages(site: Site): void {
  site.get(
    '/',
    needs('seeDrawn'),
    view((c) => (may(c.var.access.caller, 'read') ? workflowsPage(c) : checkersHome(c))),
  );
}

async function workflowsPage(c: RequestContext): Promise<Html> {
  const viewer = viewerOf(c);
  const page = await listWorkflows(sessionOf(c), pagingOf(c));
  const workflows = page.data;
  return (
    <PageFrame title="Workflows" viewer={viewer}>
      <Heading title="Workflows" lead="A silent error is a record that went out unseen and needed a person.">
        {workflows.length > 0 && viewer.mayEdit && (
          <LinkButton to="/setup" primary>
            Set up a workflow
          </LinkButton>
        )}
      </Heading>
      {workflows.length === 0 ? (
        <Empty title="No workflows yet" next={viewer.mayEdit && ['Set up a workflow', '/setup']}>
          It takes two files: an answer key, which says what should happen to some test records, and what your workflow
          did with them. Spreadsheets will do.
          {viewer.mayEdit || 'Ask an editor to set one up.'}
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
      <Pager {...pageLinksOf(c, page)} />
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
      <SmallWhen at={run.created_at} />
    </>
  );
}

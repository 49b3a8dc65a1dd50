import * as z from 'zod';
import type { RequestContext } from '../../routes/env.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { originOf } from '../../routes/parameters.ts';
import { arrivalsIn, sampleOf } from '../../services/connecting.ts';
import { Label } from '../../services/schemas/common.ts';
import { createToken } from '../../services/tokens.ts';
import { redirectWith } from '../common/feedback.ts';
import { parseFields } from '../common/fields.ts';
import { submit, view } from '../common/forms.ts';
import { type SentForm, Submit, TextField } from '../common/parts/form.tsx';
import { RefusalNotice } from '../common/parts/refusal.tsx';
import { Card, Notice } from '../common/parts/sections.tsx';
import { WorkflowFrame, type WorkflowInView } from '../common/parts/workflow-frame.tsx';
import { runPath, workflowPath } from '../common/paths.ts';
import { WORKFLOW_PAGE, workflowInView } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { ArrivalsCard } from './arrivals.tsx';
import { SendCard } from './send.tsx';

const Naming = z.object({ name: Label.optional() });

export function connectPages(site: Site): void {
  site.get(`${WORKFLOW_PAGE}/connect`, needs('read'), view(connectPage));
  site.post(`${WORKFLOW_PAGE}/connect`, needs('admin'), submit(connectPage, makeIngestToken));
}

async function makeIngestToken(c: RequestContext, values: URLSearchParams): Promise<Response> {
  const { db, caller, workflow } = contextOf(c);
  const { name = workflow.name } = parseFields(Naming, values);
  const { secret } = await createToken(db, caller.teamId, { name, scopes: ['ingest'] });
  return redirectWith(c, `${workflowPath(workflow.name)}/connect`, {
    title: `Made an ingest token for ${name}`,
    secrets: [
      { label: 'Ingest token', text: secret },
      { label: 'Or as the value of a header named Authorization', text: `Bearer ${secret}` },
    ],
  });
}

async function connectPage(c: RequestContext, form: SentForm): Promise<Html> {
  const at = workflowInView(c);
  const [sample, arrivals] = await Promise.all([sampleOf(contextOf(c)), arrivalsIn(contextOf(c))]);
  // The set-up ends here with `?frozen=`, which names its sample run if that was kept.
  const sampleRun = c.req.query('frozen');
  return (
    <WorkflowFrame at={at} tab="Connect">
      {sampleRun !== undefined && (
        <Notice tone="good" title="The key is frozen">
          <p>
            Connect the workflow below, and its runs will be graded as they arrive.{' '}
            {sampleRun && <a href={runPath(at.workflow, sampleRun)}>See the report on your sample run.</a>}
          </p>
        </Notice>
      )}
      <Card
        title="1. Get a token"
        lead="An ingest token can post records. It cannot see the answers or change the key."
      >
        <IngestToken at={at} form={form} />
      </Card>
      <SendCard api={`${originOf(c)}/v1${workflowPath(at.workflow)}`} sample={sample} />
      <ArrivalsCard workflow={at.workflow} arrivals={arrivals} />
      <p class="muted">
        Everything here can also be done through <a href="/docs">the API</a>.
      </p>
    </WorkflowFrame>
  );
}

function IngestToken({ at, form }: { at: WorkflowInView; form: SentForm }): Html {
  if (!at.viewer.isAdmin) return <p>Only an admin can make tokens. Ask yours to open this page and make one.</p>;
  return (
    <form method="post" action={`${workflowPath(at.workflow)}/connect`} class="stack">
      <RefusalNotice form={form} />
      <TextField
        form={form}
        name="name"
        label="Where it will be used"
        hint="Such as “n8n, support inbox”, to tell it from your other tokens. If blank, it is named after the workflow."
      />
      <Submit>Make an ingest token</Submit>
    </form>
  );
}

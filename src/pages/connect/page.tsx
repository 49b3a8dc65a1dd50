import type { Arrivals, Sample } from '../../services/connecting.ts';
import { RefusalNotice, type SentForm, Submit, TextField } from '../common/parts/form.tsx';
import { Card, Notice } from '../common/parts/sections.tsx';
import { WorkflowFrame, type WorkflowInView } from '../common/parts/workflow-frame.tsx';
import { runPath, workflowPath } from '../common/paths.ts';
import type { Html } from '../common/render.ts';
import { ArrivalsCard } from './arrivals.tsx';
import { SendCard } from './send.tsx';

interface ConnectProps {
  at: WorkflowInView;
  origin: string;
  form: SentForm;
  sample: Sample;
  arrivals: Arrivals;
  /** Set on arrival from the set-up, with the name of the sample run if it was kept. */
  frozen?: { run?: string };
}

export function ConnectPage({ at, form, origin, sample, arrivals, frozen }: ConnectProps): Html {
  return (
    <WorkflowFrame at={at} tab="Connect">
      {frozen && (
        <Notice tone="good" title="The key is frozen">
          <p>
            Connect the workflow below, and its runs will be graded as they arrive.{' '}
            {frozen.run && <a href={runPath(at.workflow, frozen.run)}>See the report on your sample run.</a>}
          </p>
        </Notice>
      )}
      <Card
        title="1. Get a token"
        lead="An ingest token can post records. It cannot see the answers or change the key."
      >
        <IngestToken at={at} form={form} />
      </Card>
      <SendCard api={`${origin}/v1${workflowPath(at.workflow)}`} sample={sample} />
      <ArrivalsCard workflow={at.workflow} arrivals={arrivals} />
      <p class="muted">
        Everything here can also be done through <a href="/docs">the API</a>.
      </p>
    </WorkflowFrame>
  );
}

function IngestToken({ at, form }: Pick<ConnectProps, 'at' | 'form'>): Html {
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

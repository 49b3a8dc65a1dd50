import type { Arrivals, Sample } from '../../services/connecting.ts';
import { Action } from '../common/parts/form.tsx';
import { Card, Notice } from '../common/parts/sections.tsx';
import { type InWorkflow, WorkflowFrame } from '../common/parts/workflow-frame.tsx';
import { runPath, workflowPath } from '../common/paths.ts';
import type { Html } from '../common/render.ts';
import { ArrivalsCard } from './arrivals.tsx';
import { SendCard } from './send.tsx';

interface ConnectProps {
  at: InWorkflow;
  origin: string;
  sample: Sample;
  arrivals: Arrivals;
  /** Set on arrival from the set-up, with the name of the sample run if it was kept. */
  frozen?: { run?: string };
}

export function ConnectPage({ at, origin, sample, arrivals, frozen }: ConnectProps): Html {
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
        <IngestToken at={at} />
      </Card>
      <SendCard api={`${origin}/v1${workflowPath(at.workflow)}`} sample={sample} />
      <ArrivalsCard workflow={at.workflow} arrivals={arrivals} />
      <p class="muted">
        Everything here can also be done through <a href="/docs">the API</a>.
      </p>
    </WorkflowFrame>
  );
}

function IngestToken({ at }: Pick<ConnectProps, 'at'>): Html {
  if (!at.viewer.isAdmin) return <p>Only an admin can make tokens. Ask yours for one with the scope ingest.</p>;
  return (
    <Action to={`${workflowPath(at.workflow)}/connect`} look="primary">
      Make an ingest token
    </Action>
  );
}

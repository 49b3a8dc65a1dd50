import { Copyable } from '../common/parts/copyable.tsx';
import { Action } from '../common/parts/form.tsx';
import { Card, Fold, Notice } from '../common/parts/sections.tsx';
import { type InWorkflow, WorkflowFrame } from '../common/parts/workflow-frame.tsx';
import { runPath, workflowPath } from '../common/paths.ts';
import type { Html } from '../common/render.ts';

interface ConnectProps {
  at: InWorkflow;
  origin: string;
  /** The fields of a run's record that its route and values are read from. */
  fields: string[];
  /** Set on arrival from the set-up, with the name of the sample run if it was kept. */
  frozen?: { run?: string };
}

export function ConnectPage({ at, origin, fields, frozen }: ConnectProps): Html {
  const api = `${origin}/v1${workflowPath(at.workflow)}`;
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
        title="1. Send each run here"
        lead={`In n8n, Zapier or Make, end the workflow with a step that POSTs all of its records as JSON. These fields are read: ${fields.join(', ')}.`}
      >
        <Copyable label="Webhook URL" text={`${api}/runs?version=v1`} />
        <small>
          Change v1 whenever you change the workflow. Add &name= and something unique, such as the execution's id:
          without a name, a run identical to an earlier one is taken for a retry.
        </small>
        <Fold title="If a model call fails">
          <p>
            Send that record too, with the route that it took and <code>scored</code> set to <code>false</code>. A run
            needs every record of the key.
          </p>
        </Fold>
        <Fold title="If your tool sends one record at a time">
          <Copyable label="Webhook URL for single records" text={`${api}/runs/RUN-NAME/records?version=v1`} />
          <p>Put a new name in place of RUN-NAME for each run. It is graded when the key's last record arrives.</p>
        </Fold>
        <Fold title="To fetch the test records, without their answers">
          <Copyable label="Inputs URL" text={`${api}/inputs`} />
        </Fold>
      </Card>
      <Card
        title="2. Give that step a token"
        lead="An ingest token can post runs. It cannot see the answers or change the key."
      >
        <IngestToken at={at} />
      </Card>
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

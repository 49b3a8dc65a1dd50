import { LIMITS } from '../../limits.ts';
import type { Delivery, Webhook } from '../../services/schemas/webhooks.ts';
import type { Tone } from '../../views/document/inline.ts';
import { withDefaults } from '../common/fields.ts';
import { Choices, PostButton, RefusalNotice, type SentForm, Submit, TextField } from '../common/parts/form.tsx';
import { Card, Fold, type PageLinks, Pager } from '../common/parts/sections.tsx';
import { Table } from '../common/parts/table.tsx';
import { Badge, When, WhoAndWhen } from '../common/parts/text.tsx';
import { WorkflowFrame, type WorkflowInView } from '../common/parts/workflow-frame.tsx';
import { workflowPath } from '../common/paths.ts';
import type { Html } from '../common/render.ts';

const EVENTS: Record<Webhook['events'][number], string> = {
  'run.graded': 'A run is graded',
  'release.failed': 'A run fails the release check',
  'round.drawn': 'Live records are drawn for checking',
  'alert.opened': 'An alert opens',
  'alert.closed': 'An alert closes',
};

const FORMATS: Record<Webhook['format'], string> = {
  slack: 'Slack',
  discord: 'Discord',
  teams: 'Microsoft Teams',
  json: 'n8n, Zapier or a script (JSON)',
};

const FAILURES: Record<NonNullable<Delivery['failure']>, string> = {
  unreachable: 'The address could not be reached.',
  timed_out: `The receiver did not answer within ${LIMITS.webhookSeconds} seconds.`,
  address_not_allowed: 'The address is not a public one, so nothing was sent.',
};

const TONES: Record<Delivery['status'], Tone> = { delivered: 'good', pending: 'warn', failed: 'bad' };

interface WebhooksProps {
  at: WorkflowInView;
  webhooks: Webhook[];
  deliveries: Delivery[];
  pages: PageLinks;
  form: SentForm;
}

export function WebhooksPage({ at, webhooks, deliveries, pages, form }: WebhooksProps): Html {
  const path = `${workflowPath(at.workflow)}/webhooks`;
  return (
    <WorkflowFrame at={at} tab="Webhooks">
      <RefusalNotice form={form} />
      {webhooks.length > 0 && (
        <Card title="Who gets told" lead="Only the host is shown, because the rest of an address can be a secret.">
          <Table
            rows={webhooks}
            columns={[
              ['Sent to', ({ host, format }) => [host, <small>{FORMATS[format]}</small>]],
              ['When', ({ events }) => events.map((type) => <div>{EVENTS[type]}</div>)],
              ['Added by', (webhook) => <WhoAndWhen of={webhook} />],
              ['Manage', ({ id }) => <Manage path={`${path}/${id}`} />],
            ]}
          />
        </Card>
      )}
      <AddWebhook path={path} form={form} />
      {deliveries.length > 0 && <Deliveries webhooks={webhooks} deliveries={deliveries} pages={pages} />}
    </WorkflowFrame>
  );
}

export function describeReply({ response_status: status, failure }: Delivery): string {
  if (failure) return FAILURES[failure];
  if (status === null) return 'There has been no reply yet.';
  const isRedirect = status >= 300 && status < 400;
  return `The receiver answered ${status}${isRedirect ? ', a redirect, which is never followed' : ''}.`;
}

function Manage({ path }: { path: string }): Html {
  return (
    <div class="stack">
      <PostButton to={`${path}/test`}>Send a test</PostButton>
      <Fold title="Delete">
        <PostButton to={`${path}/delete`} look="danger">
          Delete for good
        </PostButton>
      </Fold>
    </div>
  );
}

function AddWebhook({ path, form }: { path: string; form: SentForm }): Html {
  const filled = withDefaults(form, { format: 'slack' });
  return (
    <Card
      title="Add a webhook"
      lead="Unseen sends a sentence with the figures, and a link. It never sends a record's input."
    >
      <form method="post" action={path} class="stack">
        <Choices form={filled} name="format" type="radio" label="Where to" options={Object.entries(FORMATS)} />
        <TextField
          form={filled}
          name="url"
          label="Its address"
          hint="Paste the URL of a Slack incoming webhook, a Discord channel's webhook, a Teams workflow, or a Webhook step."
          required
        />
        <Choices form={filled} name="events" type="checkbox" label="Tell it when" options={Object.entries(EVENTS)} />
        <Submit>Add the webhook</Submit>
      </form>
    </Card>
  );
}

function Deliveries({ webhooks, deliveries, pages }: Omit<WebhooksProps, 'at' | 'form'>): Html {
  const hosts = new Map(webhooks.map(({ id, host }) => [id, host]));
  return (
    <Card
      title="Recent deliveries"
      lead={`An event that does not arrive is tried again for ${LIMITS.webhookRetryHours} hours.`}
    >
      <Table
        rows={deliveries}
        columns={[
          [
            'Event',
            ({ summary, created_at }) => [
              summary,
              <small>
                <When at={created_at} />
              </small>,
            ],
          ],
          ['Sent to', ({ webhook }) => hosts.get(webhook)],
          ['Result', (delivery) => <Result delivery={delivery} />],
        ]}
      />
      <Pager {...pages} />
    </Card>
  );
}

function Result({ delivery }: { delivery: Delivery }): Html {
  const { status, next_attempt_at: next } = delivery;
  return (
    <>
      <Badge tone={TONES[status]}>{status}</Badge>
      {status !== 'delivered' && <small>{describeReply(delivery)}</small>}
      {next && (
        <small>
          Next try: <When at={next} />
        </small>
      )}
    </>
  );
}

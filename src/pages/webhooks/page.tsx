import { LIMITS } from '../../limits.ts';
import type { RequestContext } from '../../routes/env.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import type { Webhook } from '../../services/schemas/webhooks.ts';
import { listDeliveries, listWebhooks } from '../../services/webhooks/webhooks.ts';
import { withDefaults } from '../common/fields.ts';
import { pageLinksOf, pagingOf } from '../common/paging.ts';
import { Choices, PostButton, type SentForm, Submit, TextField } from '../common/parts/form.tsx';
import { RefusalNotice } from '../common/parts/refusal.tsx';
import { Card, Fold } from '../common/parts/sections.tsx';
import { Table } from '../common/parts/table.tsx';
import { WhoAndWhen } from '../common/parts/text.tsx';
import { WorkflowFrame } from '../common/parts/workflow-frame.tsx';
import { workflowPath } from '../common/paths.ts';
import { workflowInView } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { DeliveriesCard } from './deliveries.tsx';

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

export async function webhooksPage(c: RequestContext, form: SentForm): Promise<Html> {
  const at = workflowInView(c);
  // Webhooks that are added at the same moment can pass the limit by a few.
  const { data: webhooks } = await listWebhooks(contextOf(c), { limit: 2 * LIMITS.webhooks });
  const deliveries = await listDeliveries(contextOf(c), webhooks, pagingOf(c));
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
      {deliveries.data.length > 0 && (
        <DeliveriesCard webhooks={webhooks} deliveries={deliveries.data} pages={pageLinksOf(c, deliveries)} />
      )}
    </WorkflowFrame>
  );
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

import { LIMITS } from '../../limits.ts';
import type { Delivery, Webhook } from '../../services/schemas/webhooks.ts';
import type { Tone } from '../../views/document/inline.ts';
import { Card, type PageLinks, Pager } from '../common/parts/sections.tsx';
import { Table } from '../common/parts/table.tsx';
import { Badge, SmallWhen, When } from '../common/parts/text.tsx';
import type { Html } from '../common/render.ts';

interface DeliveriesProps {
  webhooks: Webhook[];
  deliveries: Delivery[];
  pages: PageLinks;
}

const FAILURES: Record<NonNullable<Delivery['failure']>, string> = {
  unreachable: 'The address could not be reached.',
  timed_out: `The receiver did not answer within ${LIMITS.webhookSeconds} seconds.`,
  address_not_allowed: 'The address is not a public one, so nothing was sent.',
};

const TONES: Record<Delivery['status'], Tone> = { delivered: 'good', pending: 'warn', failed: 'bad' };

export function DeliveriesCard({ webhooks, deliveries, pages }: DeliveriesProps): Html {
  const hosts = new Map(webhooks.map(({ id, host }) => [id, host]));
  return (
    <Card
      title="Recent deliveries"
      lead={`An event that does not arrive is tried again for ${LIMITS.webhookRetryHours} hours.`}
    >
      <Table
        rows={deliveries}
        columns={[
          ['Event', ({ summary, created_at }) => [summary, <SmallWhen at={created_at} />]],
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

export function describeReply({ response_status: status, failure }: Delivery): string {
  if (failure) return FAILURES[failure];
  if (status === null) return 'There has been no reply yet.';
  const isRedirect = status >= 300 && status < 400;
  return `The receiver answered ${status}${isRedirect ? ', a redirect, which is never followed' : ''}.`;
}

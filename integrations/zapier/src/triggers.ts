import type { Trigger } from 'zapier-platform-core';
import { call, workflowPath } from './api.ts';
import { WORKFLOW_FIELD } from './workflows.ts';

interface Event {
  type: string;
  timestamp: string;
  data: Record<string, unknown>;
}

const EVENTS = [
  { type: 'run.graded', noun: 'Run', label: 'Run Graded', when: 'a run has been graded' },
  { type: 'release.failed', noun: 'Run', label: 'Release Check Failed', when: 'a run fails its release check' },
  { type: 'round.drawn', noun: 'Round', label: 'Round Drawn', when: 'live records are drawn to be checked' },
  { type: 'alert.opened', noun: 'Alert', label: 'Alert Opened', when: 'an alert opens on live traffic' },
  { type: 'alert.closed', noun: 'Alert', label: 'Alert Closed', when: 'an alert on live traffic closes' },
];

export const eventTriggers: Trigger[] = EVENTS.map(({ type, noun, label, when }) => {
  // Unseen keeps no list of past events to show while a Zap is being built, so this has the fields that all events share.
  const sample = {
    type,
    timestamp: '2026-03-04T09:30:00.000Z',
    workflow: 'support-triage',
    summary: `This is an example of the sentence that is sent when ${when}.`,
    url: 'https://unseen.example/workflows/support-triage',
  };
  return {
    key: type.replace('.', '_'),
    noun,
    display: { label, description: `Triggers when ${when}.` },
    operation: {
      type: 'hook',
      inputFields: [WORKFLOW_FIELD],
      performSubscribe: (z, bundle) =>
        call<object>(z, bundle, `${workflowPath(bundle)}/webhooks`, {
          method: 'POST',
          body: { url: bundle.targetUrl, events: [type] },
        }),
      async performUnsubscribe(z, bundle) {
        await call(z, bundle, `${workflowPath(bundle)}/webhooks/${bundle.subscribeData!.id}`, { method: 'DELETE' });
        return {};
      },
      perform: (_, bundle) => [flattened(bundle.cleanedRequest)],
      performList: () => [sample],
      sample,
    },
  };
});

function flattened({ data, ...event }: Event): Record<string, unknown> {
  return { ...event, ...data };
}

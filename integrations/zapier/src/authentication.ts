import type { Authentication } from 'zapier-platform-core';
import { call } from './api.ts';

export const authentication: Authentication = {
  type: 'custom',
  fields: [
    {
      key: 'address',
      label: 'Address',
      required: true,
      helpText: 'Where your Unseen runs, such as `https://unseen.example.workers.dev`.',
    },
    {
      key: 'token',
      label: 'Token',
      type: 'password',
      required: true,
      helpText:
        "From Unseen's Tokens page. Sending records takes the scope `ingest`, and triggers take `hooks`. Add `read` to pick a workflow from a list.",
    },
  ],
  test: (z, bundle) => call<object>(z, bundle, '/me'),
  connectionLabel: '{{bundle.inputData.name}}',
};

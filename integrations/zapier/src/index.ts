import { createRequire } from 'node:module';
import { defineApp, version as platformVersion } from 'zapier-platform-core';
import { authentication } from './authentication.ts';
import { sendLiveRecord, sendTestRecord } from './creates.ts';
import { eventTriggers } from './triggers.ts';
import { workflowList } from './workflows.ts';

function byKey<Part extends { key: string }>(parts: Part[]): Record<string, Part> {
  return Object.fromEntries(parts.map((part) => [part.key, part]));
}

export default defineApp({
  version: createRequire(import.meta.url)('../package.json').version,
  platformVersion,
  authentication,
  triggers: byKey([workflowList, ...eventTriggers]),
  creates: byKey([sendTestRecord, sendLiveRecord]),
});

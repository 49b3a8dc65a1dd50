import type { PlainInputField, Trigger } from 'zapier-platform-core';
import { call } from './api.ts';

interface Page {
  data: { name: string }[];
  next_cursor: string | null;
}

export const WORKFLOW_FIELD = {
  key: 'workflow',
  label: 'Workflow',
  required: true,
  dynamic: 'workflow.id.name',
  altersDynamicFields: true,
  helpText: 'If your token may not read, there is no list. Type the name as a custom value.',
} as const satisfies PlainInputField;

/** Zapier fills a list of choices from a hidden trigger. */
export const workflowList: Trigger = {
  key: 'workflow',
  noun: 'Workflow',
  display: { label: 'Workflows', description: "Lists the team's workflows.", hidden: true },
  operation: {
    async perform(z, bundle) {
      const names: string[] = [];
      let cursor: string | null = null;
      do {
        const page: Page = await call(z, bundle, '/workflows', { params: cursor ? { cursor } : {} });
        names.push(...page.data.map(({ name }) => name));
        cursor = page.next_cursor;
      } while (cursor);
      return names.map((name) => ({ id: name, name }));
    },
    sample: { id: 'support-triage', name: 'support-triage' },
  },
};

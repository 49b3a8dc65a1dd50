import type { Child } from 'hono/jsx';
import type { Baseline } from '../../../store/baselines.ts';
import { workflowPath } from '../paths.ts';
import type { Html } from '../render.ts';
import { Layout, type Viewer } from './layout.tsx';
import { Heading, Tabs } from './sections.tsx';

export interface InWorkflow {
  viewer: Viewer;
  workflow: string;
  hasKey: boolean;
  baseline: Baseline | null;
}

const TABS = {
  History: '',
  Compare: '/comparison',
  'Key gaps': '/key-gaps',
  Key: '/key',
  Connect: '/connect',
  Webhooks: '/webhooks',
  Activity: '/activity',
  Settings: '/settings',
};

interface FrameProps {
  at: InWorkflow;
  tab: keyof typeof TABS;
  children?: Child;
}

export function WorkflowFrame({ at, tab, children }: FrameProps): Html {
  const path = workflowPath(at.workflow);
  const tabs = Object.entries(TABS).filter(([name]) => name !== 'Webhooks' || at.viewer.mayHook);
  return (
    <Layout title={`${tab} · ${at.workflow}`} viewer={at.viewer}>
      <Heading title={at.workflow} trail={[['Workflows', '/']]}>
        {at.viewer.mayPost && at.hasKey && (
          <a class="button" href={`${path}/upload`}>
            Upload a run
          </a>
        )}
      </Heading>
      <Tabs label="Workflow" current={tab} links={tabs.map(([name, rest]) => [name, path + rest])} />
      {children}
    </Layout>
  );
}

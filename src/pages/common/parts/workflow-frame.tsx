import type { Child } from 'hono/jsx';
import type { Baseline } from '../../../store/baselines.ts';
import { workflowPath } from '../paths.ts';
import type { Html } from '../render.ts';
import { PageFrame, type Viewer } from './layout.tsx';
import { Heading, LinkButton, Notice, Tabs } from './sections.tsx';

export interface WorkflowInView {
  viewer: Viewer;
  workflow: string;
  hasKey: boolean;
  needsFreeze: boolean;
  baseline: Baseline | null;
}

const TABS = {
  History: '',
  Live: '/live',
  Compare: '/comparison',
  'Key gaps': '/key-gaps',
  Key: '/key',
  Connect: '/connect',
  Webhooks: '/webhooks',
  Activity: '/activity',
  Settings: '/settings',
};

interface FrameProps {
  at: WorkflowInView;
  tab: keyof typeof TABS;
  children?: Child;
}

export function WorkflowFrame({ at, tab, children }: FrameProps): Html {
  const path = workflowPath(at.workflow);
  const hidden = [!at.viewer.mayHook && 'Webhooks', !at.hasKey && 'History'];
  const tabs = Object.entries(TABS).filter(([name]) => name === tab || !hidden.includes(name));
  return (
    <PageFrame title={`${tab} · ${at.workflow}`} viewer={at.viewer}>
      <Heading title={at.workflow} trail={[['Workflows', '/']]}>
        {at.viewer.mayPost && at.hasKey && <LinkButton to={`${path}/upload`}>Upload a run</LinkButton>}
      </Heading>
      <Tabs label="Workflow" current={tab} links={tabs.map(([name, rest]) => [name, path + rest])} />
      {at.needsFreeze && (
        <Notice tone="warn" title="The key must be frozen again">
          <p>
            The settings now read it differently, and new runs are refused until then.{' '}
            <a href={`${path}/key`}>Upload the key's file again</a>, or change the settings back.
          </p>
        </Notice>
      )}
      {children}
    </PageFrame>
  );
}

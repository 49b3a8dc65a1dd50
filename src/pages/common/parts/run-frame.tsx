import type { Child } from 'hono/jsx';
import type { LinkTarget } from '../../../views/document/inline.ts';
import { addressesIn, type Query, runPath, withQuery, workflowPath } from '../paths.ts';
import type { Html } from '../render.ts';
import { PageFrame } from './layout.tsx';
import { type RunSummary, statusOf } from './run-status.tsx';
import { Heading, type Link, LinkButton, Notice, Tabs } from './sections.tsx';
import { When } from './text.tsx';
import type { WorkflowInView } from './workflow-frame.tsx';

export interface RunInView extends WorkflowInView {
  run: RunSummary;

  isOutdated: boolean;
  /** A run has no answer for a record that joined the key later, so it cannot be graded on that key. */
  keyHasGrown: boolean;
  /**
   * When the run is shown regraded, this is the `?on=` that did it, and every link to the run's pages carries it on.
   */
  on: string | null;
}

const TABS = { Report: '', Records: '/records', 'What-if': '/what-if', Share: '/shares', Manage: '/manage' };
type Tab = keyof typeof TABS;

/** A link between a run's pages stays on the key and config that are in view. */
export function pathIn(at: RunInView, rest: string, parameters: Query = {}): string {
  return withQuery(runPath(at.workflow, at.run.name) + rest, { ...parameters, on: at.on });
}

export function addressesFrom(at: RunInView): (target: LinkTarget) => string {
  return addressesIn(at.workflow, { on: at.on });
}

interface FrameProps {
  at: RunInView;
  tab: Tab;
  /** A page that is not its tab's first gives its own address, so that changing the key in view does not leave it. */
  here?: (at: RunInView) => string;
  children?: Child;
}

export function RunFrame({ at, tab, here = (other) => pathIn(other, TABS[tab]), children }: FrameProps): Html {
  const { workflow, run, viewer } = at;
  const trail: Link[] = [
    ['Workflows', '/'],
    [workflow, workflowPath(workflow)],
  ];
  const tabs = (Object.keys(TABS) as Tab[]).filter((name) =>
    name === 'Manage' ? viewer.mayEdit : name === 'Report' || run.headline,
  );
  return (
    <PageFrame title={`${tab} · ${run.name} · ${workflow}`} viewer={viewer}>
      <Heading title={`Run ${run.name}`} trail={trail} lead={<Byline at={at} />}>
        {run.headline && (
          <LinkButton to={withQuery(`${workflowPath(workflow)}/comparison`, { after: run.name })}>Compare</LinkButton>
        )}
      </Heading>
      <Tabs label="Run" current={tab} links={tabs.map((name) => [name, pathIn(at, TABS[name])])} />
      {(at.isOutdated || at.on) && run.headline && tab !== 'Manage' && <GradedOnNotice at={at} here={here} />}
      {children}
    </PageFrame>
  );
}

function Byline({ at: { run, baseline, on } }: { at: RunInView }): Html {
  return (
    <>
      {run.version && `Version ${run.version} · `}
      <When at={run.created_at} /> · by {run.created_by} {statusOf(on ? { ...run, release: null } : run, baseline)}
      {run.note && <small>{run.note}</small>}
    </>
  );
}

function GradedOnNotice({ at, here }: Required<Pick<FrameProps, 'at' | 'here'>>): Html {
  if (at.keyHasGrown && !at.on)
    return (
      <Notice tone="info" title="The key has grown since this run">
        <p>
          These figures are on the {at.run.expected} records that it had then. To test them all, run the workflow again.
        </p>
      </Notice>
    );
  const again = `Graded again, on ${at.on === 'current' ? 'the current' : 'another version of the'} key and settings`;
  return (
    <Notice tone="info" title={at.on ? again : 'The key or the settings have changed since this run'}>
      <a href={here({ ...at, on: at.on ? null : 'current' })}>
        {at.on ? 'See it as it was first graded' : 'See it graded on the current ones'}
      </a>
    </Notice>
  );
}

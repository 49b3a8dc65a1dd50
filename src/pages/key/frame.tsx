import type { Child } from 'hono/jsx';
import { WorkflowFrame, type WorkflowInView } from '../common/parts/workflow-frame.tsx';
import { withQuery, workflowPath } from '../common/paths.ts';
import type { Html } from '../common/render.ts';

type Query = Parameters<typeof withQuery>[1];

const SECTIONS = { Records: '', Versions: '/versions', Rulings: '/rulings', Upload: '/upload' };

export function keyPath({ workflow }: Pick<WorkflowInView, 'workflow'>, rest = '', query: Query = {}): string {
  return withQuery(`${workflowPath(workflow)}/key${rest}`, query);
}

/** The id goes in the query, because a browser would read the id ".." in a path as a step. */
export function keyRecordPath(at: Pick<WorkflowInView, 'workflow'>, id: string, key?: string): string {
  return keyPath(at, '/record', { id, key });
}

interface FrameProps {
  at: WorkflowInView;
  section: keyof typeof SECTIONS;
  children?: Child;
}

export function KeyFrame({ at, section, children }: FrameProps): Html {
  const sections = Object.entries(SECTIONS).filter(([name]) => name !== 'Upload' || at.viewer.mayEdit);
  return (
    <WorkflowFrame at={at} tab="Key">
      {at.hasKey && (
        <nav class="actions" aria-label="Key">
          {sections.map(([name, rest]) =>
            name === section ? <b aria-current="page">{name}</b> : <a href={keyPath(at, rest)}>{name}</a>,
          )}
        </nav>
      )}
      {children}
    </WorkflowFrame>
  );
}

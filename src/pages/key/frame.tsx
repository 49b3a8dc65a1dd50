import type { Child } from 'hono/jsx';
import { shortFingerprint } from '../../views/words/numbers.ts';
import { Notice } from '../common/parts/sections.tsx';
import { WorkflowFrame, type WorkflowInView } from '../common/parts/workflow-frame.tsx';
import type { Html } from '../common/render.ts';
import { keyPath } from './address.ts';

const SECTIONS = { Records: '', Versions: '/versions', Rulings: '/rulings', Upload: '/upload' };

interface FrameProps {
  at: WorkflowInView;
  section: keyof typeof SECTIONS;
  /** This is the fingerprint of the version in view, when that is not the current key. */
  earlier?: string;
  children?: Child;
}

export function KeyFrame({ at, section, earlier, children }: FrameProps): Html {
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
      {earlier && (
        <Notice tone="info" title={`This is an earlier version of the key, ${shortFingerprint(earlier)}`}>
          <a href={keyPath(at)}>Go to the current one</a>
        </Notice>
      )}
      {children}
    </WorkflowFrame>
  );
}

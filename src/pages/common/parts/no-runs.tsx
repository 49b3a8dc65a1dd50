import { livePath, workflowPath } from '../paths.ts';
import type { Html } from '../render.ts';
import { Empty } from './sections.tsx';
import type { WorkflowInView } from './workflow-frame.tsx';

export function NoRuns({ at }: { at: WorkflowInView }): Html {
  const path = workflowPath(at.workflow);
  return at.hasKey ? (
    <Empty title="No graded runs yet">
      <p>Run your workflow on the key's records, then upload what it did or have it send that here.</p>
      <a class="button primary" href={`${path}/connect`}>
        Connect the workflow
      </a>
    </Empty>
  ) : (
    <Empty title="No key yet">
      <p>
        Runs are graded against an answer key, so that comes first. You can upload one, or{' '}
        <a href={livePath(at.workflow)}>build one by checking past records</a>.
      </p>
      <a class="button primary" href={`${path}/key`}>
        Go to the key
      </a>
    </Empty>
  );
}

import { livePath, workflowPath } from '../paths.ts';
import type { Html } from '../render.ts';
import { Empty } from './sections.tsx';
import type { WorkflowInView } from './workflow-frame.tsx';

export function NoRuns({ at }: { at: WorkflowInView }): Html {
  const path = workflowPath(at.workflow);
  return at.hasKey ? (
    <Empty title="No graded runs yet" next={['Connect the workflow', `${path}/connect`]}>
      Run your workflow on the key's records, then upload what it did or have it send that here.
    </Empty>
  ) : (
    <Empty title="No key yet" next={['Go to the key', `${path}/key`]}>
      Runs are graded against an answer key, so that comes first. You can upload one, or{' '}
      <a href={livePath(at.workflow)}>build one by checking past records</a>.
    </Empty>
  );
}

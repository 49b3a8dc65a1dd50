import type { Child } from 'hono/jsx';
import { LIMITS } from '../../../limits.ts';
import type { Refusal } from '../../../refusal.ts';
import { PageFrame, type Viewer } from '../../common/parts/layout.tsx';
import { RefusalNotice } from '../../common/parts/refusal.tsx';
import { Empty, Heading } from '../../common/parts/sections.tsx';
import type { Html } from '../../common/render.ts';
import { type SetupStep, STEPS, stepPath } from './steps.ts';

export interface StepProps {
  viewer: Viewer;
  id: string;
  refusal?: Refusal;
}

interface FrameProps extends StepProps {
  step: SetupStep;
  nextLabel?: string;
  /** Without this, the main button leads to the next step. */
  to?: SetupStep | 'finish';
  children?: Child;
}

const TITLES: Record<SetupStep, string> = {
  files: 'Files',
  decision: 'Who sees what',
  columns: 'Columns',
  routes: 'Routes and limits',
  check: 'Dry run',
};

export function StepFrame({ viewer, id, refusal, step, nextLabel = 'Go on', to, children }: FrameProps): Html {
  const place = STEPS.indexOf(step);
  return (
    <PageFrame title={`${TITLES[step]} · Set up a workflow`} viewer={viewer}>
      <Heading
        title="Set up a workflow"
        trail={[['Workflows', '/']]}
        lead={`The workflow is made only at the end. If you stop before that, your files and answers are deleted after ${LIMITS.draftHours} hours.`}
      />
      <StepList id={id} step={step} />
      <form
        method="post"
        action={stepPath(id, step)}
        enctype="multipart/form-data"
        class="stack config"
        data-saves={step === 'files' ? undefined : ''}
      >
        <RefusalNotice form={{ refusal }} />
        {children}
        <div class="actions">
          <button type="submit" name="to" value={to ?? STEPS[place + 1]} class="primary">
            {nextLabel}
          </button>
          {(step === 'columns' || step === 'routes') && (
            <button type="submit" name="to" value={step}>
              Save, and add more
            </button>
          )}
          {place > 0 && (
            <button type="submit" name="to" value={STEPS[place - 1]}>
              Back
            </button>
          )}
        </div>
      </form>
    </PageFrame>
  );
}

function StepList({ id, step }: Pick<FrameProps, 'id' | 'step'>): Html {
  const place = STEPS.indexOf(step);
  return (
    <ol class="steps">
      {STEPS.map((each, i) => (
        <li aria-current={each === step ? 'step' : undefined}>
          {i < place ? <a href={stepPath(id, each)}>{TITLES[each]}</a> : TITLES[each]}
        </li>
      ))}
    </ol>
  );
}

export function Finished({ viewer, name, at }: { viewer: Viewer; name: string; at: string }): Html {
  return (
    <PageFrame title="Set up a workflow" viewer={viewer}>
      <Empty title={`${name} is set up`} next={['Open the workflow', at]}>
        To change any of its answers, open the workflow's Settings.
      </Empty>
    </PageFrame>
  );
}

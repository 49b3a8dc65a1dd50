import type { Child } from 'hono/jsx';
import { type Filled, Hidden, Refused } from '../../common/parts/form.tsx';
import { Layout, type Viewer } from '../../common/parts/layout.tsx';
import { Heading } from '../../common/parts/sections.tsx';
import type { Html } from '../../common/render.ts';

export interface StepProps {
  viewer: Viewer;
  form: Filled;
}

const STEPS = [
  { name: 'files', label: 'Files', fields: /^(name$|key\.|run\.)/, onward: 'Pick the columns' },
  { name: 'columns', label: 'Columns', fields: /^columns\./, onward: 'Go on to the routes' },
  { name: 'routes', label: 'Routes', fields: /^routes\./, onward: 'See the dry run' },
  { name: 'check', label: 'Dry run', fields: /^$/, onward: 'Freeze the key' },
] as const;

interface FrameProps extends StepProps {
  step: (typeof STEPS)[number]['name'];
  /** What to do here about a refusal, whose own remedy may speak of the config. */
  hint?: string;
  /** The label of a button that draws this step again, with another spare row. */
  more?: string;
  children?: Child;
}

/** The other steps' answers travel with this one's, in hidden fields. */
export function StepFrame({ viewer, form, step, hint, more, children }: FrameProps): Html {
  const place = STEPS.findIndex(({ name }) => name === step);
  const { label, fields, onward } = STEPS[place]!;
  return (
    <Layout title={`${label} · Set up a workflow`} viewer={viewer}>
      <Heading
        title="Set up a workflow"
        trail={[['Workflows', '/']]}
        lead="Nothing is stored until you freeze the key, at the end."
      />
      <ol class="steps">
        {STEPS.map((each) => (
          <li aria-current={each.name === step ? 'step' : undefined}>{each.label}</li>
        ))}
      </ol>
      <form method="post" action="/setup" enctype="multipart/form-data" class="stack">
        <Refused form={form} hint={hint} />
        {children}
        <div class="actions">
          <button type="submit" name="step" value={STEPS[place + 1]?.name ?? 'freeze'} class="primary">
            {onward}
          </button>
          {more && <Detour to={step}>{more}</Detour>}
          {place > 0 && <Detour to={STEPS[place - 1]!.name}>Back</Detour>}
        </div>
        <Hidden values={[...form.values].filter(([name]) => name !== 'step' && !fields.test(name))} />
      </form>
    </Layout>
  );
}

function Detour({ to, children }: { to: string; children?: Child }): Html {
  return (
    <button type="submit" name="step" value={to} formnovalidate>
      {children}
    </button>
  );
}

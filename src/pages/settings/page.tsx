import type { Child } from 'hono/jsx';
import { listSome, quote } from '../../engine/words.ts';
import type { Problem } from '../../refusal.ts';
import { DeleteCard } from '../common/parts/delete.tsx';
import { Hidden, RefusalNotice, type SentForm, Submit, TextArea } from '../common/parts/form.tsx';
import { Card, Fold, Notice } from '../common/parts/sections.tsx';
import { WorkflowFrame, type WorkflowInView } from '../common/parts/workflow-frame.tsx';
import { workflowPath } from '../common/paths.ts';
import type { Html } from '../common/render.ts';
import type { Answers } from '../config-form/answers.ts';
import { hasNamedRoutes } from '../config-form/config.ts';
import { DecisionCard } from '../config-form/decision.tsx';
import { CellsFold, WhereFold } from '../config-form/files.tsx';
import { pointToQuestions } from '../config-form/mentions.ts';
import { OutputsCard } from '../config-form/outputs.tsx';
import { IdCard, OtherColumnsCard } from '../config-form/records.tsx';
import { GatesCard, RoutesCard, StrictnessCard } from '../config-form/routes.tsx';

interface SettingsProps {
  at: WorkflowInView;
  answers: Answers;
  form: SentForm;
  /** Whether it was the JSON that was just refused, and not the questions. */
  sentJson: boolean;
  /** The key's answers that the settings do not allow. */
  misfits: Problem[];
}

export function SettingsPage({ at, answers, form, sentJson, misfits }: SettingsProps): Html {
  const path = workflowPath(at.workflow);
  const refusal = form.values.has('confirm') ? undefined : form.refusal;
  return (
    <WorkflowFrame at={at} tab="Settings">
      {misfits.length > 0 && (
        <Notice tone="warn" title="The key has answers that these settings do not allow">
          <p>
            They are in {listSome([...new Set(misfits.map(({ record }) => quote(record ?? '')))])}. New runs are refused
            until you add those labels or routes below, or <a href={`${path}/key`}>freeze a key</a> without them.
          </p>
        </Notice>
      )}
      <RefusalNotice
        form={{ ...form, refusal: refusal && !sentJson ? pointToQuestions(refusal, answers).refusal : refusal }}
        isAboutJson={sentJson}
      />
      {refusal?.code === 'config_changed_meanwhile' && (
        <p>
          <a href={`${path}/settings`} target="_blank" rel="noopener">
            Open the settings as they are now, in a new tab
          </a>
        </p>
      )}
      <SavingForm at={at} form={form}>
        <Questions answers={answers} />
        {at.viewer.mayEdit && (
          <div class="sticky">
            <Submit>Save the settings</Submit>
          </div>
        )}
      </SavingForm>
      <Card>
        <Fold title="Every setting, as JSON" open={sentJson}>
          <p class="muted">
            A few rare settings are only here. Saving the questions above leaves them as they are. Each is described in{' '}
            <a href="/docs">the API reference</a>.
          </p>
          <SavingForm at={at} form={form}>
            <TextArea form={form} name="config" label="Config" rows={22} required />
            {at.viewer.mayEdit && <Submit>Save the JSON</Submit>}
          </SavingForm>
        </Fold>
      </Card>
      {at.viewer.isAdmin && (
        <DeleteCard
          noun="workflow"
          name={at.workflow}
          loss="Its keys, runs, rulings and share links go with it."
          to={`${path}/delete`}
          form={form}
        />
      )}
    </WorkflowFrame>
  );
}

/** It says which config it was drawn from, so that a save cannot undo a change that its author never saw. */
function SavingForm({ at, form, children }: Pick<SettingsProps, 'at' | 'form'> & { children?: Child }): Html {
  return (
    <form method="post" action={`${workflowPath(at.workflow)}/settings`} enctype="multipart/form-data" class="config">
      <Hidden values={[['shown', form.values.get('shown')!]]} />
      <fieldset disabled={!at.viewer.mayEdit} class="stack">
        {children}
      </fieldset>
    </form>
  );
}

function Questions({ answers }: { answers: Answers }): Html {
  const form = { answers, hasKey: true };
  return (
    <>
      <DecisionCard form={form} />
      <div data-for={hasNamedRoutes(answers) ? undefined : 'field'}>
        <RoutesCard form={form} />
      </div>
      <OutputsCard form={form} />
      <GatesCard form={form} />
      <StrictnessCard form={form} />
      <IdCard form={form} />
      <OtherColumnsCard form={form} />
      <Card title="Files">
        <CellsFold form={form} />
        <WhereFold form={form} side="key" />
        <WhereFold form={form} side="predictions" />
      </Card>
    </>
  );
}

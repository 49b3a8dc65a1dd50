import type { Child } from 'hono/jsx';
import type { Config } from '../../engine/schemas/config.ts';
import { listSome, quote } from '../../engine/words.ts';
import type { Problem } from '../../refusal.ts';
import type { RequestContext } from '../../routes/env.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import type { WorkflowContext } from '../../services/context.ts';
import { misfitsOfCurrentKey } from '../../services/keys/key-fit.ts';
import { loadSetup } from '../../services/materials.ts';
import { withDefaults } from '../common/fields.ts';
import { DeleteCard, isConfirming } from '../common/parts/delete.tsx';
import { Hidden, type SentForm, Submit, TextArea } from '../common/parts/form.tsx';
import { RefusalNotice } from '../common/parts/refusal.tsx';
import { Card, Fold, Notice } from '../common/parts/sections.tsx';
import { WorkflowFrame, type WorkflowInView } from '../common/parts/workflow-frame.tsx';
import { workflowPath } from '../common/paths.ts';
import { workflowInView } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { type Answers, answersFrom } from '../config-form/answers.ts';
import { hasNamedRoutes } from '../config-form/config.ts';
import { CellsFold, WhereFold } from '../config-form/files.tsx';
import { pointToQuestions } from '../config-form/mentions.ts';
import { OutputsCard } from '../config-form/outputs.tsx';
import { withSentAnswers } from '../config-form/reading.ts';
import { IdCard, OtherColumnsCard } from '../config-form/records.tsx';
import { DecisionCard, GatesCard, RoutesCard, StrictnessCard } from '../config-form/routes.tsx';

interface FormProps {
  at: WorkflowInView;
  form: SentForm;
}

export async function settingsPage(c: RequestContext, sent: SentForm): Promise<Html> {
  const at = workflowInView(c);
  const { shown, config } = await shownConfig(contextOf(c), sent.values);
  const { listed: misfits } = await misfitsOfCurrentKey(contextOf(c));
  const answers = withSentAnswers(answersFrom(config), sent.values);
  const form = withDefaults(sent, { shown, config: JSON.stringify(config, null, 2) });
  const sentJson = sent.values.has('config');
  const path = workflowPath(at.workflow);
  const refusal = isConfirming(form) ? undefined : form.refusal;
  return (
    <WorkflowFrame at={at} tab="Settings">
      {misfits.length > 0 && <MisfitsNotice path={path} misfits={misfits} />}
      <RefusalNotice
        form={{ refusal: refusal && !sentJson ? pointToQuestions(refusal, answers).refusal : refusal }}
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
      <JsonCard at={at} form={form} open={sentJson} />
      {at.viewer.isAdmin && (
        <DeleteCard
          noun="workflow"
          name={at.workflow}
          whatGoesWithIt="Its keys, runs, rulings and share links go with it."
          to={`${path}/delete`}
          form={form}
        />
      )}
    </WorkflowFrame>
  );
}

function MisfitsNotice({ path, misfits }: { path: string; misfits: Problem[] }): Html {
  return (
    <Notice tone="warn" title="The key has answers that these settings do not allow">
      <p>
        They are in {listSome([...new Set(misfits.map(({ record }) => quote(record ?? '')))])}. New runs are refused
        until you add those labels or routes below, or <a href={`${path}/key`}>freeze a key</a> without them.
      </p>
    </Notice>
  );
}

function JsonCard({ at, form, open }: FormProps & { open: boolean }): Html {
  return (
    <Card>
      <Fold title="Every setting, as JSON" open={open}>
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
  );
}

/** The form says which config it was drawn from, so that a save cannot undo a change that its author never saw. */
function SavingForm({ at, form, children }: FormProps & { children?: Child }): Html {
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

/** A form is read against the config that it was drawn from, which may no longer be the current one. */
export async function shownConfig(
  context: WorkflowContext,
  values: URLSearchParams,
): Promise<{ shown: string; config: Config }> {
  const shown = values.get('shown') ?? context.workflow.config;
  return { shown, config: (await loadSetup(context, shown)).config };
}

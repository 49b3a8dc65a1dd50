import { DeleteCard } from '../common/parts/delete.tsx';
import { type Filled, Refused, Submit, TextArea } from '../common/parts/form.tsx';
import { Card, Notice } from '../common/parts/sections.tsx';
import { type InWorkflow, WorkflowFrame } from '../common/parts/workflow-frame.tsx';
import { workflowPath } from '../common/paths.ts';
import type { Html } from '../common/render.ts';

export function SettingsPage({ at, form, saved }: { at: InWorkflow; form: Filled; saved: boolean }): Html {
  const path = workflowPath(at.workflow);
  return (
    <WorkflowFrame at={at} tab="Settings">
      {saved && <Notice tone="good" title="The config is saved. New runs are graded with it." />}
      <Card
        title="Config"
        lead={
          <>
            Where each field is, what each route means, and how records are judged. Earlier runs keep the config that
            graded them. Every setting is in <a href="/docs">the API reference</a>.
          </>
        }
      >
        {at.viewer.mayEdit ? (
          <form method="post" action={`${path}/settings`} enctype="multipart/form-data" class="stack">
            {!form.values.has('confirm') && <Refused form={form} />}
            <TextArea form={form} name="config" label="As JSON" rows={22} required />
            <Submit>Save the config</Submit>
          </form>
        ) : (
          <pre class="input">{form.values.get('config')}</pre>
        )}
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

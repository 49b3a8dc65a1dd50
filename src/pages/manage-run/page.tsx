import type { RequestContext } from '../../routes/env.ts';
import { isChosenBy } from '../../services/runs/baseline.ts';
import { withDefaults } from '../common/fields.ts';
import { DeleteCard, isConfirming } from '../common/parts/delete.tsx';
import { PostButton, type SentForm, Submit, TextArea, TextField } from '../common/parts/form.tsx';
import { RefusalNotice } from '../common/parts/refusal.tsx';
import { pathIn, RunFrame, type RunInView } from '../common/parts/run-frame.tsx';
import { Card, Notice } from '../common/parts/sections.tsx';
import { runInView } from '../common/place.ts';
import type { Html } from '../common/render.ts';

export async function managePage(c: RequestContext, sent: SentForm): Promise<Html> {
  const { at } = await runInView(c);
  const { run, viewer } = at;
  const form = withDefaults(sent, { version: run.version, note: run.note });
  return (
    <RunFrame at={at} tab="Manage">
      {!isConfirming(form) && <RefusalNotice form={form} />}
      {run.headline && run.discarded === null && <Baseline at={at} />}
      <Card title="Version and note" lead="Runs of one version count as repeats of the same workflow.">
        <form method="post" action={pathIn(at, '/manage')} class="stack">
          <TextField
            form={form}
            name="version"
            label="Version"
            hint={run.headline ? undefined : 'Records that are still to come may carry the old version or the new one.'}
          />
          <TextArea form={form} name="note" label="Note" rows={2} />
          <Submit look="secondary">Save</Submit>
        </form>
      </Card>
      <BaselineAtRisk at={at} />
      {run.headline && <Discard at={at} form={form} />}
      {(viewer.isAdmin || !run.headline) && (
        <DeleteCard
          noun="run"
          name={run.name}
          whatGoesWithIt={`Its records and share links go with it${at.baseline?.run === run.name ? ', and the workflow is left with no baseline' : ''}.`}
          to={pathIn(at, '/delete')}
          form={form}
        />
      )}
    </RunFrame>
  );
}

function Baseline({ at }: { at: RunInView }): Html {
  return (
    <Card
      title="Baseline"
      lead="The baseline is what you have released. Changes are compared with it unless you say otherwise. To use all the runs of a version, choose it under History."
    >
      {at.baseline?.run === at.run.name ? (
        <p>This run is the baseline.</p>
      ) : (
        <PostButton to={pathIn(at, '/baseline')}>Make this the baseline</PostButton>
      )}
    </Card>
  );
}

function BaselineAtRisk({ at: { run, baseline } }: { at: RunInView }): Html | null {
  if (!run.headline || !isChosenBy(run, baseline)) return null;
  if (baseline?.run)
    return (
      <Notice tone="warn" title="This run is the baseline">
        <p>
          Changes are compared with it even when it is discarded. If it is deleted, they have nothing to be compared
          with, and a release check that relies on the baseline stops working. Choose another baseline first.
        </p>
      </Notice>
    );
  return (
    <Notice tone="warn" title={`This run is of the baseline version, ${run.version}`}>
      <p>
        If it is discarded, deleted or given another version, changes are compared with that version's other runs. With
        none left, every comparison with the baseline fails.
      </p>
    </Notice>
  );
}

function Discard({ at, form }: { at: RunInView; form: SentForm }): Html {
  if (at.run.discarded !== null)
    return (
      <Card title="Discarded" lead={at.run.discarded}>
        <PostButton to={pathIn(at, '/restore')}>Restore the run</PostButton>
      </Card>
    );
  return (
    <Card
      title="Discard"
      lead="For a run that was not a fair test. It stays in the history, marked, and is left out of its version's figures. You can restore it."
    >
      <form method="post" action={pathIn(at, '/discard')} class="inline">
        <TextField form={form} name="reason" label="Reason" required />
        <button type="submit">Discard the run</button>
      </form>
    </Card>
  );
}

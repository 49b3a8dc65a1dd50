import { FileField } from '../common/parts/file-field.tsx';
import { RefusalNotice, type SentForm, TextField } from '../common/parts/form.tsx';
import { Card } from '../common/parts/sections.tsx';
import { DryRun, type FileSummary, StoreOrTry } from '../common/parts/understood.tsx';
import { WorkflowFrame, type WorkflowInView } from '../common/parts/workflow-frame.tsx';
import type { Html } from '../common/render.ts';
import { OnlyKeyed } from './only-keyed.tsx';

interface UploadProps {
  at: WorkflowInView;
  form: SentForm;
  tried?: FileSummary & { summary: string | null };
}

export function UploadPage({ at, form, tried }: UploadProps): Html {
  return (
    <WorkflowFrame at={at} tab="History">
      <Card title="Upload a run" lead="What the workflow did with every record of the key. It is graded at once.">
        <form method="post" enctype="multipart/form-data" class="stack">
          <RefusalNotice form={form} />
          {tried && <DryRun reading={tried}>{tried.summary}</DryRun>}
          <FileField
            form={form}
            name="run"
            label="Run"
            hint="CSV, Excel, JSON or an n8n export, with the same columns as when the workflow was set up."
          />
          <div class="columns">
            <TextField form={form} name="name" label="Name" hint="Leave it blank, and the run is given one." />
            <TextField
              form={form}
              name="version"
              label="Version"
              hint="The same for every run of an unchanged workflow."
            />
          </div>
          <OnlyKeyed form={form} />
          <StoreOrTry>Grade the run</StoreOrTry>
        </form>
      </Card>
    </WorkflowFrame>
  );
}

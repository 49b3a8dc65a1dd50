import * as z from 'zod';
import { putsHeadlineInDoubt } from '../engine/report/usable.ts';
import type { RequestContext } from '../routes/env.ts';
import { contextOf } from '../routes/middleware/access.ts';
import { postRun, tryRun } from '../services/runs/post-run.ts';
import { Name } from '../services/schemas/common.ts';
import type { RunDryRun } from '../services/schemas/runs.ts';
import { readThisFirstNotice } from '../views/sections.ts';
import { type Feedback, redirectWith } from './common/feedback.ts';
import { parseFields } from './common/fields.ts';
import { type FormWithFiles, submitFiles } from './common/files.ts';
import { view } from './common/forms.ts';
import { Blocks } from './common/parts/blocks.tsx';
import { FileField, OnlyKeyed } from './common/parts/file-field.tsx';
import { type SentForm, TextField } from './common/parts/form.tsx';
import { RefusalNotice } from './common/parts/refusal.tsx';
import { Card, Notice } from './common/parts/sections.tsx';
import { WhatWasRead } from './common/parts/what-was-read.tsx';
import { WorkflowFrame } from './common/parts/workflow-frame.tsx';
import { runPath } from './common/paths.ts';
import { WORKFLOW_PAGE, workflowInView } from './common/place.ts';
import type { Html } from './common/render.ts';
import { show } from './common/respond.tsx';
import { needs } from './common/session.ts';
import type { Site } from './site.ts';

const Naming = z.object({ name: Name.optional(), version: Name.optional() });

const REPEATED: Feedback = {
  tone: 'warn',
  title: 'This is not a new run',
  text: 'The same records were already stored as the run below, so nothing was added. If the workflow really ran again and did the same, upload the file under a new name.',
};

export function uploadPages(site: Site): void {
  site.get(`${WORKFLOW_PAGE}/upload`, needs('ingest'), view(uploadPage));
  site.post(`${WORKFLOW_PAGE}/upload`, needs('ingest'), submitFiles(uploadPage, gradeOrTry));
}

async function gradeOrTry(c: RequestContext, { values, upload }: FormWithFiles): Promise<Response> {
  const context = contextOf(c);
  const posting = { ...parseFields(Naming, values), onlyKeyed: values.has('only_keyed') };
  if (values.has('dry_run')) return show(c, uploadPage(c, { values }, await tryRun(context, upload('run'), posting)));
  const { run, created } = await postRun(context, upload('run'), posting);
  const path = runPath(context.workflow.name, run.name);
  return created ? c.redirect(path, 303) : redirectWith(c, path, REPEATED);
}

function uploadPage(c: RequestContext, form: SentForm, tried?: RunDryRun): Html {
  return (
    <WorkflowFrame at={workflowInView(c)} tab="History">
      <Card title="Upload a run" lead="What the workflow did with every record of the key. It is graded at once.">
        <form method="post" enctype="multipart/form-data" class="stack">
          <RefusalNotice form={form} />
          {tried && <DryRun tried={tried} />}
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
          <div class="actions">
            <button type="submit" class="primary">
              Grade the run
            </button>
            <button type="submit" name="dry_run" value="true">
              Try without storing
            </button>
          </div>
        </form>
      </Card>
    </WorkflowFrame>
  );
}

function DryRun({ tried }: { tried: RunDryRun }): Html {
  return (
    <Notice tone="info" title="The file is fine. Nothing has been stored yet.">
      <Blocks of={readThisFirstNotice(tried.warnings)} />
      <p>{tried.summary}</p>
      <WhatWasRead
        reading={{ ...tried, warnings: tried.warnings.filter((warning) => !putsHeadlineInDoubt(warning)) }}
      />
    </Notice>
  );
}

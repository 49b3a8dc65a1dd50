import { plural } from '../../engine/words.ts';
import type { KeyDryRun } from '../../services/schemas/keys.ts';
import { FileField } from '../common/parts/file-field.tsx';
import { Choices, Hidden, RefusalNotice, type SentForm, TextField } from '../common/parts/form.tsx';
import { Card, Empty, Fold, Notice } from '../common/parts/sections.tsx';
import { Messages } from '../common/parts/text.tsx';
import { WhatWasRead } from '../common/parts/understood.tsx';
import type { WorkflowInView } from '../common/parts/workflow-frame.tsx';
import type { Html } from '../common/render.ts';
import { ChangePreview } from './differences.tsx';
import { KeyFrame, keyPath } from './frame.tsx';

export type KeyPreview = KeyDryRun & { needsReason: boolean };

interface UploadProps {
  at: WorkflowInView;
  form: SentForm;
  basedOn: string | undefined;
  preview?: KeyPreview;
}

const CONTENTS = [
  ['some', 'Some records', 'New ones are added, and ones that the key has are corrected. The others stay.'],
  ['all', 'The whole key', 'Records that are not in the file are removed.'],
] as const;

export function KeyUploadPage({ at, form, basedOn, preview }: UploadProps): Html {
  if (!at.viewer.mayEdit)
    return (
      <KeyFrame at={at} section="Upload">
        <Empty title={at.hasKey ? 'It takes an editor to change the key' : 'No key has been frozen yet'} />
      </KeyFrame>
    );
  return (
    <KeyFrame at={at} section="Upload">
      <form method="post" action={keyPath(at, '/upload')} enctype="multipart/form-data" class="stack">
        <RefusalNotice form={form} />
        <Hidden values={basedOn ? [['based_on', basedOn]] : []} />
        {preview && <WhatWouldChange at={at} form={form} preview={preview} />}
        <Card
          title={preview ? 'The file' : 'Upload answers'}
          lead={preview ? undefined : 'You will see what would change before anything is stored.'}
        >
          <FileField form={form} name="key" label="Answer key" hint="CSV, Excel or JSON, with the key's columns." />
          {at.hasKey && (
            <Choices
              form={form}
              type="radio"
              name="contents"
              label="What is in the file?"
              options={CONTENTS}
              required
            />
          )}
          <div class="actions">
            <button type="submit" class={preview ? undefined : 'primary'} formnovalidate={preview !== undefined}>
              Show what would change
            </button>
          </div>
        </Card>
      </form>
    </KeyFrame>
  );
}

function WhatWouldChange({ at, form, preview }: Pick<UploadProps, 'at' | 'form'> & { preview: KeyPreview }): Html {
  const { removed } = preview.changes;
  return (
    <Card title="What would change" lead="Nothing has been stored yet. Earlier runs keep the version that graded them.">
      {removed.length > 0 && (
        <Notice tone="warn" title={`${plural(removed.length, 'record')} would be removed`}>
          <p>If the file is only part of the key, choose "Some records" below.</p>
        </Notice>
      )}
      <Messages tone="warn" title="Check this" of={preview.warnings} />
      <ChangePreview {...preview} />
      <Fold title="How the file was read">
        <WhatWasRead reading={{ ...preview, warnings: [] }} />
      </Fold>
      {at.hasKey && (
        <TextField
          form={form}
          name="reason"
          label="Reason"
          hint="For whoever reads the key's history."
          required={preview.needsReason}
        />
      )}
      <div class="actions">
        <button type="submit" class="primary" name="seen" value={preview.fingerprint}>
          Freeze this version
        </button>
      </div>
    </Card>
  );
}

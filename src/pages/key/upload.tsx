import * as z from 'zod';
import { plural } from '../../engine/words.ts';
import { changesKey } from '../../routes/admission/weights.ts';
import type { RequestContext } from '../../routes/env.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { freezeKey } from '../../services/keys/freeze.ts';
import { previewKey } from '../../services/keys/preview.ts';
import { Reference, Remark } from '../../services/schemas/common.ts';
import type { KeyDryRun } from '../../services/schemas/keys.ts';
import { redirectWith } from '../common/feedback.ts';
import { parseFields } from '../common/fields.ts';
import { type FormWithFiles, submitFiles } from '../common/files.ts';
import { view } from '../common/forms.ts';
import { FileField } from '../common/parts/file-field.tsx';
import { Choices, Hidden, type SentForm, TextField } from '../common/parts/form.tsx';
import { RefusalNotice } from '../common/parts/refusal.tsx';
import { Card, Empty, Fold, Notice } from '../common/parts/sections.tsx';
import { Messages } from '../common/parts/text.tsx';
import { WhatWasRead } from '../common/parts/what-was-read.tsx';
import type { WorkflowInView } from '../common/parts/workflow-frame.tsx';
import { workflowInView } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { show } from '../common/respond.tsx';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { KEY_PAGE, keyPath } from './address.ts';
import { ChangePreview, describeChanges } from './differences.tsx';
import { KeyFrame } from './frame.tsx';

const Sent = z.object({
  contents: z.enum(['some', 'all']).default('some'),
  reason: Remark.optional(),
  based_on: Reference.optional(),
  /** The button under a preview sends the fingerprint of the key that it showed. */
  seen: z.string().optional(),
});

export function keyUploadPages(site: Site): void {
  site.get(`${KEY_PAGE}/upload`, needs('edit'), view(keyUploadPage));
  site.post(`${KEY_PAGE}/upload`, needs('edit', changesKey), submitFiles(keyUploadPage, previewOrFreeze));
}

/** Only the very key that was previewed is frozen. If the file or the key has changed since, it is previewed again. */
async function previewOrFreeze(c: RequestContext, { values, upload }: FormWithFiles): Promise<Response> {
  const context = contextOf(c);
  const { contents, seen, ...edit } = parseFields(Sent, values);
  const options = { ...edit, add: contents === 'some' };
  const preview = await previewKey(context, upload('key'), options);
  if (seen !== preview.fingerprint || (preview.needsReason && !edit.reason))
    return show(c, keyUploadPage(c, { values }, preview));
  const { key, created } = await freezeKey(context, upload('key'), options);
  const feedback = created
    ? { title: 'The key is frozen', text: describeChanges(key.changes) }
    : { title: 'The key has the same answers as before' };
  return redirectWith(c, keyPath(workflowInView(c)), feedback);
}

type KeyPreview = KeyDryRun & { needsReason: boolean };

const CONTENTS = [
  ['some', 'Some records', 'New ones are added, and ones that the key has are corrected. The others stay.'],
  ['all', 'The whole key', 'Records that are not in the file are removed.'],
] as const;

export function keyUploadPage(c: RequestContext, form: SentForm, preview?: KeyPreview): Html {
  const at = workflowInView(c);
  const current = contextOf(c).workflow.key?.fingerprint;
  // Someone who has been told of another person's change sees it in their next preview, and may then replace it.
  const basedOn = form.refusal?.code === 'edit_conflict' ? current : (form.values.get('based_on') ?? current);
  if (!at.viewer.mayEdit)
    return (
      <KeyFrame at={at} section="Upload">
        <Empty title={at.hasKey ? 'Only an editor can change the key' : 'No key has been frozen yet'} />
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

function WhatWouldChange({ at, form, preview }: { at: WorkflowInView; form: SentForm; preview: KeyPreview }): Html {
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

import * as z from 'zod';
import { changesKey } from '../../routes/admission/weights.ts';
import type { RequestContext } from '../../routes/env.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { freezeKey } from '../../services/keys/freeze.ts';
import { previewKey } from '../../services/keys/preview.ts';
import { Reference, Remark } from '../../services/schemas/common.ts';
import { redirectWith } from '../common/feedback.ts';
import { parseFields } from '../common/fields.ts';
import { type FormWithFiles, submitFiles } from '../common/files.ts';
import { view } from '../common/forms.ts';
import type { SentForm } from '../common/parts/form.tsx';
import { WORKFLOW_PAGE, workflowInView } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { show } from '../common/respond.tsx';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { describeChanges } from './differences.tsx';
import { keyPath } from './frame.tsx';
import { type KeyPreview, KeyUploadPage } from './upload.tsx';

const Sent = z.object({
  contents: z.enum(['some', 'all']).default('some'),
  reason: Remark.optional(),
  based_on: Reference.optional(),
  /** The fingerprint of the key whose preview was agreed to. */
  seen: z.string().optional(),
});

export function uploadKeyPages(site: Site): void {
  site.get(`${WORKFLOW_PAGE}/key/upload`, needs('edit'), view(upload));
  site.post(`${WORKFLOW_PAGE}/key/upload`, needs('edit', changesKey), submitFiles(upload, previewOrFreeze));
}

export function upload(c: RequestContext, form: SentForm, preview?: KeyPreview): Html {
  const current = contextOf(c).workflow.key?.fingerprint;
  // Someone who has been told of another person's change sees it in their next preview, and may then replace it.
  const basedOn = form.refusal?.code === 'edit_conflict' ? current : (form.values.get('based_on') ?? current);
  return <KeyUploadPage at={workflowInView(c)} form={form} basedOn={basedOn} preview={preview} />;
}

/** Only the very key that was previewed is frozen. If the file or the key has changed since, it is previewed again. */
async function previewOrFreeze(c: RequestContext, { values, upload: fileIn }: FormWithFiles): Promise<Response> {
  const context = contextOf(c);
  const { contents, seen, ...edit } = parseFields(Sent, values);
  const options = { ...edit, add: contents === 'some' };
  const preview = await previewKey(context, fileIn('key'), options);
  if (seen !== preview.fingerprint || (preview.needsReason && !edit.reason))
    return show(c, upload(c, { values }, preview));
  const { key, created } = await freezeKey(context, fileIn('key'), options);
  const feedback = created
    ? { title: 'The key is frozen', text: describeChanges(key.changes) }
    : { title: 'The key has the same answers as before' };
  return redirectWith(c, keyPath(workflowInView(c)), feedback);
}

import * as z from 'zod';
import { changesKey } from '../../routes/admission/weights.ts';
import type { RequestContext } from '../../routes/env.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { changesBetween } from '../../services/keys/changes.ts';
import { restoreKey } from '../../services/keys/restore.ts';
import { findVersion } from '../../services/keys/versions.ts';
import { Reference, Remark } from '../../services/schemas/common.ts';
import { shortFingerprint } from '../../views/words/numbers.ts';
import { redirectWith } from '../common/feedback.ts';
import { parseFields } from '../common/fields.ts';
import { submit, view } from '../common/forms.ts';
import { Hidden, type SentForm, Submit, TextField } from '../common/parts/form.tsx';
import { RefusalNotice } from '../common/parts/refusal.tsx';
import { Card } from '../common/parts/sections.tsx';
import { workflowInView } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { askedOfKey, KEY_PAGE, keyPath } from './address.ts';
import { ChangePreview, describeChanges } from './differences.tsx';
import { KeyFrame } from './frame.tsx';

const Restoring = z.object({ reason: Remark, based_on: Reference });

export function restorePages(site: Site): void {
  site.get(`${KEY_PAGE}/restore`, needs('edit'), view(restorePage));
  site.post(`${KEY_PAGE}/restore`, needs('edit', changesKey), submit(restorePage, restore));
}

async function restore(c: RequestContext, values: URLSearchParams): Promise<Response> {
  const { key, created } = await restoreKey(contextOf(c), askedOfKey(c).key, parseFields(Restoring, values));
  const feedback = created
    ? { title: 'The version is restored', text: describeChanges(key.changes) }
    : { title: 'The key already has those answers' };
  return redirectWith(c, keyPath(workflowInView(c), '/versions'), feedback);
}

async function restorePage(c: RequestContext, form: SentForm): Promise<Html> {
  const current = await findVersion(contextOf(c), 'current');
  const wanted = await findVersion(contextOf(c), askedOfKey(c).key);
  const preview = await changesBetween(contextOf(c), current, wanted);
  return (
    <KeyFrame at={workflowInView(c)} section="Versions">
      <Card
        title={`Restore key ${shortFingerprint(wanted.fingerprint)}`}
        lead="This is what would change in the current key. A record that was erased stays out."
      >
        <form method="post" class="stack">
          <RefusalNotice form={form} />
          <ChangePreview {...preview} />
          <Hidden values={[['based_on', current.fingerprint]]} />
          <TextField form={form} name="reason" label="Reason" hint="For whoever reads the key's history." required />
          <Submit>Restore this version</Submit>
        </form>
      </Card>
    </KeyFrame>
  );
}

import * as z from 'zod';
import { changesKey } from '../../routes/admission/weights.ts';
import type { RequestContext } from '../../routes/env.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { numeric } from '../../routes/parameters.ts';
import { currentKey } from '../../services/context.ts';
import { changesBetween, changesIn } from '../../services/keys/changes.ts';
import { describeKey, listKeys } from '../../services/keys/keys.ts';
import { restoreKey } from '../../services/keys/restore.ts';
import { findVersion, findVersionNumbered } from '../../services/keys/versions.ts';
import { cursorNumber } from '../../services/paging.ts';
import { Reference, Remark } from '../../services/schemas/common.ts';
import { redirectWith } from '../common/feedback.ts';
import { parseFields, queryOf } from '../common/fields.ts';
import { submit, view } from '../common/forms.ts';
import { pageLinksOf, pagingOf } from '../common/paging.ts';
import type { SentForm } from '../common/parts/form.tsx';
import { WORKFLOW_PAGE, workflowInView } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { describeChanges } from './differences.tsx';
import { keyPath } from './frame.tsx';
import { RestorePage, VersionPage, VersionsPage } from './versions.tsx';

const ByNumber = z.object({ number: numeric(z.int32().min(1)).optional() });
const ByKey = z.object({ key: Reference.default('current') });
const Restoring = z.object({ reason: Remark, based_on: Reference });

export function versionPages(site: Site): void {
  site.get(`${WORKFLOW_PAGE}/key/versions`, needs('read'), view(versions));
  site.get(`${WORKFLOW_PAGE}/key/version`, needs('read'), view(version));
  site.get(`${WORKFLOW_PAGE}/key/restore`, needs('edit'), view(restoring));
  site.post(`${WORKFLOW_PAGE}/key/restore`, needs('edit', changesKey), submit(restoring, restore));
}

async function versions(c: RequestContext): Promise<Html> {
  const context = contextOf(c);
  const { sequence: current } = currentKey(context);
  // Versions are numbered with no gaps, and a cursor is the number after its page's first.
  const before = Math.min(cursorNumber(pagingOf(c)) ?? Infinity, current + 1);
  const page = await listKeys(context, pagingOf(c), before);
  const numbered = page.data.map((each, i) => ({ ...each, number: before - 1 - i }));
  return <VersionsPage at={workflowInView(c)} versions={numbered} current={current} pages={pageLinksOf(c, page)} />;
}

async function version(c: RequestContext): Promise<Html> {
  const context = contextOf(c);
  const current = currentKey(context);
  const { number = current.sequence } = parseFields(ByNumber, queryOf(c));
  const found = await findVersionNumbered(context, number);
  const page = await changesIn(context, found, pagingOf(c));
  return (
    <VersionPage
      at={workflowInView(c)}
      version={{ ...describeKey(found), number }}
      isCurrent={found.fingerprint === current.fingerprint}
      changes={page.data}
      pages={pageLinksOf(c, page)}
    />
  );
}

async function restoring(c: RequestContext, form: SentForm): Promise<Html> {
  const context = contextOf(c);
  const [current, wanted] = [
    await findVersion(context, 'current'),
    await findVersion(context, parseFields(ByKey, queryOf(c)).key),
  ];
  const preview = await changesBetween(context, current, wanted);
  return (
    <RestorePage
      at={workflowInView(c)}
      wanted={wanted.fingerprint}
      current={current.fingerprint}
      preview={preview}
      form={form}
    />
  );
}

async function restore(c: RequestContext, values: URLSearchParams): Promise<Response> {
  const { key, created } = await restoreKey(
    contextOf(c),
    parseFields(ByKey, queryOf(c)).key,
    parseFields(Restoring, values),
  );
  const feedback = created
    ? { title: 'The version is restored', text: describeChanges(key.changes) }
    : { title: 'The key already has those answers' };
  return redirectWith(c, keyPath(workflowInView(c), '/versions'), feedback);
}

import * as z from 'zod';
import { validate } from '../../intake/validate.ts';
import { Refusal } from '../../refusal.ts';
import { changesKey } from '../../routes/admission/weights.ts';
import type { RequestContext } from '../../routes/env.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { streamOf } from '../../routes/renderings.ts';
import { currentKey } from '../../services/context.ts';
import { keyAsCsv } from '../../services/keys/download.ts';
import { eraseRecord } from '../../services/keys/erase.ts';
import { describeKey } from '../../services/keys/keys.ts';
import { getAnswer, searchAnswers } from '../../services/keys/records.ts';
import { listRulings, recordRulings } from '../../services/keys/rulings.ts';
import { findVersion } from '../../services/keys/versions.ts';
import { Reference, Remark } from '../../services/schemas/common.ts';
import { RecordId, RulingBatch } from '../../services/schemas/keys.ts';
import { download } from '../common/download.ts';
import { redirectWith } from '../common/feedback.ts';
import { parseFields, queryOf, requireConfirmed } from '../common/fields.ts';
import { submit, view } from '../common/forms.ts';
import { PAGE_ROWS, pageLinksOf, pagingOf } from '../common/paging.ts';
import type { SentForm } from '../common/parts/form.tsx';
import { WORKFLOW_PAGE, workflowInView } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { needs } from '../common/session.ts';
import { currentAnswer, rulingsIn } from '../record/answers.ts';
import { joinGrids } from '../record/grid.tsx';
import type { Site } from '../site.ts';
import { keyPath, keyRecordPath } from './frame.tsx';
import { KeyRecordPage } from './record.tsx';
import { KeyRecordsPage } from './records.tsx';
import { RulingsPage } from './rulings.tsx';
import { upload, uploadKeyPages } from './upload-handlers.tsx';
import { versionPages } from './version-handlers.tsx';

const KEY = `${WORKFLOW_PAGE}/key`;

const Asked = z.object({
  key: Reference.default('current'),
  q: Remark.default(''),
  id: RecordId.optional(),
  /** The key to show a record in, if the current one no longer has it. */
  or: Reference.optional(),
});

export function keyPages(site: Site): void {
  site.get(KEY, needs('read'), view(records));
  site.get(`${KEY}.csv`, needs('read'), async (c) => {
    const context = contextOf(c);
    return download(c, `${context.workflow.name} key.csv`, await streamOf(keyAsCsv(context, asked(c).key)));
  });

  site.get(`${KEY}/record`, needs('read'), view(record));
  site.post(`${KEY}/record`, needs('edit', changesKey), submit(record, correct));
  site.post(`${KEY}/erase`, needs('admin', changesKey), submit(record, erase));

  site.get(`${KEY}/rulings`, needs('read'), view(rulings));
  site.post(`${KEY}/rulings`, needs('edit', changesKey), submit(rulings, listAgain));

  uploadKeyPages(site);
  versionPages(site);
}

async function records(c: RequestContext, form: SentForm): Promise<Html> {
  const context = contextOf(c);
  if (!context.workflow.key) return upload(c, form);
  const { key, q } = asked(c);
  const version = await findVersion(context, key);
  const found = await searchAnswers(context, version, q, pagingOf(c));
  const shown = { version: describeKey(version), earlier: ifEarlier(c, key), found, pages: pageLinksOf(c, found) };
  return <KeyRecordsPage at={workflowInView(c)} {...shown} form={{ values: queryOf(c) }} />;
}

async function record(c: RequestContext, form: SentForm): Promise<Html> {
  const [context, at] = [contextOf(c), workflowInView(c)];
  const { id = '', key: named, or } = asked(c);
  const current = await currentAnswer(context, id).catch(unlessKeyNeedsFreezing);
  const key = current || !or ? named : or;
  const earlier = ifEarlier(c, key);
  const [answer, made] = await Promise.all([
    getAnswer(context, key, id),
    listRulings(context, { limit: PAGE_ROWS }, id),
  ]);
  const editable = at.viewer.mayEdit && !earlier ? current : undefined;
  return <KeyRecordPage at={at} earlier={earlier} answer={answer} current={editable} rulings={made} form={form} />;
}

async function correct(c: RequestContext, values: URLSearchParams): Promise<Response> {
  joinGrids(values);
  const { id = '' } = asked(c);
  const batch = validate(
    RulingBatch,
    { rulings: rulingsIn(values, id), based_on: values.get('based_on') ?? '' },
    'correction',
  );
  await recordRulings(contextOf(c), batch.rulings, batch.based_on ?? undefined);
  return redirectWith(c, keyRecordPath(workflowInView(c), id), { title: 'Your correction is saved' });
}

async function erase(c: RequestContext, values: URLSearchParams): Promise<Response> {
  const { id = '' } = asked(c);
  requireConfirmed(values, id);
  await eraseRecord(contextOf(c), id);
  const text = `Take ${id} out of your own sheet too, or uploading the sheet will add it again.`;
  return redirectWith(c, keyPath(workflowInView(c)), { title: 'The record is erased', text });
}

async function rulings(c: RequestContext, form: SentForm): Promise<Html> {
  const page = await listRulings(contextOf(c), pagingOf(c), asked(c).id);
  return <RulingsPage at={workflowInView(c)} rulings={page.data} pages={pageLinksOf(c, page)} form={form} />;
}

/** A value that was rejected becomes undecided, which changes no answer. */
async function listAgain(c: RequestContext, values: URLSearchParams): Promise<Response> {
  const batch = validate(RulingBatch, { rulings: [{ ...Object.fromEntries(values), ruling: 'pending' }] }, 'ruling');
  await recordRulings(contextOf(c), batch.rulings);
  return redirectWith(c, keyPath(workflowInView(c), '/rulings'), { title: 'It is listed among the key gaps again' });
}

function asked(c: RequestContext): z.infer<typeof Asked> {
  return parseFields(Asked, queryOf(c));
}

function ifEarlier(c: RequestContext, key: string): string | undefined {
  return key === 'current' || key === currentKey(contextOf(c)).fingerprint ? undefined : key;
}

/** Such a key cannot be corrected, but it can still be read, and its records erased. */
function unlessKeyNeedsFreezing(error: unknown): undefined {
  if (error instanceof Refusal && error.code === 'key_read_differently') return undefined;
  throw error;
}

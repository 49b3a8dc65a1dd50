import { Refusal } from '../../refusal.ts';
import { changesKey } from '../../routes/admission/weights.ts';
import type { RequestContext } from '../../routes/env.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { eraseRecord } from '../../services/keys/erase.ts';
import { getKeyRecord } from '../../services/keys/records.ts';
import { listRulings } from '../../services/keys/rulings.ts';
import { CorrectionCard, saveCorrection } from '../answer-form/correction.tsx';
import { currentAnswer } from '../answer-form/fields.ts';
import { redirectWith } from '../common/feedback.ts';
import { submit, view } from '../common/forms.ts';
import { PAGE_ROWS } from '../common/paging.ts';
import { ConfirmForm, isConfirming, requireConfirmed } from '../common/parts/delete.tsx';
import type { SentForm } from '../common/parts/form.tsx';
import { RefusalNotice } from '../common/parts/refusal.tsx';
import { Card, Fold } from '../common/parts/sections.tsx';
import { Table } from '../common/parts/table.tsx';
import { InputText, inWords, ValueText } from '../common/parts/values.tsx';
import { workflowInView } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { askedOfKey, ifEarlier, KEY_PAGE, keyPath, keyRecordPath } from './address.ts';
import { KeyFrame } from './frame.tsx';
import { RulingsTable } from './rulings.tsx';

export function keyRecordPages(site: Site): void {
  site.get(`${KEY_PAGE}/record`, needs('read'), view(keyRecordPage));
  site.post(`${KEY_PAGE}/record`, needs('edit', changesKey), submit(keyRecordPage, correct));
  site.post(`${KEY_PAGE}/erase`, needs('admin', changesKey), submit(keyRecordPage, erase));
}

async function keyRecordPage(c: RequestContext, form: SentForm): Promise<Html> {
  const [context, at] = [contextOf(c), workflowInView(c)];
  const { id = '', key: named, or } = askedOfKey(c);
  const current = await currentAnswer(context, id).catch(unlessKeyNeedsFreezing);
  const key = current || !or ? named : or;
  const earlier = ifEarlier(c, key);
  const [answer, rulings] = await Promise.all([
    getKeyRecord(context, key, id),
    listRulings(context, { limit: PAGE_ROWS }, id),
  ]);
  const { input, expected, expected_route: route, groups, traps, duplicate_of: original } = answer;
  const others = Object.entries({ Route: route, ...groups, Traps: traps, 'A copy of': original });
  return (
    <KeyFrame at={at} section="Records" earlier={earlier}>
      <RefusalNotice form={form} />
      <Card title={`Record ${id}`} lead={<a href={keyPath(at, '', { key: earlier })}>Back to the list</a>}>
        <InputText of={input} />
        <Table
          rows={[...Object.entries(expected), ...others.filter(([, value]) => inWords(value) !== '')]}
          columns={[
            ['Part', ([name]) => name],
            ['The key says', ([, value]) => <ValueText of={value} />],
          ]}
        />
      </Card>
      {current && at.viewer.mayEdit && !earlier && (
        <CorrectionCard current={current} sent={isConfirming(form) ? { values: form.values } : form} />
      )}
      {rulings.data.length > 0 && (
        <Card title="Rulings on this record">
          <RulingsTable at={at} rulings={rulings.data} />
          {rulings.next_cursor && (
            <a href={keyPath(at, '/rulings', { id, cursor: rulings.next_cursor })}>Earlier ones</a>
          )}
        </Card>
      )}
      {at.viewer.isAdmin && <EraseCard to={keyPath(at, '/erase', { id, key: earlier })} id={id} form={form} />}
    </KeyFrame>
  );
}

function EraseCard({ to, id, form }: { to: string; id: string; form: SentForm }): Html {
  return (
    <Card>
      <Fold title="Erase this record, for a privacy request" open={isConfirming(form)}>
        <p>
          The record leaves the key, and its input is deleted from every version, and from the live record with this id
          if there is one. This cannot be undone.
        </p>
        <p>
          Runs lose the other fields that they kept about it. So that old reports stay as they are, earlier versions of
          the key keep its id, answers and groups, rulings keep their notes, and runs keep the workflow's answers and
          their groups. If those are personal, delete the runs or the workflow.
        </p>
        <ConfirmForm to={to} form={form} word={id} wordIs="id" action="Erase the record" />
      </Fold>
    </Card>
  );
}

async function correct(c: RequestContext, values: URLSearchParams): Promise<Response> {
  const { id = '' } = askedOfKey(c);
  return redirectWith(c, keyRecordPath(workflowInView(c), id), await saveCorrection(contextOf(c), id, values));
}

async function erase(c: RequestContext, values: URLSearchParams): Promise<Response> {
  const { id = '' } = askedOfKey(c);
  requireConfirmed(values, id);
  await eraseRecord(contextOf(c), id);
  const text = `Take ${id} out of your own sheet too, or uploading the sheet will add it again.`;
  return redirectWith(c, keyPath(workflowInView(c)), { title: 'The record is erased', text });
}

/** A key that must be frozen again cannot be corrected, but it can still be read, and its records can be erased. */
function unlessKeyNeedsFreezing(error: unknown): undefined {
  if (error instanceof Refusal && error.code === 'key_read_differently') return undefined;
  throw error;
}

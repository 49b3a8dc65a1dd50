import { validate } from '../../intake/validate.ts';
import { changesKey } from '../../routes/admission/weights.ts';
import type { RequestContext } from '../../routes/env.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { listRulings, recordRulings } from '../../services/keys/rulings.ts';
import { type Ruling, RulingBatch } from '../../services/schemas/keys.ts';
import { redirectWith } from '../common/feedback.ts';
import { submit, view } from '../common/forms.ts';
import { pageLinksOf, pagingOf } from '../common/paging.ts';
import { Hidden, type SentForm } from '../common/parts/form.tsx';
import { RefusalNotice } from '../common/parts/refusal.tsx';
import { Card, Pager } from '../common/parts/sections.tsx';
import { Table } from '../common/parts/table.tsx';
import { Badge, WhoAndWhen } from '../common/parts/text.tsx';
import { ValueText } from '../common/parts/values.tsx';
import type { WorkflowInView } from '../common/parts/workflow-frame.tsx';
import { workflowInView } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { askedOfKey, KEY_PAGE, keyPath } from './address.ts';
import { KeyFrame } from './frame.tsx';

const RULED: Record<Ruling['ruling'], string> = {
  set: 'corrected to',
  set_route: 'corrected to',
  add: 'added',
  remove: 'removed',
  reject: 'rejected',
  pending: 'not sure',
};

export function rulingsPages(site: Site): void {
  site.get(`${KEY_PAGE}/rulings`, needs('read'), view(rulingsPage));
  site.post(`${KEY_PAGE}/rulings`, needs('edit', changesKey), submit(rulingsPage, listAgain));
}

async function rulingsPage(c: RequestContext, form: SentForm): Promise<Html> {
  const at = workflowInView(c);
  const page = await listRulings(contextOf(c), pagingOf(c), askedOfKey(c).id);
  const lead =
    page.data.length === 0
      ? 'Nobody has corrected the key, or ruled on a gap in it.'
      : 'Newest first. To undo a correction, open its record and correct it again.';
  return (
    <KeyFrame at={at} section="Rulings">
      <RefusalNotice form={form} />
      <Card title="Rulings" lead={lead}>
        <RulingsTable at={at} rulings={page.data} />
        <Pager {...pageLinksOf(c, page)} />
      </Card>
    </KeyFrame>
  );
}

export function RulingsTable({ at, rulings }: { at: WorkflowInView; rulings: Ruling[] }): Html {
  const isLatest = (ruling: Ruling): boolean =>
    ruling ===
    rulings.find(({ id, output, value }) => id === ruling.id && output === ruling.output && value === ruling.value);
  const reopen = (ruling: Ruling): Html | undefined =>
    at.viewer.mayEdit && ruling.ruling === 'reject' && isLatest(ruling) ? (
      <form method="post" action={keyPath(at, '/rulings')}>
        <Hidden values={(['id', 'output', 'value'] as const).map((name) => [name, String(ruling[name])])} />
        <button type="submit">List it again</button>
      </form>
    ) : undefined;
  return (
    <Table
      rows={rulings}
      columns={[
        ['Record', ({ id, key }) => <a href={keyPath(at, '/record', { id, or: key })}>{id}</a>],
        ['Part', ({ output }) => output ?? 'Route'],
        [
          'Ruling',
          ({ ruling, value, note }) => [
            <Badge>{RULED[ruling]}</Badge>,
            ' ',
            <ValueText of={value} />,
            note && <small>{note}</small>,
          ],
        ],
        ['By', (ruling) => <WhoAndWhen of={ruling} />],
        ['Change', reopen],
      ]}
    />
  );
}

/** A value that was rejected becomes undecided, which changes no answer. */
async function listAgain(c: RequestContext, values: URLSearchParams): Promise<Response> {
  const batch = validate(RulingBatch, { rulings: [{ ...Object.fromEntries(values), ruling: 'pending' }] }, 'ruling');
  await recordRulings(contextOf(c), batch.rulings);
  return redirectWith(c, keyPath(workflowInView(c), '/rulings'), { title: 'It is listed among the key gaps again' });
}

import { isSameRecord } from '../../engine/keys/ruled-key.ts';
import { changesKey } from '../../routes/admission/weights.ts';
import type { RequestContext } from '../../routes/env.ts';
import { openRecord } from '../../services/reporting/record.ts';
import { otherRunsSection, verdictSection } from '../../views/record.ts';
import { CorrectionCard, saveCorrection } from '../answer-form/correction.tsx';
import { currentAnswer } from '../answer-form/fields.ts';
import { redirectWith } from '../common/feedback.ts';
import { submit, view } from '../common/forms.ts';
import { Blocks } from '../common/parts/blocks.tsx';
import type { SentForm } from '../common/parts/form.tsx';
import { RefusalNotice } from '../common/parts/refusal.tsx';
import { addressesFrom, RunFrame, type RunInView } from '../common/parts/run-frame.tsx';
import { Card, Notice } from '../common/parts/sections.tsx';
import { addressesIn, gradedOn } from '../common/paths.ts';
import { RUN_PAGE, runInView } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { needs } from '../common/session.ts';
import { keyRecordPath } from '../key/address.ts';
import { filterOf } from '../records/filter.ts';
import type { Site } from '../site.ts';
import { RunBesideKey } from './sides.tsx';
import { Steps } from './steps.tsx';

export function recordPages(site: Site): void {
  site.get(`${RUN_PAGE}/records/:record`, needs('read'), view(recordPage));
  site.post(`${RUN_PAGE}/records/:record`, needs('edit', changesKey), submit(recordPage, correct));
}

async function correct(c: RequestContext, values: URLSearchParams): Promise<Response> {
  const { context, run, at } = await runInView(c);
  const saved = await saveCorrection(context, idOf(c), values);
  // The page stays on the key that it was on, so that the list being worked through keeps its order.
  return redirectWith(c, addressesFrom(at)({ run: run.name, filter: filterOf(c), record: idOf(c) }), saved);
}

async function recordPage(c: RequestContext, form: SentForm): Promise<Html> {
  const { context, run: stored, regrade, at } = await runInView(c);
  const filter = filterOf(c);
  const opened = await openRecord(context, stored, idOf(c), { ...filter, ...regrade });
  const current = await currentAnswer(context, idOf(c));
  const { record, judged, list } = opened;
  const run = at.run.name;
  const here = (on: RunInView): string => addressesFrom(on)({ run, filter, record: record.id });
  return (
    <RunFrame at={at} tab="Records" here={here}>
      <RefusalNotice form={form} />
      <Steps at={at} filter={filter} opened={opened} />
      <Blocks of={verdictSection(run, record, judged.answer.duplicateOf)} addresses={addressesFrom(at)} />
      <Input fields={list.setup.inputFields} input={record.input} />
      <Card title="The run beside the key">
        <RunBesideKey setup={list.setup} judged={judged} />
        {!current && <Notice tone="info" title="This record is no longer in the key" />}
        {current && !isSameRecord(current.answer, judged.answer) && (
          <Notice tone="info" title="The key has been changed for this record since">
            {at.keyHasGrown ? (
              <a href={keyRecordPath(at, record.id)}>See it in the current key</a>
            ) : (
              <a href={here({ ...at, on: 'current' })}>See it beside the current key</a>
            )}
          </Notice>
        )}
      </Card>
      {current && at.viewer.mayEdit && <CorrectionCard current={current} sent={form} />}
      <Blocks
        of={otherRunsSection(record.id, record.other_runs)}
        addresses={addressesIn(at.workflow, { on: gradedOn(list) })}
      />
    </RunFrame>
  );
}

function Input({ fields, input }: { fields: readonly string[]; input: unknown }): Html | null {
  if (fields.length === 0) return null;
  const parts = fields.length === 1 ? [[fields[0]!, input] as const] : Object.entries(input ?? {});
  return (
    <Card title="Input">
      {parts.map(([name, value]) => (
        <div class="field">
          <small>{name}</small>
          <div class="input" tabindex={0}>
            {textOf(value) || <span class="muted">nothing is kept</span>}
          </div>
        </div>
      ))}
    </Card>
  );
}

function textOf(value: unknown): string {
  return typeof value === 'object' && value !== null ? JSON.stringify(value, null, 2) : String(value ?? '');
}

/** `recordPath` puts an id in the query when a path cannot hold it. */
function idOf(c: RequestContext): string {
  return c.req.query('id') ?? c.req.param('record')!;
}
